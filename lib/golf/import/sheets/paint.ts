/** Paints the real ground along each hole onto its part of the sheet. */

import { gapToLine, lengthOfLine, nearestLine, pointAlong } from '../../../core/geometry/lines';
import { between, boxAround, gap, inset, type Point } from '../../../core/geometry/plane';
import { hexesIn } from '../../../core/hex/grid';
import { DIRECTIONS } from '../../../core/hex/hex';
import { hexUnder, wedgeCenter } from '../../../core/hex/positions';
import { nearest } from '../../../core/numbers';
import { blankSheet, DRAFT_HOLE, hasShortGrass, type Sheet, tileAt } from '../../course/course';
import type { Terrain } from '../../course/terrain';
import { shareOutAreas } from '../../edit/areas';
import { layCup, layTees, paintFairway } from '../../edit/lay-hole';
import { paintArea, paintWedge } from '../../edit/paint';
import { paintBand, paintFigure } from '../../edit/paint-shapes';
import { bandThrough } from '../../shaping/bands';
import {
  centerOfFeature,
  type Feature,
  featureCovers,
  isArea,
  movedFeature,
  numbersOf,
  ofKind,
  spanOfFeature,
} from '../features';
import type { Kind } from '../kinds';
import { greenOf, realParOf } from '../real-hole';
import { endOf } from '../rings';
import { type PlacedHole, type SheetLayout, scaleOf } from './layout';
import { type HoleView, type LandAround, viewOf, type Wedge, wedgesUnder } from './view';

/** These sizes are in hexes. */
const GREEN = { leastRadius: 1.3, roundRadius: 2.1, leastSpan: 4.2 };
const CLEARING_RADIUS = 1.6;
const POT_BUNKER = { span: 1.5, reach: 0.25 };

/** A hole of more meters gets a fairway if the map shows none. */
const LONGEST_WITHOUT_FAIRWAY = 220;

/** It takes this many of a hex's six wedges to count as the hex's terrain. */
const MOST_OF_A_HEX = 4;

const keyOf = ({ x, y }: Point): number => Math.round(x * 16) * 4096 + Math.round(y * 16);

function paintWedges(sheet: Sheet, wedges: readonly Wedge[], terrain: Terrain, over?: readonly Terrain[]): Sheet {
  if (wedges.length === 0) return sheet;
  const keys = new Set(wedges.map(({ at }) => keyOf(at)));
  const box = boxAround(wedges.map(({ at }) => at));
  return paintFigure(sheet, { box, contains: (point) => keys.has(keyOf(point)) }, terrain, over);
}

const paintLand = (sheet: Sheet, view: HoleView, terrain: Terrain & Kind, over?: readonly Terrain[]): Sheet =>
  paintWedges(sheet, wedgesUnder(ofKind(view.features, terrain), view.wedges), terrain, over);

/** A fairway that does not name this hole alone is shared out among the lines of play. */
function fairwayIn({ features, wedges }: HoleView, { hole, line, place }: PlacedHole, { holes }: LandAround): Wedge[] {
  const lines = [
    { line },
    ...holes.filter((other) => other !== hole).map((other) => ({ line: other.line.map(place) })),
  ];
  const fairways = ofKind(features, 'fairway');
  const own = fairways.filter((fairway) => hole.number !== null && numbersOf(fairway).length === 1);
  const shared = fairways.filter((fairway) => !own.includes(fairway));
  return [
    ...wedgesUnder(own, wedges),
    ...wedgesUnder(shared, wedges).filter(({ source }) => nearestLine(lines, source) === lines[0]),
  ];
}

function lacksFairway(sheet: Sheet, { hole, line }: PlacedHole): boolean {
  const isOnGrass = (share: number): boolean =>
    hasShortGrass(sheet, hexUnder(pointAlong(line, share * lengthOfLine(line))));
  return lengthOfLine(hole.line) > LONGEST_WITHOUT_FAIRWAY && ![0.4, 0.5, 0.6, 0.7].some(isOnGrass);
}

