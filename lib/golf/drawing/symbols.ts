/** The mark that each terrain carries beside its tint, so that a map reads without color. */

import { WHITE } from '../../core/drawing/palette';
import { bend, circle, moved, ORIGIN, point, polyline, segment } from '../../core/drawing/paths';
import { type Path, type Segment, type Shape, stamped } from '../../core/drawing/shapes';
import { between, type Point, plus, polar, times } from '../../core/geometry/plane';
import { colOf, DIRECTIONS, type Direction, type Hex, rowOf, turn } from '../../core/hex/hex';
import { CORNERS, centerOf, wedgeCenter } from '../../core/hex/positions';
import { groupBy } from '../../core/lists';
import { isMixed, type Terrain, terrainOf, type Wedges } from '../course/terrain';
import { type Ground, type Run, runsOf } from './outlines';
import type { MapPalette } from './palette';

/** Each variant is turned a little, so that no two trees side by side look stamped. */
function crown(variant: number): Path {
  const lobes = 6 + (variant % 3);
  const angle = (index: number): number => variant * 23 + (index * 360) / lobes;
  const notch = (index: number): Point => polar(0.32, angle(index));
  const curves = Array.from({ length: lobes }, (_, index) =>
    bend(notch(index), polar(index % 2 ? 0.5 : 0.55, angle(index + 0.5)), notch(index + 1)),
  );
  return [['M', notch(0).x, notch(0).y], ...curves, ['Z']];
}

const wave = (x: number, y: number): Segment[] => [
  ['M', x - 0.2, y],
  ['C', x - 0.06, y - 0.19, x + 0.06, y + 0.19, x + 0.2, y],
];

const grains = (variant: number): Path =>
  [ORIGIN, ...[0, 1, 2, 3, 4].map((index) => polar(index % 2 ? 0.29 : 0.24, variant * 24 + index * 72))].flatMap(
    ({ x, y }) => segment(x, y, x + 0.006, y),
  );

const TUFT = [...segment(-0.06, 0.09, -0.13, -0.04), ...segment(0, 0.09, 0, -0.1), ...segment(0.06, 0.09, 0.13, -0.04)];

/** Two strokes from side to side, which join those of the next hexes into one hatching. */
const HATCHING = [-1, 1].flatMap((side) =>
  polyline([between(CORNERS[1], CORNERS[1 + side], 0.5), between(CORNERS[4], CORNERS[4 - side], 0.5)]),
);

const VARIANTS = [0, 1, 2];

const MOWER_MARKS = [-0.24, 0, 0.24].flatMap((offset) => {
  const [middle, half] = [polar(offset, 135), Math.sqrt(0.44 ** 2 - offset ** 2)];
  return polyline([plus(middle, polar(half, 45)), plus(middle, polar(-half, 45))]);
});

const CROSSES = [ORIGIN, ...DIRECTIONS.map((way) => polar(0.33, way * 60 + 30))].flatMap(({ x, y }) => [
  ...segment(x - 0.085, y, x + 0.085, y),
  ...segment(x, y - 0.085, x, y + 0.085),
]);

/** The variants of each, to fit a hex around the origin. */
const SYMBOLS: Record<Terrain, readonly Path[]> = {
  green: [CROSSES],
  fairway: [MOWER_MARKS],
  rough: VARIANTS.map((variant) => moved(TUFT, polar(variant * 0.07, variant * 140))),
  sand: VARIANTS.map(grains),
  trees: VARIANTS.map(crown),
  water: [-0.06, 0.06].map((shift) => [...wave(shift, -0.13), ...wave(-shift, 0.14)]),
  out: [HATCHING],
};

/** Times the usual pen. Grains of sand are the round ends of very short lines, and short grass should draw the eye. */
const PENS: Partial<Record<Terrain, number>> = { sand: 2.2, fairway: 1.3, green: 1.3 };

/** By the number of wedges in a run. */
const SCALES = [0, 0.36, 0.52, 0.64, 0.76, 0.86, 1];

/** Plain rough is the quietest thing on the page: one hex in this many has a tuft. */
const TUFT_RARITY = 7;

export interface Mark {
  readonly terrain: Terrain;
  readonly at: Point;
  readonly variant: number;
  readonly scale: number;
}

/** Looks random, and is the same for a hex however the map is cut into parts. */
function scatterOf(hex: Hex): number {
  const mixed = Math.imul(colOf(hex) + 1, 0x9e3779b1) ^ Math.imul(rowOf(hex) + 1, 0x85ebca77);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 12;
}

function middleOfRun(hex: Hex, { start, length }: Run): Point {
  if (length === 6) return centerOf(hex);
  const centers = Array.from({ length }, (_, index) => wedgeCenter(hex, turn(start, index)));
  return times(centers.reduce(plus), 1 / length);
}

