/** The selected areas get a frame, with handles that resize and turn them. */
import { MARK_COLOR } from '@/app/_canvas/marks';
import { WHITE } from '@/lib/core/drawing/palette';
import { polyline, rectangle } from '@/lib/core/drawing/paths';
import { type Path, painted, type Shape } from '@/lib/core/drawing/shapes';
import { type Move, stretching, turning } from '@/lib/core/geometry/moves';
import { type Box, bearing, gap, inset, middleOf, minus, type Point } from '@/lib/core/geometry/plane';
import { CENTER } from '@/lib/darts/board/board';
import { wholePathOf } from '@/lib/darts/board/faces';
import { crosshair } from '@/lib/darts/drawing/overlays';
import { boxOfAreas, moveAreas } from '@/lib/darts/edit/areas';
import type { DartsContext, DartsHandle } from './tool';

export const LEAST_SIDE_MM = 1;

const MARGIN_PX = 9;
const TURN_HANDLE_PX = 26;
const SNAP_DEG = 15;

/** These count from the middle of the frame, in halves of its sides. */
const SIDES: readonly Point[] = [-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x) => (x || y ? { x, y } : [])));

const pointOn = (box: Box, side: Point): Point => ({
  x: box.x + (box.width * (side.x + 1)) / 2,
  y: box.y + (box.height * (side.y + 1)) / 2,
});

/** The frame stands off, so that even a small area can be taken by its middle. */
const frameOf = ({ board, state, pixel }: DartsContext): Box =>
  inset(boxOfAreas(board, state.selection), -MARGIN_PX * pixel);

const turnHandleOf = (frame: Box, pixel: number): Point => ({
  x: middleOf(frame).x,
  y: frame.y - TURN_HANDLE_PX * pixel,
});

export const thinLine = (path: Path, pixel: number): Shape[] => [
  painted(path, { stroke: WHITE, width: 3.5 * pixel, opacity: 0.85 }),
  painted(path, { stroke: MARK_COLOR, width: 1.5 * pixel }),
];

export const traceSelection = ({ board, state, pixel }: DartsContext): Shape[] =>
  thinLine(
    state.selection.flatMap((area) => wholePathOf(board, { area })),
    pixel,
  );

export function drawFrame(context: DartsContext): Shape[] {
  if (context.state.selection.length === 0) return [];
  const { pixel } = context;
  const frame = frameOf(context);
  return [
    // Shapes are mirrored across the center and repeated around it.
    ...crosshair(CENTER, 7 * pixel, MARK_COLOR),
    ...traceSelection(context),
    painted([...rectangle(frame), ...polyline([turnHandleOf(frame, pixel), pointOn(frame, SIDES[1])])], {
      stroke: MARK_COLOR,
      width: pixel,
    }),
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

export function frameHandles(context: DartsContext): DartsHandle[] {
  const { board, state, pixel } = context;
  if (state.selection.length === 0) return [];
  const [box, frame] = [boxOfAreas(board, state.selection), frameOf(context)];
  const middle = middleOf(box);
  const resizers = SIDES.map(
    (side): DartsHandle => ({
      at: pointOn(frame, side),
      look: 'square',
      label: 'Resize a shape',
      cursor: cursorFor(side),
      // The handles of a small shape would leave a finger no place to move it by.
      accepts: (press) => gap(press, pointOn(frame, side)) < gap(press, middle),
      drag: (at, start) => ({
        document: moveAreas(board, state.selection, resizing(box, side, minus(at, start), at.shift)),
      }),
    }),
  );
  const turner: DartsHandle = {
    at: turnHandleOf(frame, pixel),
    look: 'round',
    reach: { mouse: 9, touch: 18 },
    label: 'Turn a shape',
    cursor: 'grab',
    drag(at, start) {
      const step = at.shift ? SNAP_DEG : 1;
      const degrees = Math.round((bearing(minus(at, middle)) - bearing(minus(start, middle))) / step) * step;
      return { document: moveAreas(board, state.selection, turning(middle, degrees)) };
    },
  };
  return [...resizers, turner];
}
