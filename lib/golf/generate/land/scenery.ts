/** Puts a clubhouse, a few landmarks and the paths from green to tee on a landscape. The rules never look at these. */

import type { Random } from '../../../core/dice/random';
import { gap, type Point, plus } from '../../../core/geometry/plane';
import { cheapestWay } from '../../../core/hex/cheapest-way';
import { disc, line } from '../../../core/hex/figures';
import { contains, hexesIn } from '../../../core/hex/grid';
import { distance, type Hex } from '../../../core/hex/hex';
import { centerOf, hexUnder } from '../../../core/hex/positions';
import { type Hole, type Sheet, terrainAt } from '../../course/course';
import {
  type Decoration,
  type MapDrawing,
  type MapPath,
  spotAt,
  usualSizeOf,
} from '../../course/decorations/decorations';
import type { DrawingName } from '../../course/decorations/drawing-names';
import { isShortGrass, type Terrain } from '../../course/terrain';
import { addDecorations } from '../../edit/decorations';
import { framesOf } from '../../edit/frames';
import { paintHill } from '../../edit/paint';
import { paintBand } from '../../edit/paint-shapes';
import { distanceTo, distanceToAny } from '../../shaping/bands';
import { markerSpaceAt } from '../marker-place';
import { NINE } from '../routing/route';
import type { Slot } from '../routing/slot';
import type { LandTheme } from '../themes';
import type { BareLand } from './waters';

const drawingOf = (figure: DrawingName, at: Point, isMirrored = false): MapDrawing => ({
  kind: 'drawing',
  figure,
  ...spotAt(at),
  size: usualSizeOf(figure),
  turn: 0,
  isMirrored,
  extras: {},
});

const pathOf = (style: MapPath['style'], hexes: readonly Hex[]): MapPath => ({
  kind: 'path',
  style,
  hexes,
  extras: {},
});

/** Adds the clubhouse, with its road. Over water, the road goes on as a pier. */
export function withClubhouse({ sheet, clubhouse, access }: BareLand): Sheet {
  const way = line(hexUnder(clubhouse), hexUnder(access))
    .slice(2)
    .filter((hex) => contains(sheet, hex));
  const shore = way.findIndex((hex) => terrainAt(sheet, hex) !== 'rough');
  const [road, pier] = shore < 0 ? [way, []] : [way.slice(0, shore + 1), way.slice(shore)];
  const straight = (style: MapPath['style'], hexes: readonly Hex[]): MapPath[] =>
    hexes.length > 1 ? [pathOf(style, [hexes[0], hexes[hexes.length - 1]])] : [];
  return addDecorations(sheet, [
    ...straight('road', road),
    ...straight('pier', pier),
    drawingOf('clubhouse', clubhouse),
    drawingOf('cart', plus(clubhouse, { x: 2.7, y: 0.7 })),
  ]);
}

const AFLOAT: readonly DrawingName[] = ['boat', 'trawler', 'rowboat', 'ducks'];
const ON_THE_SHORE: readonly DrawingName[] = ['lighthouse', 'boathouse', 'reeds'];
/** Two landmarks stand at least this many hexes apart. */
const LANDMARK_SPACING = 9;
const HOLES_PER_LANDMARK = 1.5;

/** Stands the theme's landmarks on ground that no hole needs, where a page shows them. Each gets a clearing. */
export function withLandmarks(land: Sheet, slots: readonly Slot[], theme: LandTheme, random: Random): Sheet {
  const outsideSlots = distanceToAny(slots.map(({ footprint }) => footprint));
  const isWet = (hex: Hex): boolean => terrainAt(land, hex) === 'water';
  const isShown = (hex: Hex): boolean =>
    framesOf(land).some((page) => disc(hex, 2).every((each) => contains(page, each)));
  const suits = (figure: DrawingName, hex: Hex): boolean => {
    const radius = Math.round(usualSizeOf(figure) / 2);
    if (AFLOAT.includes(figure)) return isWet(hex) && disc(hex, 1).filter(isWet).length > 5;
    if (outsideSlots(centerOf(hex)) < radius + 0.4 || disc(hex, radius).some(isWet)) return false;
    return !ON_THE_SHORE.includes(figure) || disc(hex, radius + 1).some(isWet);
  };
  const places = random.shuffle(hexesIn(land).filter((hex) => outsideSlots(centerOf(hex)) > 0));
  return theme.landmarks.slice(0, Math.ceil(slots.length / HOLES_PER_LANDMARK)).reduce((sheet, figure) => {
    const isApart = (hex: Hex): boolean =>
      (sheet.decorations ?? []).every(
        (each) => distance(each.kind === 'path' ? each.hexes[1] : each.hex, hex) >= LANDMARK_SPACING,
      );
    const place = places.find((hex) => isApart(hex) && suits(figure, hex) && isShown(hex));
    if (place === undefined) return sheet;
    const clearing = [{ ...centerOf(place), radius: usualSizeOf(figure) / 2 + 0.9 }];
    const level = paintHill(paintBand(sheet, clearing, 'rough', ['trees']), disc(place, 2), null);
    return addDecorations(level, [drawingOf(figure, centerOf(place), random.chance(0.5))]);
  }, land);
}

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

function pathsBetween(sheet: Sheet, from: Hex, to: Hex, isCovered: (hex: Hex) => boolean): Decoration[] {
  const costOf = (hex: Hex): number => (isCovered(hex) && hex !== to ? 9 : 0) + STEP_COSTS[terrainAt(sheet, hex)];
  const whole = cheapestWay(from, to, costOf, DEAREST_PATH) ?? [];
  const isWet = (hex: Hex): boolean => terrainAt(sheet, hex) === 'water';
  const isOutside = (hex: Hex): boolean => !isShortGrass(terrainAt(sheet, hex)) && !isCovered(hex);
  const trailOf = (leg: readonly Hex[]): MapPath[] => {
    const way = leg.slice(leg.findIndex(isOutside), leg.findLastIndex(isOutside) + 1);
    return way.length < 2
      ? []
      : [
          pathOf(
            'trail',
            way.filter((_, at) => at % 2 === 0 || at === way.length - 1),
          ),
        ];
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
