/** Turns hexes of several kinds into regions, with one smooth line between any two. Each hex lies mostly in its own. */

import type { Path, Segment } from '../../../core/drawing/shapes';
import { type Hex, step } from '../../../core/hex/hex';
import { groupBy } from '../../../core/lists';
import { loopsAround, type Side, sideKey } from '../outlines';
import { keepCoverage } from './coverage';
import { type Curve, curvesOf, isRing, type Knot, type Strand } from './knots';
import { ease, smooth } from './smoothing';
import { Knots, strandsOf } from './strands';

/** A change of one hex moves no line visibly at more than this many hexes from it. */
export const LINE_REACH = 4;

export interface Region<Kind> {
  readonly kind: Kind;
  readonly outline: Path;
  /** This is the outline without the parts that are the map's edge. */
  readonly border: Path;
}

interface Loop {
  readonly sides: readonly Side[];
  readonly knots: readonly Knot[];
  /** A line is smoothed once, by the earlier of its two kinds, which owns it. */
  readonly own: readonly boolean[];
}

function regionOf<Kind>(kind: Kind, loops: readonly Loop[], curvesBySide: ReadonlyMap<number, Curve>): Region<Kind> {
  const [outline, border]: Segment[][] = [[], []];
  for (const { sides, knots, own } of loops) {
    const curves = sides.map((side) => curvesBySide.get(sideKey(side)));
    for (const [index, curve] of curves.entries()) {
      const [from, to] = [knots[index].at, knots[(index + 1) % knots.length].at];
      const start: Segment = ['M', from.x, from.y];
      if (index === 0) outline.push(start);
      if (!curve) {
        outline.push(['L', to.x, to.y]);
        continue;
      }
      // The region on the other side runs along the same curve backward.
      const [, first, second] = own[index] ? curve : curve.toReversed();
      const piece: Segment = ['C', first.x, first.y, second.x, second.y, to.x, to.y];
      outline.push(piece);
      border.push(...(curves[index - 1] ? [] : [start]), piece);
    }
    outline.push(['Z']);
  }
  return { kind, outline, border };
}

const EASING_ROUNDS = 4;

/**
 * Returns the region of each kind that has hexes. Where three meet, the line of the kind that is first in `order` runs
 * through, and the third line ends on it. `leanAt` says how far a kind reaches beyond its hexes at a corner.
 */
export function regionsOf<Kind>(
  kinds: ReadonlyMap<Hex, Kind>,
  order: readonly Kind[],
  leanAt?: (kind: Kind, hexesAtCorner: readonly Hex[]) => number,
): Region<Kind>[] {
  const hexesByKind = groupBy(kinds.keys(), (hex) => kinds.get(hex));
  const knots = new Knots();
  const strands: Strand[] = [];
  const traced = order.flatMap((kind, rank) => {
    const isOwn = ({ hex, direction }: Side): boolean => order.indexOf(kinds.get(step(hex, direction)) as Kind) > rank;
    const loops = loopsAround(new Set(hexesByKind.get(kind))).map(
      (sides): Loop => ({
        sides,
        knots: sides.map((side, index) => knots.at(side, sides.at(index - 1) as Side)),
        own: sides.map(isOwn),
      }),
    );
    for (const strand of loops.flatMap((loop) => strandsOf(loop.sides, loop.knots, loop.own))) {
      for (const knot of isRing(strand) ? strand.knots : strand.knots.slice(1, -1))
        knot.slideTo((leanAt?.(kind, knot.hexes) ?? 0) * (kinds.get(knot.hexes[0]) === kind ? -1 : 1));
      smooth(strand);
      strands.push(strand);
    }
    return loops.length > 0 ? { kind, loops } : [];
  });
  const all = knots.all();
  for (let round = 0; round < EASING_ROUNDS; round++) {
    keepCoverage(strands, all);
    strands.forEach(ease);
  }
  // Drawing back a knot bends the curves beside it, which a second look makes up for.
  keepCoverage(strands, all);
  keepCoverage(strands, all);
  const curves = new Map(
    strands.flatMap((strand) => curvesOf(strand).map((curve, index) => [sideKey(strand.sides[index]), curve] as const)),
  );
  return traced.map(({ kind, loops }) => regionOf(kind, loops, curves));
}