/** The green keeps its shape, and is enlarged until there is room to stop a ball on it. */
function paintGreen(sheet: Sheet, placed: PlacedHole, { features }: LandAround): Sheet {
  const cup = endOf(placed.line);
  const real = greenOf(placed.hole, ofKind(features, 'green').filter(isArea));
  if (!real) return paintBand(sheet, bandThrough([cup], GREEN.roundRadius), 'green');
  const moved = movedFeature(real, placed.place);
  const enlargement = Math.max(scaleOf(placed).widening, GREEN.leastSpan / (spanOfFeature(moved) || 1));
  const green = movedFeature(moved, (point) => between(cup, point, enlargement));
  const contains = (at: Point): boolean =>
    gap(at, cup) <= GREEN.leastRadius || (gap(at, cup) < GREEN.leastSpan && featureCovers(green, at, 0.15));
  return paintFigure(sheet, { box: inset(boxAround([cup]), -GREEN.leastSpan), contains }, 'green');
}

/** A member knows every pot bunker, so one that smoothing has wiped out or left harmless gets a hex of its own. */
function keepPotBunkers(before: Sheet, { features, wedges }: HoleView): Sheet {
  const pots = ofKind(features, 'sand').filter((sand) => spanOfFeature(sand) < POT_BUNKER.span);
  return pots.map(centerOfFeature).reduce((sheet, center) => {
    const spot = nearest(wedges, ({ source }) => gap(source, center), POT_BUNKER.reach);
    const sand = spot && tileAt(sheet, spot.hex)?.wedges.filter((terrain) => terrain === 'sand');
    if (!spot || !sand || sand.length >= MOST_OF_A_HEX) return sheet;
    const { hex, at } = spot;
    return DIRECTIONS.toSorted((a, b) => gap(wedgeCenter(hex, a), at) - gap(wedgeCenter(hex, b), at))
      .slice(0, MOST_OF_A_HEX)
      .reduce((painted, wedge) => paintWedge(painted, hex, wedge, 'sand'), sheet);
  }, before);
}

function paintHole(
  before: Sheet,
  index: number,
  placed: PlacedHole,
  surroundings: LandAround,
): { sheet: Sheet; madeFairway: boolean } {
  const { line } = placed;
  const [tee, cup] = [line[0], endOf(line)];
  const hexes = hexesIn(before).filter((hex) => tileAt(before, hex)?.area === index);
  const view = viewOf(placed, hexes, surroundings);
  // Like a wood, a marsh or a dune that is mapped right over a hole lies under its grass.
  const isBackdrop = (land: Feature): boolean =>
    land.kind === 'trees' || (featureCovers(land, tee) && featureCovers(land, cup));
  const backdrop = { ...view, features: view.features.filter(isBackdrop) };
  const hazards = { ...view, features: view.features.filter((land) => !isBackdrop(land)) };

  let sheet = paintWedges(before, fairwayIn(view, placed, surroundings), 'fairway');
  const madeFairway = lacksFairway(sheet, placed);
  if (madeFairway) sheet = paintFairway(sheet, line);
  for (const terrain of ['water', 'trees', 'sand'] as const) sheet = paintLand(sheet, backdrop, terrain, ['rough']);
  sheet = paintLand(sheet, hazards, 'water');
  const clearing = placed.isCleared ? view.wedges.filter(({ at }) => gapToLine(line, at) < CLEARING_RADIUS) : [];
  sheet = paintGreen(paintWedges(sheet, clearing, 'fairway'), placed, surroundings);
  sheet = keepPotBunkers(paintLand(sheet, hazards, 'sand'), hazards);
  sheet = layCup(layTees(sheet, index, hexUnder(tee), pointAlong(line, 5)), index, hexUnder(cup));
  return { sheet: paintArea(sheet, [...sheet.holes[index].tees, hexUnder(cup)], index), madeFairway };
}

/** Also says for each hole whether a fairway had to be made up. */
export function paintSheet(
  { size, placedHoles }: SheetLayout,
  surroundings: LandAround,
): { sheet: Sheet; madeFairways: boolean[] } {
  const holes = placedHoles.map(({ hole }) => ({ ...DRAFT_HOLE, name: hole.name, par: realParOf(hole) }));
  const lines = placedHoles.map(({ line }, owner) => ({ owner, line }));
  let sheet = shareOutAreas({ ...blankSheet(size), holes }, lines);
  const madeFairways: boolean[] = [];
  for (const [index, placed] of placedHoles.entries()) {
    const painted = paintHole(sheet, index, placed, surroundings);
    sheet = painted.sheet;
    madeFairways.push(painted.madeFairway);
  }
  return { sheet, madeFairways };
}
