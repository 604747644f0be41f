import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { useWork } from '@/app/_store/use-work';
import { NumberInput } from '@/app/_ui/NumberInput';
import { boxOfPath } from '@/lib/core/drawing/path-data';
import { middleOf } from '@/lib/core/geometry/plane';
import { type Area, areasOf, MOST_SCORE, sameArea, scoreOf } from '@/lib/darts/board/board';
import { wholePathOf } from '@/lib/darts/board/faces';
import { scorePlacesOf } from '@/lib/darts/board/score-places';
import { setScore } from '@/lib/darts/edit/scores';
import styles from './board.module.css';
import { useEditor, useLaidOutBoard } from './context';

/** Shows a field on top of an area. Enter keeps the score, Tab goes on to the next area, and Escape drops it. */
export function ScoreInput({ area, onDone }: { area: Area; onDone: () => void }): ReactNode {
  const editor = useEditor();
  const { workspace, camera } = editor;
  const board = useWork(workspace);
  const field = useRef<HTMLInputElement>(null);
  const { x, y, scale } = useStore(camera.store);
  const { current } = useLaidOutBoard();
  const place = current && scorePlacesOf(current).find((each) => sameArea(each.area, area));
  const at = place?.pointsAt ?? place ?? middleOf(boxOfPath(wholePathOf(board, area)));
  useEffect(() => {
    // The click that opened the field gives the canvas the focus first.
    const timer = setTimeout(() => {
      field.current?.focus();
      field.current?.select();
    });
    return () => clearTimeout(timer);
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!['Enter', 'Tab', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    const areas = areasOf(board);
    const next = areas[areas.findIndex((each) => sameArea(each, area)) + (event.shiftKey ? -1 : 1)];
    if (event.key === 'Tab' && next) editor.set({ typed: next });
    else onDone();
  };
  return (
    <div className={styles.score} style={{ left: x + at.x * scale, top: y + at.y * scale }}>
      <NumberInput
        ref={field}
        label="A score"
        aria-label="Score of this area"
        min={0}
        max={MOST_SCORE}
        value={scoreOf(board, area)}
        onChange={(score) => workspace.edit('Change a score', (each) => setScore(each, area, score))}
        onKeyDown={onKeyDown}
        onBlur={() => editor.set({ typed: null })}
      />
    </div>
  );
}
