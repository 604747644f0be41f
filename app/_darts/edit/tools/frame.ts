/** The frame around the selected areas, with its handles to resize and to turn them. */
import { MARK_COLOR } from '@/app/_stage/marks';
import type { Pointer } from '@/app/_stage/pointer-input';
import { WHITE } from '@/lib/core/drawing/palette';
import { circle, polyline, rectangle } from '@/lib/core/drawing/paths';
import { type Path, painted, type Shape } from '@/lib/core/drawing/shapes';
import { type Box, bearing, boxAt, gap, inset, middleOf, minus, type Point } from '@/lib/core/geometry/plane';
import { nearest } from '@/lib/core/numbers';
import { CENTER } from '@/lib/darts/board/board';
import { wholePathOf } from '@/lib/darts/board/faces';
import { crosshair } from '@/lib/darts/drawing/overlays';
import { boxOfAreas, type Move, moveAreas, stretching, turning } from '@/lib/darts/edit/areas';
import { type Grip, reachOf, type ToolContext } from './tool';

export const LEAST_SIDE_MM = 1;

const MARGIN_PX = 9;
const TURNER_PX = 26;
const SNAP_DEG = 15;

/** From the middle of the frame, in halves of its sides. */
const SIDES: readonly Point[] = [-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x) => (x || y ? { x, y } : [])));

const pointOn = (box: Box, side: Point): Point => ({
  x: box.x + (box.width * (side.x + 1)) / 2,
  y: box.y + (box.height * (side.y + 1)) / 2,
});

/** It stands off, so that even a small area can be taken by its middle. */
const frameOf = ({ board, state, pixel }: ToolContext): Box =>
  inset(boxOfAreas(board, state.selection), -MARGIN_PX * pixel);

const turnerOf = (frame: Box, pixel: number): Point => ({ x: middleOf(frame).x, y: frame.y - TURNER_PX * pixel });

export const thinLine = (path: Path, pixel: number): Shape[] => [
  painted(path, { stroke: WHITE, width: 3.5 * pixel, opacity: 0.85 }),
  painted(path, { stroke: MARK_COLOR, width: 1.5 * pixel }),
];

export const knob = (at: Point, pixel: number, look: 'square' | 'round' | 'small' | 'held'): Shape =>
  painted(
    look === 'round' || look === 'small'
      ? circle(at, (look === 'small' ? 3 : 5.5) * pixel)
      : rectangle(boxAt(at, { width: 9 * pixel, height: 9 * pixel })),
    { fill: look === 'held' ? MARK_COLOR : WHITE, stroke: look === 'held' ? WHITE : MARK_COLOR, width: 1.5 * pixel },
  );

export const traceSelection = ({ board, state, pixel }: ToolContext): Shape[] =>
  thinLine(
    state.selection.flatMap((area) => wholePathOf(board, { area })),
    pixel,
  );

export function drawFrame(context: ToolContext): Shape[] {
  if (context.state.selection.length === 0) return [];
  const { pixel } = context;
  const frame = frameOf(context);
  const turner = turnerOf(frame, pixel);
  return [
    // What a shape is mirrored across and repeated around.
    ...crosshair(CENTER, 7 * pixel, MARK_COLOR),
    ...traceSelection(context),
    painted([...rectangle(frame), ...polyline([turner, pointOn(frame, SIDES[1])])], {
      stroke: MARK_COLOR,
      width: pixel,
    }),
    ...SIDES.map((side) => knob(pointOn(frame, side), pixel, 'square')),
    knob(turner, pixel, 'round'),
  ];
}

/** The opposite side stays put. A corner keeps the proportions, unless Shift is held. */
function resizing(box: Box, side: Point, by: Point, isFree: boolean): Move {
  const [across, down] = [1 + (side.x * by.x) / box.width, 1 + (side.y * by.y) / box.height];
  const [leastAcross, leastDown] = [box.width, box.height].map((length) => Math.min(1, LEAST_SIDE_MM / length));
  const from = pointOn(box, { x: -side.x, y: -side.y });
  if (isFree || !side.x || !side.y) return stretching(from, Math.max(leastAcross, across), Math.max(leastDown, down));
  const both = Math.max(leastAcross, leastDown, (across * box.width + down * box.height) / (box.width + box.height));
  return stretching(from, both, both);
}

const cursorFor = ({ x, y }: Point): string => `${x === 0 ? 'ns' : y === 0 ? 'ew' : x === y ? 'nwse' : 'nesw'}-resize`;

export function gripFrame(context: ToolContext, start: Pointer): Grip | null {
  const { board, state, pixel } = context;
  if (state.selection.length === 0) return null;
  const [box, frame, reach] = [boxOfAreas(board, state.selection), frameOf(context), reachOf(context, start)];
  const dragging =
    (move: (at: Pointer) => Move): Grip['drag'] =>
    (at) => ({ board: moveAreas(board, state.selection, move(at)) });
  if (gap(start, turnerOf(frame, pixel)) < reach + 2 * pixel) {
    const middle = middleOf(box);
    const drag = dragging((at) => {
      const step = at.shift ? SNAP_DEG : 1;
      return turning(middle, Math.round((bearing(minus(at, middle)) - bearing(minus(start, middle))) / step) * step);
    });
    return { label: 'Turn a shape', cursor: 'grab', drag };
  }
  const side = nearest(SIDES, (each) => gap(start, pointOn(frame, each)), Math.min(reach, gap(start, middleOf(box))));
  return (
    side && {
      label: 'Resize a shape',
      cursor: cursorFor(side),
      drag: dragging((at) => resizing(box, side, minus(at, start), at.shift)),
    }
  );
}
