import { type KeyboardEvent, useRef, useState } from 'react';
import { ARROWS } from '@/app/_stage/arrows';
import { type Camera, visibleBox } from '@/app/_stage/camera';
import type { Pointer, StageInput } from '@/app/_stage/pointer-input';
import type { Command } from '@/app/_ui/commands';
import { gap, middleOf, type Point, plus } from '@/lib/core/geometry/plane';
import { nearest } from '@/lib/core/numbers';
import type { Aim } from '@/lib/golf/import/corrections';
import { cupOf, type RealHole, teeOf } from '@/lib/golf/import/real-hole';
import { bendHandles, endHandles, type Handle } from './handles';
import { LEG_PX } from './hole-marks';
import type { Review } from './review';

const REACH_PX = { mouse: 12, touch: 20 };
const LEAST_DRAG_PX = 5;
const STEP_PX = { usual: 8, shift: 40 };

interface Grip {
  readonly index: number;
  readonly handle: Handle;
}

interface MapInput {
  readonly input: StageInput;
  onKeyDown(event: KeyboardEvent): void;
  /** The selected hole as it would be if the drag ended now. */
  readonly dragged: RealHole | null;
  /** Where the keyboard points. */
  readonly cursor: Point | null;
  readonly isOverHandle: boolean;
}

export function useMapInput(review: Review, camera: Camera, zooms: readonly Command[]): MapInput {
  const drag = useRef<(Grip & { readonly from: Point; moved: RealHole | null }) | null>(null);
  const [dragged, setDragged] = useState<RealHole | null>(null);
  const [cursor, setCursor] = useState<Point | null>(null);
  const [isOverHandle, setOverHandle] = useState(false);
  const meters = (pixels: number): number => pixels / camera.store.getState().scale;
  const aimAt = ({ x, y }: Point, touch = false): Aim => ({ x, y, reach: meters(REACH_PX[touch ? 'touch' : 'mouse']) });

  const gripAt = (at: Pointer): Grip | null => {
    const { selection, task } = review.store.getState();
    const grips = review.holes.flatMap((hole, index) => {
      // A finger has to be able to pan a map that is crowded with holes.
      const others = at.touch ? [] : endHandles(hole);
      const handles = index === selection ? [...endHandles(hole), ...bendHandles(hole, meters(LEG_PX))] : others;
      return handles.map((handle) => ({ index, handle }));
    });
    return task ? null : nearest(grips, ({ handle }) => gap(handle.at, at), aimAt(at, at.touch).reach);
  };
  const endDrag = (): void => {
    drag.current = null;
    setDragged(null);
  };
  const input: StageInput = {
    press(at) {
      setCursor(null);
      const grip = gripAt(at);
      drag.current = grip && { ...grip, from: at, moved: null };
      if (grip) review.pick(grip.index);
      return grip !== null;
    },
    drag(at) {
      if (!drag.current || (!drag.current.moved && gap(at, drag.current.from) < meters(LEAST_DRAG_PX))) return;
      drag.current.moved = drag.current.handle.moveTo(review.survey, aimAt(at, at.touch));
      setDragged(drag.current.moved);
    },
    release() {
      const { index, handle, moved } = drag.current ?? {};
      if (index !== undefined && moved) review.update(index, `move a ${handle?.kind}`, () => moved);
      endDrag();
    },
    cancel: endDrag,
    tap(at) {
      const isAnswer = review.store.getState().task !== null;
      review.tap(aimAt(at, at.touch));
      return isAnswer;
    },
    hover: (at) => setOverHandle(at !== null && gripAt(at) !== null),
  };

  const firstCursor = (): Point => {
    const { selection, task } = review.store.getState();
    if (task?.kind === 'new tee') return middleOf(visibleBox(camera.store.getState()));
    return (task?.kind === 'green' ? cupOf : teeOf)(review.holes[selection]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const zoom = zooms.find(({ keys }) => keys?.includes(event.key));
    if (event.key in ARROWS) {
      const [{ x, y }, step] = [ARROWS[event.key], meters(STEP_PX[event.shiftKey ? 'shift' : 'usual'])];
      const next = plus(cursor ?? firstCursor(), { x: x * step, y: y * step });
      setCursor(next);
      camera.reveal(next);
    } else if (event.key === 'Enter' && !event.repeat) {
      review.tap(aimAt(cursor ?? firstCursor()));
      setCursor(review.store.getState().task && (cursor ?? firstCursor()));
    } else if (zoom) zoom.run();
    else return;
    event.preventDefault();
  };
  return { input, onKeyDown, dragged, cursor, isOverHandle };
}
