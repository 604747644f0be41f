/** Draws the walks of a landscape, from each green to the next tee. */

import { gap, type Point } from '../../../core/geometry/plane';
import { cheapestWay } from '../../../core/hex/cheapest-way';
import type { Hex } from '../../../core/hex/hex';
import { centerOf, hexUnder } from '../../../core/hex/positions';
import { type Hole, type Sheet, terrainAt } from '../../course/course';
import type { MapPath } from '../../course/decorations/decorations';
import { isShortGrass, type Terrain } from '../../course/terrain';
import { addDecorations } from '../../edit/decorations';
import { distanceTo } from '../../shaping/bands';
import { markerSpaceAt } from '../marker-place';
import { NINE } from '../routing/route';
import { pathOf } from './scenery';

/** A path pays this much for each hex. */
const STEP_COSTS: Record<Terrain, number> = {
  rough: 1,
  trees: 1.5,
  green: 1,
  fairway: 3,
  sand: 5,
  water: 6,
  out: Infinity,
};
const DEAREST_PATH = 45;

function pathsBetween(sheet: Sheet, from: Hex, to: Hex, isCovered: (hex: Hex) => boolean): MapPath[] {
  const costOf = (hex: Hex): number => (isCovered(hex) && hex !== to ? 9 : 0) + STEP_COSTS[terrainAt(sheet, hex)];
  const whole = cheapestWay(from, to, costOf, DEAREST_PATH) ?? [];
  const isWet = (hex: Hex): boolean => terrainAt(sheet, hex) === 'water';
  const isOutside = (hex: Hex): boolean => !isShortGrass(terrainAt(sheet, hex)) && !isCovered(hex);
  const trailOf = (leg: readonly Hex[]): MapPath[] => {
    const way = leg.slice(leg.findIndex(isOutside), leg.findLastIndex(isOutside) + 1);
    const corners = way.filter((_, at) => at % 2 === 0 || at === way.length - 1);
    return corners.length < 2 ? [] : [pathOf('trail', corners)];
  };
  if (!whole.some(isWet)) return trailOf(whole);
  const [before, after] = [whole.slice(0, whole.findIndex(isWet)), whole.slice(whole.findLastIndex(isWet) + 1)];
  // A pier from bank to bank makes a footbridge.
  return [...trailOf(before), pathOf('pier', [before[before.length - 1], after[0]]), ...trailOf(after)];
}

/** Adds a path from each green to the next tee, by way of the clubhouse at the end of each nine. */
export function withPaths(sheet: Sheet, clubhouse: Point): Sheet {
  const markers = sheet.holes.flatMap(({ marker }) => (marker === null ? [] : distanceTo(markerSpaceAt(marker))));
  const isCovered = (hex: Hex): boolean =>
    gap(centerOf(hex), clubhouse) < 2 || markers.some((gapTo) => gapTo(centerOf(hex)) < 0);
  const home = hexUnder(clubhouse);
  const walksOf = ({ tees, cup }: Hole, index: number): [Hex, Hex][] => {
    const [isFirst, next] = [index % NINE === 0, (index + 1) % NINE === 0 ? undefined : sheet.holes[index + 1]];
    const onward: [Hex, Hex] = [cup as Hex, next?.tees[0] ?? home];
    return isFirst ? [[home, tees[0]], ...(next ? [onward] : [])] : [onward];
  };
  return addDecorations(
    sheet,
    sheet.holes.flatMap(walksOf).flatMap(([from, to]) => pathsBetween(sheet, from, to, isCovered)),
  );
}
