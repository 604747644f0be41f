import { arrow } from '../../core/drawing/paths';
import { grouped, type Paint, painted, type Shape, stamped } from '../../core/drawing/shapes';
import { type Point, polar } from '../../core/geometry/plane';
import { DIRECTIONS, type Direction, type Hex, neighbors } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { groupBy } from '../../core/lists';
import { type Sheet, type Tile, tileAt } from '../course/course';
import { isOpenGround } from '../course/terrain';
import type { ShownLie } from './lies';
import type { MapPalette } from './palette';
import { type Region, regionsOf } from './regions/regions';

/** Returns those of some hexes on which a ball rolls, with its direction. No ball rolls in a hazard. */
function slopesOn(sheet: Sheet, hexes: Iterable<Hex>, lies: ReadonlyMap<Hex, ShownLie>): Map<Hex, Direction> {
  const slopes = new Map<Hex, Direction>();
  for (const hex of hexes) {
    const { hill } = tileAt(sheet, hex) as Tile;
    if (hill === null) continue;
    const lie = lies.get(hex) as ShownLie;
    if (lie === 'faded' || isOpenGround(lie)) slopes.set(hex, hill);
  }
  return slopes;
}

/** Each layer of shade reaches this far down from the crest. */
const SHADE_DEPTHS = [0.2, 0.42, 0.7, 1.05];
const SHADE_OPACITY = 0.085;
/** The crest and the contour lines lie this far down, and are this many times as wide as a symbol's lines. */
const CONTOURS = [
  [0.04, 1.5],
  [0.2, 0.8],
  [0.42, 0.6],
];

/** Each stroke is the slope's border, moved downhill. Of that, only what was the crest still lies on the slope. */
function paintSlope({ kind, outline, border }: Region<Direction>, palette: MapPalette): Shape {
  const below = (depth: number, paint: Paint): Shape => grouped([painted(border, paint)], polar(depth, kind * 60));
  const shade = SHADE_DEPTHS.map((depth) =>
    below(depth / 2, { stroke: palette.shade, width: depth, opacity: SHADE_OPACITY }),
  );
  const contours = CONTOURS.map(([depth, pen]) =>
    below(depth, { stroke: palette.hill, width: pen * palette.symbolWidth, opacity: palette.shade ? 0.5 : undefined }),
  );
  return grouped([...shade, ...contours], { mask: outline });
}

export function drawSlopes(sheet: Sheet, lies: ReadonlyMap<Hex, ShownLie>, palette: MapPalette): Shape[] {
  const slopes = slopesOn(sheet, lies.keys(), lies);
  // Only the hexes around the slopes are needed to give them an outline.
  const flat = [...slopes.keys()].flatMap(neighbors).filter((hex) => lies.has(hex));
  const kinds = new Map<Hex, Direction | 'flat'>([...flat.map((hex) => [hex, 'flat'] as const), ...slopes]);
  return regionsOf<Direction | 'flat'>(kinds, [...DIRECTIONS, 'flat']).flatMap(({ kind, ...lines }) =>
    kind === 'flat' ? [] : paintSlope({ kind, ...lines }, palette),
  );
}

export const paintHillArrows = (direction: Direction, at: readonly Point[], palette: MapPalette): Shape =>
  stamped(arrow(polar(0.06, direction * 60), direction * 60, 0.54, 0.25), at, {
    ...palette.boundary,
    stroke: palette.hill,
  });

export function drawHillArrows(
  sheet: Sheet,
  hexes: readonly Hex[],
  lies: ReadonlyMap<Hex, ShownLie>,
  palette: MapPalette,
): Shape[] {
  const slopes = slopesOn(sheet, hexes, lies);
  return [...groupBy(slopes.keys(), (hex) => slopes.get(hex) as Direction)].map(([direction, some]) =>
    paintHillArrows(direction, some.map(centerOf), palette),
  );
}
