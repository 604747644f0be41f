import type { KeyboardEvent } from 'react';
import { ARROWS } from '@/app/_canvas/arrows';
import { visibleBox } from '@/app/_canvas/camera';
import type { Command } from '@/app/_ui/commands';
import { middleOf, type Point, plus } from '@/lib/core/geometry/plane';
import { cupOf, realTeeOf } from '@/lib/golf/import/real-hole';
import type { ReviewEditor } from './editor';

const STEP_PX = { usual: 8, shift: 40 };

function firstCrosshair({ state: { selection, task }, camera, document: holes }: ReviewEditor): Point {
  if (task?.kind === 'new tee') return middleOf(visibleBox(camera.store.getState()));
  return (task?.kind === 'green' ? cupOf : realTeeOf)(holes[selection]);
}

/** The arrows move a crosshair, and Enter taps there. The map takes the zoom keys itself, as shortcuts rest in a dialog. */
export function onMapKey(review: ReviewEditor, zooms: readonly Command[], event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const here = review.state.crosshair ?? firstCrosshair(review);
  const zoom = zooms.find(({ keys }) => keys?.includes(event.key));
  if (event.key in ARROWS) {
    const [{ x, y }, step] = [ARROWS[event.key], STEP_PX[event.shiftKey ? 'shift' : 'usual'] * review.pixel];
    const crosshair = plus(here, { x: x * step, y: y * step });
    review.set({ crosshair });
    review.camera.reveal(crosshair);
  } else if (event.key === 'Enter' && !event.repeat) {
    review.tap({ ...here, shift: false, alt: false, touch: false });
    review.set({ crosshair: review.state.task && here });
  } else if (zoom) zoom.run();
  else return;
  event.preventDefault();
}
