import { MARK_COLOR } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { WHITE } from '@/lib/core/drawing/palette';
import { circle, rectangle } from '@/lib/core/drawing/paths';
import { painted, type Shape } from '@/lib/core/drawing/shapes';
import { boxAt, gap, type Point } from '@/lib/core/geometry/plane';
import { nearest } from '@/lib/core/numbers';
import type { Gesture } from './gesture';

/** Says how many pixels a pointer may be away from what it takes. */
export interface Reach {
  readonly mouse: number;
  readonly touch: number;
}

export type HandleLook = 'square' | 'round' | 'dot' | 'selected';

/** A handle is a gesture that waits at a point. The editor draws it, finds it under the pointer and runs it. */
export interface Handle<Doc, State> extends Gesture<Doc, State> {
  readonly at: Point;
  /** A handle needs no look if it lies on something that shows anyway. */
  readonly look?: HandleLook;
  readonly reach?: Reach;
  /** Lets a handle leave a press within its reach to whatever else is there. */
  readonly accepts?: (press: Pointer) => boolean;
}

const USUAL_REACH: Reach = { mouse: 7, touch: 16 };

/** Returns the reach in world units, given the length of a pixel. */
export const reachOf = ({ touch }: Pick<Pointer, 'touch'>, pixel: number, reach = USUAL_REACH): number =>
  pixel * (touch ? reach.touch : reach.mouse);

export function handleUnder<Doc, State>(
  handles: readonly Handle<Doc, State>[],
  press: Pointer,
  pixel: number,
): Handle<Doc, State> | null {
  const inReach = handles.filter(
    ({ at, reach, accepts }) => gap(at, press) < reachOf(press, pixel, reach) && (accepts?.(press) ?? true),
  );
  return nearest(inReach, ({ at }) => gap(at, press));
}

export function drawHandle(at: Point, look: HandleLook, pixel: number): Shape {
  const path =
    look === 'round' || look === 'dot'
      ? circle(at, (look === 'dot' ? 3 : 5.5) * pixel)
      : rectangle(boxAt(at, { width: 9 * pixel, height: 9 * pixel }));
  const [fill, stroke] = look === 'selected' ? [MARK_COLOR, WHITE] : [WHITE, MARK_COLOR];
  return painted(path, { fill, stroke, width: 1.5 * pixel });
}
