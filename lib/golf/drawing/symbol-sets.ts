/** The symbols of each theme. Each fits a hex around the origin, and comes in a few variants. */
import { bend, circle, moved, ORIGIN, point, polygon, polyline, segment } from '../../core/drawing/paths';
import type { Path, Segment } from '../../core/drawing/shapes';
import { type Point, plus, polar } from '../../core/geometry/plane';
import { DIRECTIONS } from '../../core/hex/hex';
import type { Theme } from '../course/look';
import type { Terrain } from '../course/terrain';

export interface TreeSymbol {
  /** The crown is filled and outlined. */
  readonly crown: Path;
  /** Light, snow or blossom on the crown, and the shadow under it, are drawn only in color. */
  readonly light: Path;
  readonly shadow: Path;
}

export type MarkedTerrain = Exclude<Terrain, 'trees' | 'out'>;

export interface SymbolSet {
  readonly strokes: Record<MarkedTerrain, readonly Path[]>;
  readonly trees: readonly TreeSymbol[];
}

const VARIANTS = [0, 1, 2];
export const TREE_VARIANTS = VARIANTS.length;

type Pair = readonly [x: number, y: number];

const pointsOf = (pairs: readonly Pair[]): Point[] => pairs.map(([x, y]) => point(x, y));

/** Dots are the round ends of very short lines. */
const dots = (points: readonly Point[]): Path => points.flatMap(({ x, y }) => segment(x, y, x + 0.006, y));

const curve = (from: Pair, control: Pair, to: Pair): Segment[] => {
  const [start, middle, end] = pointsOf([from, control, to]);
  return [['M', start.x, start.y], bend(start, middle, end)];
};

/** Makes a closed line from notch to notch, which bulges toward a tip between each two. */
function lobed(lobes: number, notch: (index: number) => Point, tip: (index: number) => Point): Path {
  const curves = Array.from({ length: lobes }, (_, index) => bend(notch(index), tip(index), notch(index + 1)));
  return [['M', notch(0).x, notch(0).y], ...curves, ['Z']];
}

/** Each variant is turned a little, so that no two trees side by side look stamped. */
function broadleaf(variant: number): TreeSymbol {
  const lobes = 6 + (variant % 3);
  const angle = (index: number): number => variant * 23 + (index * 360) / lobes;
  const crown = lobed(
    lobes,
    (index) => polar(0.32, angle(index)),
    (index) => polar(index % 2 ? 0.5 : 0.55, angle(index + 0.5)),
  );
  return { crown, light: moved(crown, point(-0.08, -0.1), 0.5), shadow: circle(point(0.06, 0.07), 0.41) };
}

function gorse(variant: number): TreeSymbol {
  const spikes = Array.from({ length: 15 }, (_, index) =>
    plus(point(0, 0.16), polar(index % 2 ? 0.34 : 0.46 + 0.03 * ((index + variant) % 3), (index - 7) * 14.5)),
  );
  const blossoms = [0, 1, 2, 3].map((index) => polar(index % 2 ? 0.24 : 0.15, index * 42 - 70 + variant * 7));
  return {
    crown: polygon([...spikes, point(0.2, 0.33), point(-0.2, 0.33)]),
    light: blossoms.flatMap(({ x, y }) => circle(point(x * 1.2, y + 0.14), 0.05)),
    shadow: [],
  };
}

function palm(variant: number): TreeSymbol {
  const angle = (index: number): number => variant * 17 + (index * 360) / 7;
  const fronds = Array.from({ length: 7 }, (_, index) => {
    const [from, tip, to] = [polar(0.1, angle(index)), polar(0.48, angle(index + 0.6)), polar(0.1, angle(index + 1))];
    return [bend(from, polar(0.36, angle(index + 0.02)), tip), bend(tip, polar(0.3, angle(index + 0.9)), to)];
  });
  const start = polar(0.1, angle(0));
  const crown: Path = [['M', start.x, start.y], ...fronds.flat(), ['Z']];
  return { crown, light: circle(ORIGIN, 0.07), shadow: moved(crown, point(0.05, 0.06)) };
}

const mirrored = (half: readonly Pair[]): Path =>
  polygon(pointsOf([...half, ...half.map(([x, y]): Pair => [-x, y]).reverse()]));

function fir(variant: number): TreeSymbol {
  const scale = 1 - 0.06 * variant;
  const tiers: Pair[] = [
    [0, -0.48],
    [0.2, -0.16],
    [0.11, -0.16],
    [0.3, 0.1],
    [0.18, 0.1],
    [0.38, 0.35],
    [0.05, 0.35],
    [0.05, 0.45],
  ];
  const snow = [
    mirrored([
      [0, -0.44],
      [0.14, -0.21],
      [0.04, -0.25],
    ]),
    mirrored([
      [0.08, -0.14],
      [0.2, 0.03],
      [0.06, -0.03],
    ]),
  ];
  return { crown: moved(mirrored(tiers), ORIGIN, scale), light: moved(snow.flat(), ORIGIN, scale), shadow: [] };
}

