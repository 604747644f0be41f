/** Finds a place on the map for each hole's marker. */

import { cached } from '../../core/cache';
import { LIMITS } from '../../core/file/limits';
import { gapToLine } from '../../core/geometry/lines';
import { type Box, boxAt, inBox, inset, minus, type Size } from '../../core/geometry/plane';
import { disc } from '../../core/hex/figures';
import { distance, HEX_ZERO, type Hex, shift } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { nearest } from '../../core/numbers';
import { ROUGH_MEASURE } from '../../core/print/measure';
import { wrapRuns } from '../../core/print/wrap';
import { oneLine, shortened } from '../../core/words';
import { anchorsOf, type Hole, type Sheet, teesAndCupOf, tileAt } from './course';
import { hexesUnder } from './decorations/lines';
import { pageOfOwner } from './pages';
import { type Terrain, terrainOf, type Wedges } from './terrain';

export const MARKER_SIZE: Size = { width: 3.5, height: 1.56 };

/** A hole's name stands under its marker, in up to two lines. */
export const MARKER_NAME = { size: 0.56, lineHeight: 0.62, width: 4.8, mostLines: 2 } as const;

export function linesOfName({ name }: Hole): string[] {
  const { size, width, mostLines } = MARKER_NAME;
  const text = oneLine(shortened(name, LIMITS.labelLength));
  const lines = text ? wrapRuns(ROUGH_MEASURE, [{ font: 'bold', text }], width, size).map(([run]) => run.text) : [];
  return lines.length > mostLines ? [...lines.slice(0, mostLines - 1), `${lines[mostLines - 1]}…`] : lines;
}

/** Returns the box of a hole's marker and name, measured from the marker's center. */
export const boxOfMarker = cached((hole: Hole): Box => {
  const lines = linesOfName(hole);
  const width = Math.max(
    MARKER_SIZE.width,
    ...lines.map((line) => ROUGH_MEASURE.width(line, 'bold', MARKER_NAME.size)),
  );
  const height = MARKER_SIZE.height + lines.length * MARKER_NAME.lineHeight;
  return { x: -width / 2, y: -MARKER_SIZE.height / 2, width, height };
});

/** A marker stands at most this many hexes from its tee. */
const MARKER_REACH = 9;
const SEARCHED = disc(HEX_ZERO, MARKER_REACH);

/** Balls mostly fly between tee and cup, so a marker keeps this far from that line if it can. */
const LINE_OF_PLAY_CLEARANCE = 4;
const FOREIGN_AREA_COST = 7;
const DECORATION_COST = 20;

/** Each hex on which a name would hide more than plain ground costs this much. */
const NAME_COST = 3;

/** Returns the hexes around A1 of which a box there covers more than a sliver. */
const footprintOf = (box: Box): Hex[] =>
  disc(HEX_ZERO, 4).filter((hex) => inBox(inset(box, -0.3), minus(centerOf(hex), centerOf(HEX_ZERO))));

const FOOTPRINT = footprintOf(boxAt({ x: 0, y: 0 }, MARKER_SIZE));

const around = (center: Hex, footprint: readonly Hex[]): Hex[] => footprint.map((hex) => shift(hex, HEX_ZERO, center));

export const markerFootprint = (center: Hex): Hex[] => around(center, FOOTPRINT);

const nameFootprintOf = cached((hole: Hole): Hex[] =>
  footprintOf(boxOfMarker(hole)).filter((hex) => !FOOTPRINT.includes(hex)),
);

/** A marker never stands on what is taken, and on a decoration only for want of a better place. */
interface OccupiedHexes {
  readonly taken: ReadonlySet<Hex>;
  readonly decorated: ReadonlySet<Hex>;
}

const isAll =
  (terrain: Terrain) =>
  (wedges: Wedges): boolean =>
    wedges.every((each) => each === terrain);

const countsAsRough = (wedges: Wedges): boolean => terrainOf(wedges) === 'rough';

function bestSpot(
  sheet: Sheet,
  hole: Hole,
  index: number,
  { taken, decorated }: OccupiedHexes,
  isGround: (wedges: Wedges) => boolean,
): Hex | null {
  const [anchor] = teesAndCupOf(hole);
  if (anchor === undefined) return null;
  const lineOfPlay = [anchor, hole.cup ?? anchor].map(centerOf);
  const isFree = (hex: Hex): boolean => {
    const tile = tileAt(sheet, hex);
    return tile !== undefined && tile.hill === null && !taken.has(hex) && isGround(tile.wedges);
  };
  const cost = (hex: Hex): number =>
    distance(hex, anchor) +
    2 * Math.max(0, LINE_OF_PLAY_CLEARANCE - gapToLine(lineOfPlay, centerOf(hex))) +
    (markerFootprint(hex).some((each) => decorated.has(each)) ? DECORATION_COST : 0) +
    NAME_COST * around(hex, nameFootprintOf(hole)).filter((each) => !isFree(each) || decorated.has(each)).length +
    // In another hole's area it would seem to be that hole's.
    (markerFootprint(hex).every((each) => (tileAt(sheet, each)?.area ?? index) === index) ? 0 : FOREIGN_AREA_COST);
  const spots = SEARCHED.map((hex) => shift(hex, HEX_ZERO, anchor)).filter(
    (hex) => isFree(hex) && markerFootprint(hex).every(isFree),
  );
  return nearest(spots, cost);
}

/**
 * Returns the center of each hole's marker: where the designer put it, or else near the tee, on rough or out of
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
    const spotOn = (isGround: (wedges: Wedges) => boolean): Hex | null =>
      bestSpot(sheet, hole, index, obstacles, isGround);
    const spot = hole.marker ?? spotOn(isAll('rough')) ?? spotOn(isAll('out')) ?? spotOn(countsAsRough);
    if (spot === null) return null;
    for (const hex of markerFootprint(spot)) taken.add(hex);
    for (const hex of around(spot, nameFootprintOf(hole))) obstacles.decorated.add(hex);
    return spot;
  });
}

const markersOnPage = cached(placeMarkersOnPage);

/** Each marker stands where its page prints it. */
export const placeMarkers = (land: Sheet): (Hex | null)[] =>
  land.holes.map((_, index) => markersOnPage(pageOfOwner(land, index))[index]);
