/** Adds what members know a hole by, and no shot depends on: its neighbors, roads, paths and buildings, and north. */

import { LIMITS } from '../../../core/file/limits';
import { piecesWithin } from '../../../core/geometry/clipping';
import { lengthOfLine, straightened } from '../../../core/geometry/lines';
import { boxAround, cornersOf, gap, inset, longerSideOf, middleOf, type Point } from '../../../core/geometry/plane';
import { disc } from '../../../core/hex/figures';
import { contains } from '../../../core/hex/grid';
import type { Hex } from '../../../core/hex/hex';
import { boxOfBlock, centerOf, hexUnder } from '../../../core/hex/positions';
import { hexesCoveredBy } from '../../../core/hex/wedges';
import { clamp, lowest, toTenths } from '../../../core/numbers';
import { hasShortGrass, type Sheet, terrainAt } from '../../course/course';
import { lengthOfPath, type MapDrawing, type MapPath, pointOf, spotAt } from '../../course/decorations/decorations';
import { DRAWING_SIZES, type DrawingName } from '../../course/decorations/drawing-names';
import { addDecorations, plainAngle } from '../../edit/decorations';
import { updateTiles } from '../../edit/paint';
import { type Feature, isArea } from '../features';
import { joinedEndToEnd } from '../rings';
import type { HoleView } from './view';

/** These sizes are in hexes. */
const SHORTEST_PATH = 2;
const COMPASS = { size: 2.3, fromEdge: 1.9 };
const MOST_BUILDINGS = 14;

/** The grass of other holes plays as rough, and shows pale. */
function withNeighbors(sheet: Sheet, view: HoleView): Sheet {
  const { green, fairways } = view.land.grassOf(view.placement.hole);
  const wedges = view
    .all('fairway', 'green', 'tee', 'lawn')
    .filter(({ feature }) => isArea(feature) && feature !== green && fairways.get(feature)?.length !== 0)
    .flatMap((shown) => view.wedgesUnder(shown));
  const covered = hexesCoveredBy(new Set(wedges), 3);
  const free = covered.filter((hex) => terrainAt(sheet, hex) === 'rough' && !hasShortGrass(sheet, hex));
  return updateTiles(sheet, free, (tile) => ({ ...tile, isFaded: true }));
}

const PATH_STYLES = { road: 'road', railway: 'railway', path: 'trail' } as const;

function pathsIn(view: HoleView, kind: keyof typeof PATH_STYLES): MapPath[] {
  const box = inset(boxOfBlock(view.block), 0.55);
  return joinedEndToEnd(view.all(kind).flatMap(({ feature, paths }) => (isArea(feature) ? [] : paths)))
    .flatMap((line) => piecesWithin(line, box))
    .filter((piece) => lengthOfLine(piece) >= SHORTEST_PATH)
    .map((piece) => straightened(piece, 0.4).map(hexUnder))
    .map((hexes) => hexes.filter((hex, index) => hex !== hexes[index - 1] && contains(view.block, hex)))
    .filter(
      (hexes) => hexes.length > 1 && hexes.length <= LIMITS.pathCorners && lengthOfPath(hexes) <= LIMITS.pathLength,
    )
    .map((hexes) => ({ kind: 'path', style: PATH_STYLES[kind], hexes, extras: {} }));
}

const FIGURES: readonly (readonly [buildings: RegExp, DrawingName])[] = [
  [/church|chapel|cathedral/, 'church'],
  [/hotel/, 'hotel'],
  [/barn|farm_aux|stable|shed|garage|warehouse|industrial/, 'barn'],
  [/apartments|terrace/, 'townhouses'],
  [/cabin|hut|bungalow/, 'cottage'],
];

const figureOf = ({ kind, tags }: Feature): DrawingName =>
  kind === 'clubhouse' ? kind : (FIGURES.find(([buildings]) => buildings.test(tags.building))?.[1] ?? 'house');

const drawingAt = (at: Point, figure: DrawingName, size: number, turn = 0): MapDrawing => ({
  kind: 'drawing',
  figure,
  ...spotAt(at),
  size: toTenths(size),
  turn,
  isMirrored: false,
  extras: {},
});

const hasRoom = (drawing: MapDrawing, others: readonly MapDrawing[]): boolean =>
  others.every((other) => gap(pointOf(other), pointOf(drawing)) >= 0.45 * (other.size + drawing.size));

const mustStayInView = (sheet: Sheet, hex: Hex): boolean =>
  hasShortGrass(sheet, hex) || ['sand', 'water'].includes(terrainAt(sheet, hex));

/** The clubhouse has the first claim to its place, and then the larger buildings. */
function buildingsIn(sheet: Sheet, view: HoleView): MapDrawing[] {
  const candidates = view.all('clubhouse', 'building').map(({ feature, paths }) => {
    const [box, figure] = [boxAround(paths.flat()), figureOf(feature)];
    const usual = DRAWING_SIZES[figure];
    return drawingAt(
      middleOf(box),
      figure,
      figure === 'clubhouse' ? usual : clamp(longerSideOf(box), 0.6 * usual, usual),
    );
  });
  const rank = ({ figure, size }: MapDrawing): number => (figure === 'clubhouse' ? 100 : size);
  const standing: MapDrawing[] = [];
  for (const each of candidates.sort((a, b) => rank(b) - rank(a))) {
    if (standing.length === MOST_BUILDINGS) break;
    if (contains(sheet, each.hex) && !mustStayInView(sheet, each.hex) && hasRoom(each, standing)) standing.push(each);
  }
  return standing;
}

/** The compass stands in the emptiest corner. */
function compassOn(sheet: Sheet, { placement }: HoleView, others: readonly MapDrawing[]): MapDrawing {
  const compasses = cornersOf(inset(boxOfBlock(sheet), COMPASS.fromEdge)).map((corner) =>
    drawingAt(centerOf(hexUnder(corner)), 'compass', COMPASS.size, plainAngle(Math.round(placement.north))),
  );
  const clutter = (hex: Hex): number => (mustStayInView(sheet, hex) ? 3 : Number(terrainAt(sheet, hex) === 'trees'));
  return lowest(compasses, (compass) =>
    disc(compass.hex, 1).reduce((total, hex) => total + clutter(hex), hasRoom(compass, others) ? 0 : 30),
  );
}

export function withScenery(sheet: Sheet, view: HoleView): Sheet {
  const paths = (['path', 'railway', 'road'] as const).flatMap((kind) => pathsIn(view, kind));
  const buildings = buildingsIn(sheet, view);
  return addDecorations(withNeighbors(sheet, view), [...paths, ...buildings, compassOn(sheet, view, buildings)]);
}
