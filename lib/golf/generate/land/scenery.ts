/** Puts a clubhouse and a few landmarks on a landscape. The rules never look at these. */

import type { Random } from '../../../core/dice/random';
import { type Point, plus } from '../../../core/geometry/plane';
import { disc, line } from '../../../core/hex/figures';
import { contains, hexesIn } from '../../../core/hex/grid';
import { distance, type Hex } from '../../../core/hex/hex';
import { centerOf, hexUnder } from '../../../core/hex/positions';
import { type Sheet, terrainAt } from '../../course/course';
import { type MapDrawing, type MapPath, spotAt, usualSizeOf } from '../../course/decorations/decorations';
import type { DrawingName } from '../../course/decorations/drawing-names';
import { addDecorations } from '../../edit/decorations';
import { framesOf } from '../../edit/frames';
import { paintHill } from '../../edit/paint';
import { paintBand } from '../../edit/paint-shapes';
import { distanceToAny } from '../../shaping/bands';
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

export const pathOf = (style: MapPath['style'], hexes: readonly Hex[]): MapPath => ({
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
