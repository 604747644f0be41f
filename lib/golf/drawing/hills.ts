/** Hills as slopes: shade that fades from the crest down, and an arrow among hachures on each hex. */

import { polygon, polyline } from '../../core/drawing/paths';
import { grouped, type Path, painted, type Shape, stamped } from '../../core/drawing/shapes';
import { type Point, polar, turned } from '../../core/geometry/plane';
import { DIRECTIONS, type Direction, type Hex, neighbors } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { groupBy } from '../../core/lists';
import { ownersOf, type Sheet, type Tile, teesOf, tileAt } from '../course/course';
import { isOpenGround } from '../course/terrain';
import type { ShownLie } from './lies';
import type { MapPalette } from './palette';
import { regionsOf } from './regions/regions';

/** Returns those of some hexes on which a ball rolls, with its direction. No ball rolls in a hazard, unless a tee is there. */
function slopesOn(sheet: Sheet, hexes: Iterable<Hex>, lies: ReadonlyMap<Hex, ShownLie>): Map<Hex, Direction> {
  const slopes = new Map<Hex, Direction>();
  const isTee = (hex: Hex): boolean => ownersOf(sheet).some((owner) => teesOf(sheet, owner).includes(hex));
  for (const hex of hexes) {
    const { hill } = tileAt(sheet, hex) as Tile;
    if (hill === null) continue;
    const lie = lies.get(hex) as ShownLie;
    if (lie === 'faded' || isOpenGround(lie) || isTee(hex)) slopes.set(hex, hill);
  }
  return slopes;
}

/** The shade is laid on once for each of these, drawn back that far from the foot of the slope. */
const SHADE_STEPS = [0, 0.22, 0.44, 0.66];
const SHADE_OPACITY = 0.075;

export function drawSlopes(sheet: Sheet, lies: ReadonlyMap<Hex, ShownLie>, palette: MapPalette): Shape[] {
  if (palette.style === 'ink-saver') return [];
  const slopes = slopesOn(sheet, lies.keys(), lies);
  const flat = [...slopes.keys()].flatMap(neighbors).filter((hex) => lies.has(hex));
  const kinds = new Map<Hex, Direction | 'flat'>([...flat.map((hex) => [hex, 'flat'] as const), ...slopes]);
  return regionsOf<Direction | 'flat'>(kinds, [...DIRECTIONS, 'flat']).flatMap(({ kind, outline }) => {
    if (kind === 'flat') return [];
    const shade = painted(outline, { fill: palette.hill, opacity: SHADE_OPACITY });
    return grouped(
      SHADE_STEPS.map((back) => grouped([shade], polar(-back, kind * 60))),
      { mask: outline },
    );
  });
}

/** A hachure is wide at the crest, and runs out downhill. These all fall to the north. */
const hachure = (x: number, top: number, foot: number): Point[] => [
  { x: x - 0.034, y: top },
  { x: x + 0.034, y: top },
  { x, y: foot },
];
const HACHURES = [
  hachure(-0.3, 0.3, -0.06),
  hachure(-0.16, 0.42, 0.04),
  hachure(0.16, 0.42, 0.04),
  hachure(0.3, 0.3, -0.06),
];
const ARROW: Point[][] = [
  [
    { x: 0, y: 0.4 },
    { x: 0, y: -0.3 },
  ],
  [
    { x: -0.17, y: -0.1 },
    { x: 0, y: -0.3 },
    { x: 0.17, y: -0.1 },
  ],
];

export function paintHillArrows(direction: Direction, at: readonly Point[], palette: MapPalette): Shape[] {
  const downhill = (line: readonly Point[]): Point[] => line.map((point) => turned(point, direction * 60));
  const arrow: Path = ARROW.map(downhill).flatMap(polyline);
  return [
    stamped(HACHURES.map(downhill).flatMap(polygon), at, {
      fill: palette.hill,
      opacity: palette.style === 'color' ? 0.5 : undefined,
    }),
    stamped(arrow, at, { stroke: palette.hill, width: palette.boundary.width }),
  ];
}

export function drawHillArrows(
  sheet: Sheet,
  hexes: readonly Hex[],
  lies: ReadonlyMap<Hex, ShownLie>,
  palette: MapPalette,
): Shape[] {
  const slopes = slopesOn(sheet, hexes, lies);
  return [...groupBy(slopes.keys(), (hex) => slopes.get(hex) as Direction)].flatMap(([direction, some]) =>
    paintHillArrows(direction, some.map(centerOf), palette),
  );
}
