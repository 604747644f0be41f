import type { Pointer } from '@/app/_canvas/pointer-input';
import type { Shape } from '@/lib/core/drawing/shapes';
import { disc, line } from '@/lib/core/hex/figures';
import type { Hex } from '@/lib/core/hex/hex';
import { hexUnder } from '@/lib/core/hex/positions';
import type { Sheet } from '@/lib/golf/course/course';
import { highlight } from '../../highlight';
import type { GolfContext, GolfGesture } from './tool';

export const underBrush = ({ state }: GolfContext, hex: Hex): Hex[] => disc(hex, state.brushSize - 1);

export const brushOutline = (context: GolfContext, at: Pointer): Shape[] =>
  highlight(underBrush(context, hexUnder(at)));

/** Paints along the pointer's way. It fills in between samples, so that a fast stroke leaves no gaps. */
export function stroke(
  context: GolfContext,
  start: Pointer,
  paint: (sheet: Sheet, hexes: readonly Hex[]) => Sheet,
): GolfGesture {
  let { sheet } = context;
  let last = hexUnder(start);
  return {
    drag(at) {
      const hex = hexUnder(at);
      sheet = paint(
        sheet,
        line(last, hex).flatMap((each) => underBrush(context, each)),
      );
      last = hex;
      // The paint shows where the brush is. An outline would make each step redraw a second canvas.
      return { document: sheet };
    },
  };
}
