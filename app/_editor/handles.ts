import { MARK_COLOR, tag, thinLine } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { WHITE } from '@/lib/core/drawing/palette';
import { circle, polyline, rectangle } from '@/lib/core/drawing/paths';
import { painted, type Shape } from '@/lib/core/drawing/shapes';
import { boxAt, gap, type Point, plus, polar, times } from '@/lib/core/geometry/plane';
import { evenSteps, nearest } from '@/lib/core/numbers';
import type { Effect, Gesture } from './gesture';

/** Says how many pixels a pointer may be away from what it takes. */
export interface Reach {
  readonly mouse: number;
  readonly touch: number;
}

/** A square resizes, a round handle moves a point, a dot makes a new one, and a ring lies around something that shows. */
export type HandleLook = 'square' | 'round' | 'dot' | 'ring' | 'move' | 'turn' | 'selected';

/** A handle is a gesture that waits at a point. The editor draws it, finds it under the pointer and runs it. */
export interface Handle<Doc, State> extends Gesture<Doc, State> {
  readonly at: Point;
  /** A handle needs no look if it lies on something that shows anyway. */
  readonly look?: HandleLook;
  readonly reach?: Reach;
  /** Lets a handle leave a press within its reach to whatever else is there. */
  readonly accepts?: (press: Pointer) => boolean;
  /** The Delete key does this while the handle has the focus. */
  readonly remove?: () => Effect<Doc, State>;
}

export const visibleOf = <Doc, State>(
  handles: readonly Handle<Doc, State>[],
): (Handle<Doc, State> & { look: HandleLook })[] =>
  handles.flatMap(({ look, ...handle }) => (look ? { ...handle, look } : []));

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

/** These lines lie on a handle, in pixels from its middle: a circling arrow, and four arrows that point outward. */
const SIGNS: Partial<Record<HandleLook, readonly Point[][]>> = {
  turn: [
    evenSteps(90, 380, 12).map((degrees) => polar(4.2, degrees)),
    [polar(6.8, 355), polar(4.2, 390), polar(1.8, 330)],
  ],
  move: [0, 90, 180, 270].flatMap((degrees) => [
    [polar(0, 0), polar(6, degrees)],
    [polar(4.6, degrees - 22), polar(6.2, degrees), polar(4.6, degrees + 22)],
  ]),
};

const RADII = { dot: 3, round: 5.5, move: 9, turn: 9, ring: 11 } as const;

export function drawHandle(at: Point, look: HandleLook, pixel: number): Shape[] {
  const isSquare = look === 'square' || look === 'selected';
  const path = isSquare
    ? rectangle(boxAt(at, { width: 9 * pixel, height: 9 * pixel }))
    : circle(at, RADII[look] * pixel);
  if (look === 'ring') return thinLine(path, 1.4 * pixel);
  const [fill, stroke] = look === 'selected' ? [MARK_COLOR, WHITE] : [WHITE, MARK_COLOR];
  const sign = (SIGNS[look] ?? []).flatMap((line) => polyline(line.map((point) => plus(at, times(point, pixel)))));
  return [painted(path, { fill, stroke, width: 1.5 * pixel }), painted(sign, { stroke, width: 1.3 * pixel })];
}

/** Says what a handle does, to someone who points at it or has reached it by the keyboard. */
export const drawNameOf = ({ at, label }: Pick<Handle<never, never>, 'at' | 'label'>, pixel: number): Shape[] =>
  label ? tag(label, { x: at.x, y: at.y - 26 * pixel }, 12 * pixel) : [];

export const drawFocus = (at: Point, pixel: number): Shape[] => thinLine(circle(at, 15 * pixel), 2 * pixel);
