import { haloed, MARK_COLOR } from '@/app/_canvas/marks';
import { painted, type Shape } from '@/lib/core/drawing/shapes';
import type { Hex } from '@/lib/core/hex/hex';
import { outlineOfHexes } from '@/lib/golf/drawing/outlines';

export function highlight(hexes: Iterable<Hex>, color = MARK_COLOR, tint = 0.16): Shape[] {
  const outline = outlineOfHexes(hexes);
  return [painted(outline, { fill: color, opacity: tint }), ...haloed(outline, color)];
}
