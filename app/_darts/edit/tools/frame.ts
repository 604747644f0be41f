import { MARK_COLOR, thinLine } from '@/app/_canvas/marks';
import { drawFrame, frameHandles } from '@/app/_editor/frame-handles';
import type { Shape } from '@/lib/core/drawing/shapes';
import { middleOf } from '@/lib/core/geometry/plane';
import { CENTER } from '@/lib/darts/board/board';
import { wholePathOf } from '@/lib/darts/board/faces';
import { crosshair } from '@/lib/darts/drawing/overlays';
import { boxOfAreas, moveAreas } from '@/lib/darts/edit/areas';
import type { DartsContext, DartsHandle } from './tool';

export const LEAST_SIDE_MM = 1;

export const traceSelection = ({ board, state, pixel }: DartsContext): Shape[] =>
  thinLine(
    state.selection.flatMap((area) => wholePathOf(board, { area })),
    pixel,
  );

export function drawSelection(context: DartsContext): Shape[] {
  const { board, state, pixel } = context;
  if (state.selection.length === 0) return [];
  return [
    // Shapes are mirrored across the center and repeated around it.
    ...crosshair(CENTER, 7 * pixel, MARK_COLOR),
    ...traceSelection(context),
    drawFrame(boxOfAreas(board, state.selection), pixel),
  ];
}

export function selectionHandles({ board, state: { selection }, pixel }: DartsContext): DartsHandle[] {
  if (selection.length === 0) return [];
  const box = boxOfAreas(board, selection);
  return frameHandles(
    {
      name: 'a shape',
      box,
      pivot: middleOf(box),
      leastSide: LEAST_SIDE_MM,
      moving: (moveFor) => ({ drag: (at, start) => ({ document: moveAreas(board, selection, moveFor(at, start)) }) }),
    },
    pixel,
  );
}
