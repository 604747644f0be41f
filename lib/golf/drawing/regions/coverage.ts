import { rightOf, toward } from '../../../core/geometry/headings';
import { between, dot, minus, type Point } from '../../../core/geometry/plane';
import { type Hex, step } from '../../../core/hex/hex';
import { COLUMN_PITCH, CORNERS } from '../../../core/hex/positions';
import { type Curve, curvesOf, type Knot, type Strand } from './knots';

const HEX_AREA = COLUMN_PITCH;
/** A hex keeps at least 65%. The rest of this share allows for measuring each curve at only three points. */
const MOST_LOSS = 0.325 * HEX_AREA;

/** This makes a triangle with a curve's ends that is about as large as the curve's own bulge. */
const peakOf = (curve: Curve): Point => between(curve[1], curve[2], 0.5);

/** Returns the area under a straight line between two heights, as far as it is above 0. */
function areaAbove(width: number, first: number, last: number): number {
  if (first >= 0 && last >= 0) return (width * (first + last)) / 2;
  const top = Math.max(first, last);
  return top > 0 ? (width * top * top) / (2 * Math.abs(first - last)) : 0;
}

/** Side `d` of every hex runs this way. */
const HEADINGS = CORNERS.map((corner, direction) => toward(corner, CORNERS[(direction + 1) % 6]));

/** A hex loses what lies between each of its sides and that side's curve. */
function lossesTo(strands: readonly Strand[]): Map<Hex, number> {
  const losses = new Map<Hex, number>();
  for (const strand of strands) {
    const { sides, knots } = strand;
    curvesOf(strand).forEach((curve, index) => {
      const { hex, direction } = sides[index];
      const start = knots[index].corner;
      const heading = HEADINGS[direction];
      let right = 0;
      let left = 0;
      let along = 0;
      let aside = 0;
      for (const point of [curve[0], peakOf(curve), curve[3], knots[(index + 1) % knots.length].corner]) {
        const offset = minus(point, start);
        const nextAlong = dot(offset, heading);
        const nextAside = dot(offset, rightOf(heading));
        right += areaAbove(nextAlong - along, aside, nextAside);
        left += areaAbove(nextAlong - along, -aside, -nextAside);
        along = nextAlong;
        aside = nextAside;
      }
      const beyond = step(hex, direction);
      losses.set(hex, (losses.get(hex) ?? 0) + right).set(beyond, (losses.get(beyond) ?? 0) + left);
    });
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
