/** Finds a place on the map for each hole's marker. */

import { cached } from '../../core/cache';
import { gapToLine } from '../../core/geometry/lines';
import type { Size } from '../../core/geometry/plane';
import { disc } from '../../core/hex/figures';
import { distance, HEX_ZERO, type Hex, shift } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { anchorsOf, type Hole, type Sheet, teesAndCupOf, tileAt } from './course';
import { hexesUnder } from './decorations/lines';
import { pageOfOwner } from './pages';
import type { Terrain } from './terrain';

export const MARKER_SIZE: Size = { width: 3.5, height: 1.56 };

/** A marker stands at most this many hexes from its tee. */
export const MARKER_REACH = 9;
const SEARCHED = disc(HEX_ZERO, MARKER_REACH);

/** Balls mostly fly between tee and cup, so a marker keeps this far from that line if it can. */
const LINE_OF_PLAY_CLEARANCE = 4;
const FOREIGN_AREA_COST = 7;
const DECORATION_COST = 20;

/** A marker covers more than a sliver of these hexes. */
const FOOTPRINT = disc(HEX_ZERO, 2).filter((hex) => {
  const [at, origin] = [centerOf(hex), centerOf(HEX_ZERO)];
  return (
    Math.abs(at.x - origin.x) < MARKER_SIZE.width / 2 + 0.3 && Math.abs(at.y - origin.y) < MARKER_SIZE.height / 2 + 0.3
  );
});

export const markerFootprint = (center: Hex): Hex[] => FOOTPRINT.map((hex) => shift(hex, HEX_ZERO, center));

/** A marker never stands on what is taken, and on a decoration only for want of a better place. */
interface OccupiedHexes {
  readonly taken: ReadonlySet<Hex>;
  readonly decorated: ReadonlySet<Hex>;
}

function bestSpot(
  sheet: Sheet,
  hole: Hole,
  index: number,
  { taken, decorated }: OccupiedHexes,
  on: Terrain,
): Hex | null {
  const [anchor] = teesAndCupOf(hole);
  if (anchor === undefined) return null;
  const lineOfPlay = [anchor, hole.cup ?? anchor].map(centerOf);
  const isFree = (hex: Hex): boolean => {
    const tile = tileAt(sheet, hex);
    return (
      tile !== undefined && tile.hill === null && !taken.has(hex) && tile.wedges.every((terrain) => terrain === on)
    );
  };
  const cost = (hex: Hex): number =>
    distance(hex, anchor) +
    2 * Math.max(0, LINE_OF_PLAY_CLEARANCE - gapToLine(lineOfPlay, centerOf(hex))) +
    (markerFootprint(hex).some((each) => decorated.has(each)) ? DECORATION_COST : 0) +
    // Lettering is hard to read across the dashes between two areas.
    (markerFootprint(hex).every((each) => (tileAt(sheet, each)?.area ?? index) === index) ? 0 : FOREIGN_AREA_COST);
  const spots = SEARCHED.map((hex) => shift(hex, HEX_ZERO, anchor)).filter(
    (hex) => isFree(hex) && markerFootprint(hex).every(isFree),
  );
  return spots.reduce<Hex | null>((best, hex) => (best === null || cost(hex) < cost(best) ? hex : best), null);
}

/**
 * Returns the center of each hole's marker: where the designer put it, or else near the tee, on plain rough or out of
 * bounds. A marker that has no such place gets null, and has to stand beside the map.
 */
function placeMarkersOnPage(sheet: Sheet): (Hex | null)[] {
  const taken = new Set<Hex>([
    ...sheet.holes.flatMap((hole) => [
      ...teesAndCupOf(hole),
      ...(hole.marker === null ? [] : markerFootprint(hole.marker)),
    ]),
    ...anchorsOf(sheet, 'range'),
  ]);
  const obstacles = { taken, decorated: new Set(sheet.decorations?.flatMap((each) => hexesUnder(each, sheet))) };
  return sheet.holes.map((hole, index) => {
    const spot =
      hole.marker ?? bestSpot(sheet, hole, index, obstacles, 'rough') ?? bestSpot(sheet, hole, index, obstacles, 'out');
    if (spot !== null) for (const hex of markerFootprint(spot)) taken.add(hex);
    return spot;
  });
}

const markersOnPage = cached(placeMarkersOnPage);

/** Each marker stands where its page prints it. */
export const placeMarkers = (land: Sheet): (Hex | null)[] =>
  land.holes.map((_, index) => markersOnPage(pageOfOwner(land, index))[index]);
