import { haloed, MARK_COLOR } from '@/app/_canvas/marks';
import { WHITE } from '@/lib/core/drawing/palette';
import { painted, type Shape } from '@/lib/core/drawing/shapes';
import { type Block, hexesBeyond } from '@/lib/core/hex/grid';
import type { Hex } from '@/lib/core/hex/hex';
import { outlineOfHexes } from '@/lib/golf/drawing/outlines';

export function highlight(hexes: Iterable<Hex>, color = MARK_COLOR, tint = 0.16): Shape[] {
  const outline = outlineOfHexes(hexes);
  return [painted(outline, { fill: color, opacity: tint }), ...haloed(outline, color)];
}

/** Pales the land that lies on none of some pages. */
export function drawVeil(land: Block, pages: readonly Block[]): Shape[] {
  return [painted(outlineOfHexes(hexesBeyond(land, pages)), { fill: WHITE, opacity: 0.62 })];
}