/** Shows a tree from the side, with a line of shadow to the east, as surveyors drew them. */
function surveyed(variant: number): TreeSymbol {
  const middle = point(-0.03, -0.1);
  const angle = (index: number): number => 190 + (index * 340) / (5 + variant);
  const head = lobed(
    5 + variant,
    (index) => plus(middle, polar(0.25, angle(index))),
    (index) => plus(middle, polar(0.43, angle(index + 0.5))),
  );
  const trunk = [0.01, 0.3, -0.08].map((x): Segment => ['L', x, 0.38]);
  return { crown: [...head.slice(0, -1), ...trunk, ['Z']], light: circle(point(-0.1, -0.18), 0.11), shadow: [] };
}

const wave = (x: number, y: number): Segment[] => [
  ['M', x - 0.2, y],
  ['C', x - 0.06, y - 0.19, x + 0.06, y + 0.19, x + 0.2, y],
];

const crests = (x: number, y: number): Segment[] =>
  [-0.22, 0].flatMap((from) => curve([x + from, y - 0.05], [x + from + 0.11, y + 0.13], [x + from + 0.22, y - 0.05]));

const inTwoRows = (draw: (x: number, y: number) => Path): Path[] =>
  [-0.06, 0.06].map((shift) => [...draw(shift, -0.13), ...draw(-shift, 0.14)]);

const RINGS = [0.13, 0.28].flatMap((half) => [
  ...curve([-half, -0.02], [0, -half * 1.1], [half, -0.02]),
  ...curve([-half * 0.8, 0.05], [0, half * 1.1], [half * 0.8, 0.05]),
]);

const RULED = [0.2, 0.34, 0.2].flatMap((half, row) => segment(-half, (row - 1) * 0.22, half, (row - 1) * 0.22));

const GLINTS = [-0.17, 0.03, 0.2].flatMap((x, index) => {
  const half = index === 1 ? 0.18 : 0.09;
  return segment(x - half * 0.7, half, x + half * 0.7, -half);
});

const grains = (amount: number, variant: number): Path =>
  dots([
    ORIGIN,
    ...Array.from({ length: amount }, (_, index) =>
      polar(index % 2 ? 0.29 : 0.24, variant * 24 + (index * 360) / amount),
    ),
  ]);

const STIPPLE = dots([
  ...DIRECTIONS.map((way) => polar(0.17, way * 60)),
  ...DIRECTIONS.map((way) => polar(0.34, way * 60 + 30)),
]);

const TUFT = [...segment(-0.06, 0.09, -0.13, -0.04), ...segment(0, 0.09, 0, -0.1), ...segment(0.06, 0.09, 0.13, -0.04)];
const MARRAM = [-0.1, -0.02, 0.06].flatMap((x, index) =>
  curve([x, 0.11], [x, -0.06], [x + 0.13, -0.13 + 0.04 * index]),
);
const PEBBLES = [...circle(point(-0.05, 0), 0.07), ...circle(point(0.11, 0.04), 0.035)];
const FLAKE = [0, 60, 120].flatMap((degrees) => polyline([polar(0.12, degrees), polar(-0.12, degrees)]));
const HEATH = [-2, -1, 0, 1, 2].flatMap((blade) =>
  segment(blade * 0.06, 0.07, blade * 0.085, -0.08 + 0.035 * Math.abs(blade)),
);

const MOWER_MARKS = [-0.16, 0.16].flatMap((offset) => {
  const [middle, half] = [polar(offset, 135), Math.sqrt(0.36 ** 2 - offset ** 2)];
  return polyline([plus(middle, polar(half, 45)), plus(middle, polar(-half, 45))]);
});

const CROSSES = [ORIGIN, ...DIRECTIONS.map((way) => polar(0.33, way * 60 + 30))].flatMap(({ x, y }) => [
  ...segment(x - 0.085, y, x + 0.085, y),
  ...segment(x, y - 0.085, x, y + 0.085),
]);

/** Short grass and the dots of sand are alike in every theme, so that a player learns them once. */
const setOf = (
  tree: (variant: number) => TreeSymbol,
  rough: Path,
  water: readonly Path[],
  sand: readonly Path[],
): SymbolSet => ({
  trees: VARIANTS.map(tree),
  strokes: { green: [CROSSES], fairway: [MOWER_MARKS], rough: [rough], sand, water },
});

const sandOf = (amount: number): Path[] => VARIANTS.map((variant) => grains(amount, variant));

export const SYMBOL_SETS: Record<Theme, SymbolSet> = {
  parkland: setOf(broadleaf, TUFT, inTwoRows(wave), sandOf(5)),
  links: setOf(gorse, MARRAM, inTwoRows(crests), sandOf(7)),
  desert: setOf(palm, PEBBLES, [RINGS], sandOf(8)),
  winter: setOf(fir, FLAKE, [GLINTS], sandOf(4)),
  survey: setOf(surveyed, HEATH, [RULED], [STIPPLE]),
};
