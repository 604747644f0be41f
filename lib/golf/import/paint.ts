/** Paints the real ground along a hole onto its lane. */

import { lengthOfLine, nearestLine, pointAlong } from '../../core/geometry/lines';
import { between, gap, inset, type Point, shareAlong } from '../../core/geometry/plane';
import { allHexes, blockAround } from '../../core/hex/grid';
import { DIRECTIONS, turn } from '../../core/hex/hex';
import { boxOfBlock, hexUnder, wedgeCenter } from '../../core/hex/positions';
import { clamp, nearest } from '../../core/numbers';
import { type Sheet, tileAt } from '../course/course';
import { isShortGrass, type Terrain } from '../course/terrain';
import { layCup, layTees, paintFairway } from '../edit/fairway';
import { paintWedge, updateTiles } from '../edit/paint';
import { type Figure, paintFigure, ribbon } from '../edit/shaping';
import { centerOfFeature, covers, type Feature, type Kind, movedFeature, ofKind } from './features';
import type { Lane } from './lanes';
import { overlaps } from './sites';

/** A true-to-scale fairway would be two hexes wide, and a green smaller than one gust of wind. */
export const WIDENING = 1.9;

/** Within the first distance of the cup everything is enlarged; by the second, only across the hole. */
const AROUND_CUP = [3.2, 9];

const LEAST_GREEN_RADIUS = 1.7;
const LONGEST_WITHOUT_FAIRWAY = 13;

/** From the bottom up, with how far a line or a point reaches, and how far an area does. */
const LAYERS: readonly (readonly [Kind, Terrain, lineReach: number, areaReach: number])[] = [
  ['trees', 'trees', 0.36, 0],
  ['rough', 'rough', 0, 0],
  ['fairway', 'fairway', 0.9, 0.18],
  ['water', 'water', 0.3, 0],
  ['green', 'green', 0, 0.12],
  ['sand', 'sand', 0.3, 0.12],
];

function nearestOn(line: readonly Point[], point: Point): Point {
  const feet = line.slice(1).map((to, index) => between(line[index], to, shareAlong(line[index], to, point)));
  return nearest(feet, (foot) => gap(foot, point)) as Point;
}

/** The place at true scale that a point of the widened lane shows. */
function sourceOf(line: readonly Point[], point: Point): Point {
  const cup = line[line.length - 1];
  const [across, radial] = [nearestOn(line, point), cup].map((anchor) => between(anchor, point, 1 / WIDENING));
  const fade = Math.min(AROUND_CUP[1], Math.max(AROUND_CUP[0] + 2, lengthOfLine(line)));
  return between(radial, across, clamp((gap(point, cup) - AROUND_CUP[0]) / (fade - AROUND_CUP[0]), 0, 1));
}

/** `others` are the lines of all the course's other holes, in meters. Returns whether a fairway had to be made up. */
export function paintLane(
  before: Sheet,
  index: number,
  { hole, line, place }: Lane,
  features: readonly Feature[],
  others: readonly (readonly Point[])[],
): { sheet: Sheet; madeFairway: boolean } {
  const hexes = allHexes(before).filter((hex) => tileAt(before, hex)?.area === index);
  const wedges = hexes
    .flatMap((hex) => DIRECTIONS.map((wedge) => ({ hex, wedge, at: wedgeCenter(hex, wedge) })))
    .map((each) => ({ ...each, source: sourceOf(line, each.at) }));
  const keyOf = ({ x, y }: Point): number => Math.round(x * 16) * 4096 + Math.round(y * 16);
  const box = boxOfBlock(blockAround(hexes));
  const nearby = features
    .map((feature) => (feature.kind === 'green' && feature !== hole.green ? null : movedFeature(feature, place)))
    .flatMap((feature) => (feature && overlaps(feature.box, inset(box, -1)) ? feature : []));
  const lines = [line, ...others.map((other) => other.map(place))].map((each) => ({ line: each }));

  let sheet = before;
  for (const [kind, terrain, lineReach, areaReach] of LAYERS) {
    const shapes = ofKind(nearby, kind);
    const inside = wedges.filter(
      ({ source }) =>
        shapes.some((shape) => covers(shape, source, shape.isArea ? areaReach : lineReach)) &&
        (kind !== 'fairway' || nearestLine(lines, source) === lines[0]),
    );
    const keys = new Set(inside.map(({ at }) => keyOf(at)));
    const figure: Figure = { box, contains: (point) => keys.has(keyOf(point)) };
    sheet = paintFigure(sheet, figure, terrain);
  }
  const length = lengthOfLine(line);
  const isOnGrass = (share: number): boolean =>
    tileAt(sheet, hexUnder(pointAlong(line, share * length)))?.wedges.some(isShortGrass) ?? false;
  const madeFairway = length > LONGEST_WITHOUT_FAIRWAY && ![0.4, 0.5, 0.6, 0.7].some(isOnGrass);
  if (madeFairway) sheet = paintFairway(sheet, line);
  const cup = line[line.length - 1];
  sheet = paintFigure(
    sheet,
    ribbon([{ ...cup, radius: hole.green?.isArea ? LEAST_GREEN_RADIUS : LEAST_GREEN_RADIUS + 0.5 }]),
    'green',
    ['rough', 'fairway', 'trees', 'water'],
  );

  // Smoothing an edge must not wipe out a small bunker.
  for (const bunker of ofKind(nearby, 'sand').map(centerOfFeature)) {
    const spot = nearest(wedges, ({ source }) => gap(source, bunker), 0.25);
    if (spot && !tileAt(sheet, spot.hex)?.wedges.includes('sand'))
      sheet = paintWedge(paintWedge(sheet, spot.hex, spot.wedge, 'sand'), spot.hex, turn(spot.wedge, 1), 'sand');
  }
  const finished = layCup(layTees(sheet, index, hexUnder(line[0]), pointAlong(line, 5)), index, hexUnder(cup));
  return {
    sheet: updateTiles(finished, [...finished.holes[index].tees, hexUnder(cup)], (tile) => ({ ...tile, area: index })),
    madeFairway,
  };
}
