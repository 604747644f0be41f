import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { Camera } from '@/app/_stage/camera';
import { ShapesLayer } from '@/app/_stage/ShapesLayer';
import { Viewport } from '@/app/_stage/Viewport';
import { zoomCommands } from '@/app/_stage/zoom-commands';
import { Button, CommandButtons } from '@/app/_ui/Button';
import { type Box, inset } from '@/lib/core/geometry/plane';
import { teeOf } from '@/lib/golf/import/real-hole';
import type { Survey } from '@/lib/golf/import/survey';
import { holeMarks } from './hole-marks';
import { LandLayer } from './LandLayer';
import { promptFor, type Review } from './review';
import styles from './review.module.css';
import { useMapInput } from './use-map-input';

const PIXELS_A_METER = { least: 0.03, most: 6 };

/** In meters: most of the ground beyond the golf is left out of the first view. */
const UNFRAMED = 170;

const LABEL =
  'The real course with its holes. The arrow keys move a crosshair, faster with Shift, and Enter taps there. Plus and minus zoom.';

const HINTS = {
  usual: 'Check the order, tees and pars. Select a hole to drag its tee or its flag.',
  resumed: 'Your earlier corrections are back.',
};

const wholeCourse = ({ box }: Survey): Box => inset(box, UNFRAMED);

export function RealMap({ review }: { review: Review }): ReactNode {
  const { survey } = review;
  const { history, selection, task } = useStore(review.store);
  const [camera] = useState(() => new Camera(PIXELS_A_METER.least, PIXELS_A_METER.most));
  const scale = useStore(camera.store, (state) => state.scale);
  const zooms = zoomCommands(camera, () => wholeCourse(survey));
  const { input, onKeyDown, dragged, cursor, isOverHandle } = useMapInput(review, camera, zooms);
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => camera.fit(wholeCourse(survey)), [camera, survey]);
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
        if (now.selection !== before.selection && isFromList) camera.reveal(teeOf(now.history.present[now.selection]));
      }),
    [review, camera],
  );

  const hint = review.isResumed && history.past.length === 0 ? HINTS.resumed : HINTS.usual;
  const marks = {
    holes: dragged ? history.present.with(selection, dragged) : history.present,
    selection: task && task.kind !== 'tee' && task.kind !== 'green' ? -1 : selection,
    numbered: task?.kind === 'order' ? task.done : Infinity,
    newTee: task?.kind === 'new green' ? task.tee : null,
    cursor,
  };
  return (
    <div ref={frame} className={styles.map}>
      <div className={`row ${styles.prompt}`} data-asking={task !== null}>
        <p className="grow" aria-live="polite">
          {task ? promptFor(task, selection) : hint}
        </p>
        {task && <Button onClick={() => review.ask(null)}>{task.kind === 'order' ? 'Done' : 'Cancel'}</Button>}
      </div>
      <Viewport
        camera={camera}
        label={LABEL}
        cursor={task ? 'crosshair' : isOverHandle ? 'move' : undefined}
        input={input}
        onKeyDown={onKeyDown}
      >
        <LandLayer ground={survey} />
        <ShapesLayer shapes={holeMarks(marks, 1 / scale)} />
      </Viewport>
      <div className={styles.zoom}>
        <CommandButtons commands={zooms} />
      </div>
    </div>
  );
}
