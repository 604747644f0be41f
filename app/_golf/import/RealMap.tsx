import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { ShapesLayer } from '@/app/_canvas/ShapesLayer';
import { zoomCommands } from '@/app/_canvas/zoom-commands';
import { EditorCanvas } from '@/app/_editor/EditorCanvas';
import { Button, CommandButtons } from '@/app/_ui/Button';
import { type Box, boxAround, cornersOf, inset } from '@/lib/core/geometry/plane';
import type { CoursePlan } from '@/lib/golf/course/plan';
import { MAP_PALETTES } from '@/lib/golf/drawing/palette';
import { drawPlan } from '@/lib/golf/drawing/plan';
import { isPlayed } from '@/lib/golf/import/kinds';
import type { RealCourse } from '@/lib/golf/import/real-course';
import { realTeeOf } from '@/lib/golf/import/real-hole';
import { promptFor, type ReviewEditor } from './editor';
import { onMapKey } from './keyboard';
import styles from './review.module.css';

/** The first view shows this many meters around the golf. */
const MARGIN = 30;

/** The land has the lines and trees of a print on which a meter takes this many millimeters. */
const PLAN_SCALE = 0.2;

const LABEL =
  'The real course with its holes. The arrow keys move a crosshair, faster with Shift, and Enter taps there. Tab reaches the handles of the selected hole. Plus and minus zoom.';

const HINTS = {
  usual: 'Check the order, tees and pars. Select a hole to drag its tee, its line or its flag.',
  resumed: 'Your earlier corrections are back.',
};

const wholeCourse = ({ features }: RealCourse): Box =>
  inset(boxAround(features.flatMap(({ kind, box }) => (isPlayed(kind) ? cornersOf(box) : []))), -MARGIN);

export function RealMap({ review, plan }: { review: ReviewEditor; plan: CoursePlan }): ReactNode {
  const { realCourse, camera } = review;
  const { selection, task } = useStore(review.store);
  const history = useStore(review.edits.store, (state) => state.history);
  const zooms = zoomCommands(camera, () => wholeCourse(realCourse));
  const frame = useRef<HTMLDivElement>(null);
  const land = useMemo(
    () => [drawPlan(plan, realCourse.box, { palette: MAP_PALETTES.color, scale: PLAN_SCALE })],
    [plan, realCourse],
  );

  useEffect(() => camera.fit(wholeCourse(realCourse)), [camera, realCourse]);
  const asked = task?.kind;
  useEffect(() => {
    if (!asked) return;
    // On a phone the buttons lie below the map, whose question may be scrolled away.
    frame.current?.scrollIntoView({ block: 'nearest' });
    if (asked !== 'order') frame.current?.querySelector<HTMLElement>('[role=application]')?.focus();
  }, [asked]);
  useEffect(
    () =>
      review.store.subscribe((now, before) => {
        // A hole that is picked in the list may be out of sight. One that is tapped on the map never is.
        const isFromList = !frame.current?.contains(document.activeElement);
        if (now.selection !== before.selection && isFromList) camera.reveal(realTeeOf(review.document[now.selection]));
      }),
    [review, camera],
  );

  const hint = review.isResumed && history.past.length === 0 ? HINTS.resumed : HINTS.usual;
  return (
    <div ref={frame} className={styles.map}>
      <div className={`row ${styles.prompt}`} data-asking={task !== null}>
        <p className="grow" aria-live="polite">
          {task ? promptFor(task, selection) : hint}
        </p>
        {task && <Button onClick={() => review.ask(null)}>{task.kind === 'order' ? 'Done' : 'Cancel'}</Button>}
      </div>
      <EditorCanvas
        editor={review}
        label={LABEL}
        cursor={task ? 'crosshair' : undefined}
        onKeyDown={(event) => onMapKey(review, zooms, event)}
      >
        <ShapesLayer shapes={land} />
      </EditorCanvas>
      <div className={styles.zoom}>
        <CommandButtons commands={zooms} />
      </div>
    </div>
  );
}
