import { cached } from '../../core/cache';
import type { Path } from '../../core/drawing/shapes';
import { inPolygon, minus, type Point, times, turned } from '../../core/geometry/plane';
import { hexesIn } from '../../core/hex/grid';
import { DIRECTIONS, type Hex } from '../../core/hex/hex';
import { blockUnder, centerOf, wedgeCenter } from '../../core/hex/positions';
import type { Sheet } from '../course/course';
import { type MapDrawing, pointOf } from '../course/decorations/decorations';
import { boxOfDecoration, hitTestFor } from '../course/decorations/lines';
import { ARTWORKS } from './clip-art';
import { ARTWORK_SIDE, type ClipArt, pathOfPart } from './clip-art/clip-art';

/** A hex is hidden if so many of seven points in it are: its middle, and that of each wedge. */
const HIDING_POINTS = 5;

/** A curve's handles stand in for it. */
function polygonsOf(path: Path): Point[][] {
  const polygons: Point[][] = [];
  for (const [verb, ...numbers] of path) {
    if (verb === 'M') polygons.push([]);
    for (let index = 0; index < numbers.length; index += 2)
      polygons.at(-1)?.push({ x: numbers[index], y: numbers[index + 1] });
  }
  return polygons;
}

const bodiesOf = cached((artwork: ClipArt): Point[][] =>
  artwork.filter(({ kind }) => kind === 'body').flatMap((part) => polygonsOf(pathOfPart(part))),
);

/** A designer's own picture counts as covering all of its box. */
function coverOf(drawing: MapDrawing): (point: Point) => boolean {
  const { figure, size, turn, isMirrored } = drawing;
  const isInBox = hitTestFor(drawing);
  if (typeof figure !== 'string') return isInBox;
  const polygons = bodiesOf(ARTWORKS[figure]);
  return (point) => {
    const { x, y } = times(turned(minus(point, pointOf(drawing)), -turn), ARTWORK_SIDE / size);
    return isInBox(point) && polygons.some((polygon) => inPolygon(polygon, { x: isMirrored ? -x : x, y }));
  };
}

export function hiddenBy(drawings: readonly MapDrawing[], sheet: Sheet): Set<Hex> {
  const covered = new Map<Hex, Set<number>>();
  for (const drawing of drawings) {
    const covers = coverOf(drawing);
    for (const hex of hexesIn(blockUnder(boxOfDecoration(drawing), sheet))) {
      const known = covered.get(hex) ?? new Set();
      for (const [index, point] of [centerOf(hex), ...DIRECTIONS.map((wedge) => wedgeCenter(hex, wedge))].entries())
        if (!known.has(index) && covers(point)) known.add(index);
      covered.set(hex, known);
    }
  }
  return new Set([...covered].filter(([, points]) => points.size >= HIDING_POINTS).map(([hex]) => hex));
}
