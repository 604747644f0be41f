import { haloed, tag } from '@/app/_canvas/marks';
import { INK } from '@/lib/core/drawing/palette';
import { type Picture, pictureOf } from '@/lib/core/drawing/shapes';
import { blockAround, growBlock } from '@/lib/core/hex/grid';
import type { Hex } from '@/lib/core/hex/hex';
import { hexName } from '@/lib/core/hex/names';
import { boxOfBlock, centerOf } from '@/lib/core/hex/positions';
import type { Sheet } from '@/lib/golf/course/course';
import { drawGround, type GroundOptions } from '@/lib/golf/drawing/ground';
import { outlineOfHexes } from '@/lib/golf/drawing/outlines';
import { drawPieces } from '@/lib/golf/drawing/pieces';

interface PagePart {
  readonly shown: readonly Hex[];
  /** The picture reaches this many hexes beyond what is shown. */
  readonly margin: number;
  /** These hexes get a dashed line around them. */
  readonly marked: readonly Hex[];
  /** These hexes get a tag with their name. */
  readonly named?: readonly Hex[];
}

/** Draws a part of a page, for the coach's dialog. */
export function drawPartOfPage(
  page: Sheet,
  { shown, margin, marked, named = [] }: PagePart,
  options: GroundOptions,
): Picture {
  const block = growBlock(blockAround(shown), margin, page);
  return pictureOf(
    [
      ...drawGround(page, block, options),
      ...haloed(outlineOfHexes(marked), INK, 0.12, [0.3, 0.3]),
      ...drawPieces(page, { ...options, firstNumber: 1, isMute: true }, block),
      ...named.flatMap((hex) => tag(hexName(hex), centerOf(hex), 0.95)),
    ],
    boxOfBlock(block),
  );
}
