/** Keeps the ground readable where a drawing stands on it. */

import { difference } from 'es-toolkit';
import { WHITE } from '../../core/drawing/palette';
import { hexagon } from '../../core/drawing/paths';
import { grouped, type Path, painted, type Shape } from '../../core/drawing/shapes';
import { inPolygon, minus, type Point, times, turned } from '../../core/geometry/plane';
import { disc, patchesOf } from '../../core/hex/figures';
import { type Block, blockAround, contains, growBlock, hexesIn } from '../../core/hex/grid';
import { DIRECTIONS, type Hex, neighbors } from '../../core/hex/hex';
import { blockUnder, centerOf, wedgeCenter } from '../../core/hex/positions';
import { connectedGroups, groupBy } from '../../core/lists';
import { lowest } from '../../core/numbers';
import type { Sheet } from '../course/course';
import { type MapDrawing, pointOf } from '../course/decorations/decorations';
import { boxOfDecoration, hitTestFor } from '../course/decorations/lines';
import { ARTWORKS } from './clip-art';
import { ARTWORK_SIDE, pathOfPart } from './clip-art/clip-art';
import type { GroundOptions } from './ground';
import { drawHillArrows } from './hills';
import { type ShownLie, shownGround } from './lies';
import { outlineOfHexes } from './outlines';
import { LINE_REACH } from './regions/regions';
import { drawEdges } from './surfaces';
import { drawSymbols } from './symbols';
import { drawWoods } from './woods';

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

/**
 * Returns the hexes of a hidden patch whose ground has to show through. A player takes the patch for its commonest terrain,
 * but only as far as that goes on beside the drawing.
 */
function inDoubt(patch: readonly Hex[], lies: ReadonlyMap<Hex, ShownLie>): Hex[] {
  const hidden = new Set(patch);
  const alike = (hex: Hex): Hex[] => neighbors(hex).filter((other) => lies.get(other) === lies.get(hex));
  const commonest = lowest([...groupBy(patch, (hex) => lies.get(hex)).values()], ({ length }) => -length);
  const plain = connectedGroups(commonest, alike).filter((group) =>
    group.flatMap(alike).some((hex) => !hidden.has(hex)),
  );
  return difference(patch, plain.flat());
}

/** Ground in doubt shows through a drawing this strongly. */
const SHOW_THROUGH = 0.6;

function drawOverPatch(sheet: Sheet, patch: readonly Hex[], options: GroundOptions): Shape[] {
  const { palette, difficulty, hasGrid = true } = options;
  const ground = shownGround(sheet, growBlock(blockAround(patch), LINE_REACH, sheet), difficulty);
  const { lies, regions } = ground;
  const doubtful = inDoubt(patch, lies);
  const veils = regions.flatMap(({ kind, outline }) => {
    const hexes = doubtful.filter((hex) => lies.get(hex) === kind);
    if (hexes.length === 0) return [];
    const tint = painted(outline, { fill: palette.terrain[kind].tint ?? WHITE, opacity: SHOW_THROUGH });
    const reach = outlineOfHexes(hexes.flatMap((hex) => disc(hex, 1)));
    return grouped([tint, ...drawSymbols(kind, hexes, lies, palette)], { mask: reach });
  });
  const around = outlineOfHexes(patch.flatMap((hex) => disc(hex, 1)));
  return [
    ...veils,
    ...drawWoods(doubtful, lies, palette),
    grouped(drawEdges(ground, palette), { mask: around }),
    painted(hasGrid ? patch.flatMap((hex) => hexagon(centerOf(hex))) : [], palette.grid),
    ...drawHillArrows(sheet, patch, lies, palette),
  ];
}

/** The grid, the terrain's lines and the arrows run on over what drawings hide, and ground in doubt shows through. */
export function drawGroundOverDrawings(
  sheet: Sheet,
  drawings: readonly MapDrawing[],
  block: Block,
  options: GroundOptions,
): Shape[] {
  const hidden = hiddenBy(drawings, sheet);
  return patchesOf(hidden, (hex) => hidden.has(hex))
    .filter((patch) => patch.some((hex) => contains(block, hex)))
    .flatMap((patch) => drawOverPatch(sheet, patch, options));
}
