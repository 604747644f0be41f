/**
 * Keeps drawings from hiding a lie. Where the ground under one is all the same as around it, a player can tell.
 * Elsewhere each hex that it covers gets a peephole, through which its ground shows.
 */
import { WHITE } from '../../core/drawing/palette';
import { circle, hexagon } from '../../core/drawing/paths';
import { grouped, type Path, painted, type Shape } from '../../core/drawing/shapes';
import { inPolygon, minus, type Point, times, turned } from '../../core/geometry/plane';
import { patchesOf } from '../../core/hex/figures';
import { type Block, blockAround, contains, hexesIn } from '../../core/hex/grid';
import { DIRECTIONS, type Hex, neighbors } from '../../core/hex/hex';
import { blockUnder, centerOf, wedgeCenter } from '../../core/hex/positions';
import { type Sheet, type Tile, tileAt } from '../course/course';
import { type MapDrawing, pointOf } from '../course/decorations/decorations';
import { boxOfDecoration, hitTestFor } from '../course/decorations/lines';
import { isMixed, isShortGrass, sameWedges } from '../course/terrain';
import { ARTWORKS } from './clip-art';
import { ARTWORK_SIDE, pathOfPart } from './clip-art/clip-art';
import { drawPartOfGround, type GroundOptions } from './ground';
import { paintHills } from './symbols';

const RADIUS = 0.25;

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

/** A designer's own picture counts as covering all of its box. */
function coverOf(drawing: MapDrawing): (point: Point) => boolean {
  const { figure, size, turn, isMirrored } = drawing;
  const isInBox = hitTestFor(drawing);
  if (typeof figure !== 'string') return isInBox;
  const polygons = ARTWORKS[figure]
    .filter(({ kind }) => kind === 'body')
    .flatMap((part) => polygonsOf(pathOfPart(part)));
  return (point) => {
    const { x, y } = times(turned(minus(point, pointOf(drawing)), -turn), ARTWORK_SIDE / size);
    return isInBox(point) && polygons.some((polygon) => inPolygon(polygon, { x: isMirrored ? -x : x, y }));
  };
}

function hiddenBy(drawings: readonly MapDrawing[], sheet: Sheet): Set<Hex> {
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

/** Whose ground it is matters only on short grass. */
const playsAlike = (a: Tile, b: Tile): boolean =>
  sameWedges(a.wedges, b.wedges) && (a.area === b.area || !isShortGrass(a.wedges[0]));

function isPlain(sheet: Sheet, patch: readonly Hex[], hidden: ReadonlySet<Hex>): boolean {
  const first = tileAt(sheet, patch[0]) as Tile;
  const around = patch.flatMap(neighbors).filter((hex) => !hidden.has(hex) && tileAt(sheet, hex));
  const isAlike = (hex: Hex): boolean => playsAlike(first, tileAt(sheet, hex) as Tile);
  return !isMixed(first.wedges) && around.length > 0 && [...patch, ...around].every(isAlike);
}

/** Returns the hexes that drawings hide, and those of them that need a peephole, in connected groups. */
export function hiddenHexes(sheet: Sheet, drawings: readonly MapDrawing[]): { all: Hex[]; inDoubt: Hex[][] } {
  const hidden = hiddenBy(drawings, sheet);
  const patches = patchesOf(hidden, (hex) => hidden.has(hex));
  return { all: [...hidden], inDoubt: patches.filter((patch) => !isPlain(sheet, patch, hidden)) };
}

/** The grid and the slopes go over a drawing too, so that hexes can be counted across it. */
export function drawPeepholes(
  sheet: Sheet,
  drawings: readonly MapDrawing[],
  block: Block,
  options: GroundOptions,
): Shape[] {
  const { palette, hasGrid = true } = options;
  const { all, inDoubt } = hiddenHexes(sheet, drawings);
  const inView = (hexes: readonly Hex[]): Hex[] => hexes.filter((hex) => contains(block, hex));
  const patches = inDoubt.map(inView).filter((patch) => patch.length > 0);
  const holes = patches.flatMap((patch) => {
    const rims = patch.flatMap((hex) => circle(centerOf(hex), RADIUS));
    return [
      painted(rims, { fill: WHITE }),
      grouped(drawPartOfGround(sheet, blockAround(patch), options), { mask: rims }),
      painted(rims, { stroke: palette.ink, width: 0.025 }),
    ];
  });
  return [
    painted(hasGrid ? inView(all).flatMap((hex) => hexagon(centerOf(hex))) : [], palette.grid),
    ...holes,
    ...paintHills(inView(all), (hex) => (tileAt(sheet, hex) as Tile).hill, palette),
  ];
}