export type HillAt = (hex: Hex) => Direction | null;

/** Rough on a hill always has its tuft, behind the arrows. */
export function marksOn(hexes: readonly Hex[], ground: Ground, hillAt: HillAt): Mark[] {
  return hexes.flatMap((hex) =>
    runsOf(ground.get(hex) ?? []).flatMap((run): Mark[] => {
      const { terrain, length } = run;
      const [scatter, hill] = [scatterOf(hex), hillAt(hex)];
      if (terrain === 'rough' && length === 6 && hill !== null)
        return [{ terrain, at: plus(centerOf(hex), polar(-0.25, hill * 60)), variant: 0, scale: 1.15 }];
      if (terrain === 'rough' && (length < 6 || scatter % TUFT_RARITY > 0)) return [];
      return [
        { terrain, at: middleOfRun(hex, run), variant: scatter % SYMBOLS[terrain].length, scale: SCALES[length] },
      ];
    }),
  );
}

function paintTrees(path: Path, at: readonly Point[], { variant, scale }: Mark, palette: MapPalette): Shape[] {
  const { crowns, light, shadow, size } = palette.tree;
  const outline = { stroke: palette.terrain.trees.symbol, width: palette.tree.lineWidth };
  const lit = moved(path, point(-0.08 * scale, -0.1 * scale), 0.5);
  return [
    ...(shadow ? [stamped(circle(point(0.06 * scale, 0.07 * scale), 0.41 * scale), at, { fill: shadow })] : []),
    stamped(moved(path, ORIGIN, size), at, { ...outline, fill: crowns[variant % crowns.length] }),
    ...(light ? [stamped(lit, at, { fill: light })] : []),
  ];
}

export function paintMarks(marks: readonly Mark[], palette: MapPalette): Shape[] {
  const kinds = groupBy(marks, ({ terrain, variant, scale }) => `${terrain} ${variant} ${scale}`);
  return [...kinds.values()].flatMap((alike) => {
    const [{ terrain, variant, scale }] = alike;
    const { symbol } = palette.terrain[terrain];
    const path = moved(SYMBOLS[terrain][variant], ORIGIN, scale);
    const at = alike.map((mark) => mark.at);
    if (terrain === 'trees') return paintTrees(path, at, alike[0], palette);
    return symbol ? stamped(path, at, { stroke: symbol, width: (PENS[terrain] ?? 1) * palette.symbolWidth }) : [];
  });
}

/** Two chevrons that point downhill. They keep to the lower half of the hex, so that its ground still shows. */
const chevrons = (direction: Direction): Path =>
  [0.16, 0.35].flatMap((ahead) => {
    const tip = polar(ahead, direction * 60);
    return polyline([plus(tip, polar(0.25, direction * 60 - 128)), tip, plus(tip, polar(0.25, direction * 60 + 128))]);
  });

export function paintHills(hexes: readonly Hex[], hillAt: HillAt, palette: MapPalette): Shape[] {
  const hills = hexes.filter((hex) => hillAt(hex) !== null);
  return DIRECTIONS.flatMap((direction) => {
    const at = hills.filter((hex) => hillAt(hex) === direction).map(centerOf);
    if (at.length === 0) return [];
    const path = chevrons(direction);
    return [
      stamped(path, at, { stroke: WHITE, width: 0.12 }),
      stamped(path, at, { stroke: palette.hill, width: palette.boundary.width }),
    ];
  });
}

const LIE_DOT = circle(ORIGIN, 0.115);

/** Every other terrain gives up some of its share to a fringe, so it needs more wedges to be plainly the largest. */
function isInDoubt(wedges: Wedges): boolean {
  const lie = terrainOf(wedges);
  return wedges.filter((terrain) => terrain === lie).length <= (lie === 'rough' ? 3 : 4);
}

/** What a mixed hex counts as in a standard game, where that is close. */
export function paintLieDots(hexes: readonly Hex[], ground: Ground, palette: MapPalette): Shape[] {
  if (!palette.hasLieDots) return [];
  const wedgesAt = (hex: Hex): Wedges => ground.get(hex) as Wedges;
  const doubtful = hexes.filter((hex) => isMixed(wedgesAt(hex)) && isInDoubt(wedgesAt(hex)));
  return [...groupBy(doubtful, (hex) => terrainOf(wedgesAt(hex)))].map(([lie, some]) => {
    const { tint, edge, symbol } = palette.terrain[lie];
    return stamped(LIE_DOT, some.map(centerOf), { fill: tint, stroke: edge ?? symbol, width: 0.035 });
  });
}
