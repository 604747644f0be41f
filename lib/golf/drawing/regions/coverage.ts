/** Holds the lines back, so that each hex stays mostly in its own region. */

import { sideOf } from '../../../core/geometry/loops';
import { between, gap, type Point } from '../../../core/geometry/plane';
import { type Hex, step } from '../../../core/hex/hex';
import { COLUMN_PITCH, HEX_RADIUS } from '../../../core/hex/positions';
import { endOfSide, type Knot, type Strand } from './knots';

const HEX_AREA = COLUMN_PITCH;
/** A hex keeps at least 65%. Losses are measured between straight lines, and the rest of the share allows for the curves. */
const MOST_LOSS = 0.31 * HEX_AREA;

const triangle = (a: Point, b: Point, c: Point): number => Math.abs(sideOf(a, b, c)) / 2;

/** Returns the area between a side and the line from knot to knot, as far as it lies on the side's right (1) or left (-1). */
function areaBeside(from: Knot, to: Knot, hand: 1 | -1): number {
  const depthOf = ({ at }: Knot): number => (hand * sideOf(from.corner, to.corner, at)) / HEX_RADIUS;
  const [first, last] = [depthOf(from), depthOf(to)];
  if (first <= 0 && last <= 0) return 0;
  if (first >= 0 && last >= 0) return triangle(from.corner, to.corner, to.at) + triangle(from.corner, to.at, from.at);
  const crossing = between(from.at, to.at, first / (first - last));
  return (first > 0 ? first * gap(from.corner, crossing) : last * gap(to.corner, crossing)) / 2;
}

function lossesTo(strands: readonly Strand[]): Map<Hex, number> {
  const losses = new Map<Hex, number>();
  const lose = (hex: Hex, area: number): void => void losses.set(hex, (losses.get(hex) ?? 0) + area);
  for (const strand of strands) {
    for (const [index, { hex, direction }] of strand.sides.entries()) {
      const [from, to] = [strand.knots[index], endOfSide(strand, index)];
      lose(hex, areaBeside(from, to, 1));
      lose(step(hex, direction), areaBeside(from, to, -1));
    }
  }
  return losses;
}

/** Draws back the knots that reach into a hex which has lost too much. That never takes anything from another hex. */
export function keepCoverage(strands: readonly Strand[], knots: Iterable<Knot>): void {
  const losses = lossesTo(strands);
  const lossOf = (hex: Hex): number => losses.get(hex) ?? 0;
  for (const knot of knots) {
    const [odd, second, third] = knot.hexes;
    const loss = knot.slide > 0 ? lossOf(odd) : Math.max(lossOf(second), lossOf(third));
    if (loss > MOST_LOSS) knot.slideTo((knot.slide * MOST_LOSS) / loss);
  }
}
