import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { plus, times } from '@/lib/core/geometry/plane';
import { clamp } from '@/lib/core/numbers';
import { count } from '@/lib/core/words';
import { type Course, isPlayable } from '@/lib/golf/course/course';
import { type CourseHole, findHole, holesOf } from '@/lib/golf/course/holes-of-course';
import { holeLength } from '@/lib/golf/course/titles';
import { useEditor, useEditorState } from '../context';
import type { Drag } from '../state';
import { figuresOf, neighborNews } from './drag-figures';
import styles from './tag.module.css';

/** The solver starts once the hand has rested for this long. */
const PAUSE_MS = 50;

/** The tag keeps this far from the sides and from the hand, and goes below a hand that is near the top. */
const ROOM_PX = { side: 150, hand: 44, top: 110 };

interface Figures {
  readonly course: Course;
  readonly own: string;
  readonly neighbors: readonly string[];
}

/** Returns the latest figures that are known, which may be those of a moment ago. */
function useFigures(before: Course, course: Course, number: number): Figures | null {
  const { meanScores } = useEditor();
  const [figures, setFigures] = useState<Figures | null>(null);
  // Taking turns skips the places that the hand has left before the solver is free.
  const turn = useRef(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    const solve = async (): Promise<void> => {
      if (!isWanted) return;
      const after = holesOf(course)[number - 1];
      const was = findHole(holesOf(before), after.sheetIndex, after.holeIndex);
      const own = await figuresOf({ before: was, after }, meanScores.of);
      if (!isWanted) return;
      setFigures({ course, own, neighbors: [] });
      const neighbors: string[] = [];
      for await (const news of neighborNews(before, course, after, meanScores.of)) {
        if (!isWanted) return;
        if (!news) continue;
        neighbors.push(news);
        setFigures({ course, own, neighbors: [...neighbors] });
      }
    };
    const timer = setTimeout(() => {
      turn.current = turn.current.then(solve).catch(() => setFigures(null));
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [before, course, number, meanScores]);
  return figures;
}

function Tag({ drag, course, hole }: { drag: Drag; course: Course; hole: CourseHole }): ReactNode {
  const editor = useEditor();
  const view = useStore(editor.camera.store);
  const isDragging = useStore(editor.workspace.store, ({ preview }) => preview !== null);
  const figures = useFigures(drag.before, course, hole.number);
  const isStale = figures?.course !== course;
  const { x, y } = plus(times(drag.at, view.scale), view);
  const side = Math.min(ROOM_PX.side, view.width / 2);
  const down = y < ROOM_PX.top ? `${y + ROOM_PX.hand}px` : `calc(${y - ROOM_PX.hand}px - 100%)`;
  return (
    <div
      className={styles.tag}
      style={{ translate: `calc(${clamp(x, side, view.width - side)}px - 50%) ${down}` }}
      data-testid="drag-tag"
      data-over={!isDragging && !isStale}
      aria-busy={isStale}
      aria-live="polite"
    >
      <strong>Hole {hole.number}</strong> · {count(holeLength(hole.hole) ?? 0, 'hex', 'hexes')}
      {figures && <span className={styles.figures}> · {figures.own}</span>}
      {figures?.neighbors.map((news) => (
        <div key={news} className={styles.figures}>
          {news}
        </div>
      ))}
      {drag.obstacle && <div className={styles.obstacle}>{drag.obstacle}</div>}
    </div>
  );
}

/** Shows the length, the mean score and the par of the hole that a drag changes, during the drag and for a moment after. */
export function DragTag(): ReactNode {
  const editor = useEditor();
  const [drag, sheetIndex, owner] = [useEditorState('drag'), useEditorState('sheetIndex'), useEditorState('owner')];
  // A stroke of the brush has no tag, and must not render this at every step.
  const course = useStore(editor.workspace.store, ({ preview, history }) => drag && (preview ?? history.present));
  const hole = course && findHole(holesOf(course), sheetIndex, owner);
  return drag && course && hole && isPlayable(hole.hole) && <Tag drag={drag} course={course} hole={hole} />;
}
