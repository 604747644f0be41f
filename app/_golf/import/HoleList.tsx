import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { type Choice, Select } from '@/app/_ui/fields';
import { dotted } from '@/lib/core/words';
import { inUnit } from '@/lib/golf/course/lengths';
import { metersOf, type RealHole, realParOf } from '@/lib/golf/import/real-hole';
import type { ReviewEditor } from './editor';
import styles from './review.module.css';

const USUAL_PARS = [3, 4, 5, 6];

const parChoices = (hole: RealHole): Choice<number>[] =>
  [...new Set([...USUAL_PARS, realParOf(hole)])].sort((a, b) => a - b).map((par) => [par, `Par ${par}`]);

/** Members know a hole by the length on their card, which is in yards in half the world. */
const captionOf = (hole: RealHole): string =>
  dotted(`${inUnit(metersOf(hole), 'meters')} m`, `${inUnit(metersOf(hole), 'yards')} yd`, hole.name);

export function HoleList({ review }: { review: ReviewEditor }): ReactNode {
  const { selection, task } = useStore(review.store);
  const history = useStore(review.edits.store, (state) => state.history);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // `scrollIntoView` would move the dialog too, and the map from under the finger.
    const row = list.current?.children[selection];
    if (!list.current || !(row instanceof HTMLElement)) return;
    const { scrollTop, clientHeight } = list.current;
    list.current.scrollTop = Math.min(
      row.offsetTop,
      Math.max(scrollTop, row.offsetTop + row.offsetHeight - clientHeight),
    );
  }, [selection]);
  const numbered = task?.kind === 'order' ? task.done : Infinity;
  return (
    <ol ref={list} className={styles.list} aria-label="Holes">
      {[...history.present.entries()].map(([index, hole]) => (
        <li key={index} className="row" aria-current={index === selection}>
          <button type="button" className={`row grow ${styles.hole}`} onClick={() => review.pick(index)}>
            <span className="unseen">Hole </span>
            <span className={styles.number} data-open={index >= numbered}>
              {index + 1}
            </span>{' '}
            <span className="ellipsis">{captionOf(hole)}</span>{' '}
            {hole.isTeeGuessed && <span className={styles.guess}>tee guessed</span>}
          </button>
          <Select
            label={`Par of hole ${index + 1}`}
            hideLabel
            value={realParOf(hole)}
            choices={parChoices(hole)}
            onChange={(par) => review.update(index, 'set a par', () => ({ ...hole, par }))}
          />
        </li>
      ))}
    </ol>
  );
}
