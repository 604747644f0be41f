/** A selection gets a frame, with handles that resize and turn it. */
import { MARK_COLOR } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { polyline, rectangle } from '@/lib/core/drawing/paths';
import { painted, type Shape } from '@/lib/core/drawing/shapes';
import { type Move, stretching, turning } from '@/lib/core/geometry/moves';
import { type Box, bearing, gap, inset, middleOf, minus, type Point } from '@/lib/core/geometry/plane';
import type { Gesture } from './gesture';
import type { Handle } from './handles';

/** Makes the gesture that applies a move to the selection, given how the move follows from the pointer. */
export type Moving<Doc, State> = (moveFor: (at: Pointer, start: Pointer) => Move) => Gesture<Doc, State>;

export interface Framed<Doc, State> {
  /** The undo steps are named after this, such as "a shape". */
  readonly name: string;
  readonly box: Box;
  /** The selection turns about this point. */
  readonly pivot: Point;
  readonly leastSide: number;
  readonly moving: Moving<Doc, State>;
}

/** The frame stands off, so that even a small selection can be taken by its middle. */
const MARGIN_PX = 9;
const TURN_HANDLE_PX = 26;
const SNAP_DEG = 15;

/** These count from the middle of the frame, in halves of its sides. */
const SIDES: readonly Point[] = [-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x) => (x || y ? { x, y } : [])));

const pointOn = (box: Box, side: Point): Point => ({
  x: box.x + (box.width * (side.x + 1)) / 2,
  y: box.y + (box.height * (side.y + 1)) / 2,
});

const frameAround = (box: Box, pixel: number): Box => inset(box, -MARGIN_PX * pixel);

const turnHandleOf = (frame: Box, pixel: number): Point => ({
  x: middleOf(frame).x,
  y: frame.y - TURN_HANDLE_PX * pixel,
});

export function drawFrame(box: Box, pixel: number): Shape {
  const frame = frameAround(box, pixel);
  const stalk = polyline([turnHandleOf(frame, pixel), pointOn(frame, SIDES[1])]);
  return painted([...rectangle(frame), ...stalk], { stroke: MARK_COLOR, width: pixel });
}

/** The opposite side stays put. A corner keeps the proportions, unless Shift is held. */
function resizing(box: Box, leastSide: number, side: Point, by: Point, isFree: boolean): Move {
  const [across, down] = [1 + (side.x * by.x) / box.width, 1 + (side.y * by.y) / box.height];
  const [leastAcross, leastDown] = [box.width, box.height].map((length) => Math.min(1, leastSide / length));
  const from = pointOn(box, { x: -side.x, y: -side.y });
  if (isFree || !side.x || !side.y) return stretching(from, Math.max(leastAcross, across), Math.max(leastDown, down));
  const both = Math.max(leastAcross, leastDown, (across * box.width + down * box.height) / (box.width + box.height));
  return stretching(from, both, both);
}

const nameOfSide = ({ x, y }: Point): string =>
  `${['top', '', 'bottom'][y + 1]} ${['left', '', 'right'][x + 1]}`.trim();

const cursorFor = ({ x, y }: Point): string => `${x === 0 ? 'ns' : y === 0 ? 'ew' : x === y ? 'nwse' : 'nesw'}-resize`;

/** Turns by whole degrees, or in larger steps while Shift is held. */
export const turnHandle = <Doc, State>(
  label: string,
  at: Point,
  pivot: Point,
  moving: Moving<Doc, State>,
): Handle<Doc, State> => ({
  ...moving((to, start) => {
    const step = to.shift ? SNAP_DEG : 1;
    return turning(pivot, Math.round((bearing(minus(to, pivot)) - bearing(minus(start, pivot))) / step) * step);
  }),
  at,
  label,
  look: 'turn',
  reach: { mouse: 11, touch: 18 },
  cursor: 'grab',
});

export function frameHandles<Doc, State>(framed: Framed<Doc, State>, pixel: number): Handle<Doc, State>[] {
  const { name, box, pivot, leastSide, moving } = framed;
  const frame = frameAround(box, pixel);
  const resizers = SIDES.map(
    (side): Handle<Doc, State> => ({
      ...moving((at, start) => resizing(box, leastSide, side, minus(at, start), at.shift)),
      at: pointOn(frame, side),
      look: 'square',
      label: `Resize ${name} at the ${nameOfSide(side)}`,
      cursor: cursorFor(side),
      // The handles of a small selection would leave a finger no place to move it by.
      accepts: (press) => gap(press, pointOn(frame, side)) < gap(press, middleOf(box)),
    }),
  );
  return [...resizers, turnHandle(`Turn ${name}`, turnHandleOf(frame, pixel), pivot, moving)];
}
