/** Tells the routing how far each place is from what a hole has to keep off. */

import { gap, type Point } from '../../../core/geometry/plane';
import { disc, line } from '../../../core/hex/figures';
import { type Block, contains, hexesIn, indexIn } from '../../../core/hex/grid';
import { type Hex, neighbors } from '../../../core/hex/hex';
import { centerOf, hexUnder } from '../../../core/hex/positions';
import { anchorsOf, ownersOf, type Sheet } from '../../course/course';
import { hexesUnder } from '../../course/decorations/lines';
import { markerFootprint, placeMarkers } from '../../course/markers';
import { ownersOfGrass } from '../../edit/areas';
import type { Distance } from '../../shaping/bands';

/** Nothing depends on how much farther away than this many hexes a thing is. */
const SIGHT = 9;

/** Returns the hexes that are in use: the holes that are there, with a verge, and all labels, paths and drawings. */
export function hexesInUse(land: Sheet): Set<Hex> {
  const lines = ownersOf(land).flatMap((owner) => {
    const anchors = anchorsOf(land, owner);
    return anchors.length > 0 ? line(anchors[0], anchors[anchors.length - 1]) : [];
  });
  return new Set([
    ...(lines.length > 0 ? [...lines, ...ownersOfGrass(land).keys()].flatMap((hex) => disc(hex, 2)) : []),
    ...placeMarkers(land).flatMap((marker) => (marker === null ? [] : markerFootprint(marker))),
    ...(land.decorations ?? []).flatMap((decoration) => hexesUnder(decoration, land)),
  ]);
}

/** Returns the distance to the edge of the hexes that pass a test. It is negative among them, and `SIGHT` at most. */
export function distanceToHexes(block: Block, isAmong: (hex: Hex) => boolean): Distance {
  const hexes = hexesIn(block);
  const among = hexes.map(isAmong);
  const isInside = (hex: Hex): boolean => among[indexIn(block, hex)];
  // Each hex learns the nearest hex of the other kind from its neighbors.
  const nearestOther = new Map<Hex, Point>();
  for (const hex of hexes) {
    const other = neighbors(hex).find((next) => contains(block, next) && isInside(next) !== isInside(hex));
    if (other !== undefined) nearestOther.set(hex, centerOf(other));
  }
  for (const [hex, other] of nearestOther)
    for (const next of neighbors(hex))
      if (!nearestOther.has(next) && contains(block, next) && gap(centerOf(next), other) < SIGHT)
        nearestOther.set(next, other);
  const others = hexes.map((hex) => nearestOther.get(hex));
  return (point) => {
    const at = indexIn(block, hexUnder(point));
    const away = others[at] ? gap(point, others[at]) - 0.5 : SIGHT;
    return among[at] ? -away : away;
  };
}
