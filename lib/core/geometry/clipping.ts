/** Joins, cuts and grows parts of the plane. What comes out does not cross itself, and its holes run the other way. */
import {
  Clipper,
  ClipType,
  EndType,
  FillRule,
  JoinType,
  type Path64,
  type Paths64,
  type PolyPath64,
  PolyTree64,
} from 'clipper2-ts';
import polylabel from 'polylabel';
import { type Polyline, straightened } from './lines';
import { meanWidthOf } from './loops';
import { type Box, cornersOf, inBox, type Point } from './plane';
import type { Loop } from './region';

type Loops = readonly Loop[];

/** The library counts in whole numbers. Products of these stay exact for a board of any size. */
const STEPS = 10_000;

/** Corners down to 6° keep their points. */
const MITER_LIMIT = 20;

const lineInSteps = (line: readonly Point[]): Path64 =>
  line.map(({ x, y }) => ({ x: Math.round(x * STEPS), y: Math.round(y * STEPS) }));

/** The library never finishes with a loop that doubles back along a level line, so points in a line are dropped. */
const toSteps = (loops: Loops): Paths64 =>
  loops.map((loop) => Clipper.trimCollinear(lineInSteps(loop), false)).filter(({ length }) => length > 0);

const fromSteps = (paths: Paths64): Loop[] =>
  paths.map((path) => path.map(({ x, y }) => ({ x: x / STEPS, y: y / STEPS })));

const clip = (how: ClipType, loops: Loops, others: Loops, rule = FillRule.NonZero): Loop[] =>
  fromSteps(Clipper.booleanOp(how, toSteps(loops), toSteps(others), rule));

/** Returns all that either winds around. */
export const joined = (loops: Loops, others: Loops = []): Loop[] => clip(ClipType.Union, loops, others);

/** Returns all that the loops wind around an odd number of times. */
export const oddlyWound = (loops: Loops): Loop[] => clip(ClipType.Union, loops, [], FillRule.EvenOdd);

export const without = (loops: Loops, others: Loops): Loop[] => clip(ClipType.Difference, loops, others);

/** Returns all that both wind around. */
export const common = (loops: Loops, others: Loops): Loop[] => clip(ClipType.Intersection, loops, others);

/** Returns the pieces of a line that lie in a box. */
export function piecesWithin(line: readonly Point[], box: Box): Loop[] {
  if (line.every((point) => inBox(box, point))) return [line];
  const [{ x: left, y: top }, , { x: right, y: bottom }] = lineInSteps(cornersOf(box));
  return fromSteps(Clipper.rectClipLines({ left, top, right, bottom }, [lineInSteps(line)]));
}

const JOINS = { miter: JoinType.Miter, round: JoinType.Round, bevel: JoinType.Bevel };
const CAPS = { butt: EndType.Butt, round: EndType.Round, square: EndType.Square };

/** How a line is drawn, in the terms of SVG. */
export interface Pen {
  readonly width: number;
  readonly cap: keyof typeof CAPS;
  readonly join: keyof typeof JOINS;
}

/** SVG has this limit unless a drawing sets another. */
const PEN_MITER_LIMIT = 4;

/** Returns what a pen covers as it follows a line. */
export function stroked({ points, isClosed }: Polyline, { width, cap, join }: Pen): Loop[] {
  const line = Clipper.stripDuplicates(lineInSteps(points), false);
  const ends = isClosed && line.length > 2 ? EndType.Joined : CAPS[cap];
  return fromSteps(Clipper.inflatePaths([line], (width / 2) * STEPS, JOINS[join], ends, PEN_MITER_LIMIT));
}

/** Rounding can leave a loop of no more than this width that runs the wrong way. */
const ROUNDING = 10 / STEPS;

/** Shrinks them if `by` is negative. */
function grown(loops: Loops, by: number, corners: JoinType): Loop[] {
  // The library tells outlines from holes by the way of the lowest loop, so one such speck would turn all inside out.
  const sound = loops.filter((loop) => meanWidthOf([loop]) > ROUNDING);
  return fromSteps(Clipper.inflatePaths(toSteps(sound), by * STEPS, corners, EndType.Polygon, MITER_LIMIT));
}

export const widened = (loops: Loops, by: number): Loop[] => grown(loops, by, JoinType.Square);

/** Removes any strip that is narrower than `width`. All other lines stay where they are. */
export const withoutSlivers = (loops: Loops, width: number): Loop[] =>
  common(loops, grown(grown(loops, -width / 2, JoinType.Square), width, JoinType.Miter));

/** Measuring what is thin needs no finer lines than this share of the width. */
const ROUGHLY = 1 / 40;

/** Returns what a disc of this width cannot reach from the inside, or with a negative width from the outside. */
export function narrowParts(loops: Loops, width: number): Loop[] {
  const rough = loops.map((loop) => straightened(loop, Math.abs(width) * ROUGHLY));
  const reached = grown(grown(rough, -width / 2, JoinType.Square), width * (0.5 + 4 * ROUGHLY), JoinType.Square);
  return width > 0 ? without(loops, reached) : without(reached, loops);
}

/** Returns each piece that hangs together, as its outer loop and then its holes. */
export function piecesOf(loops: Loops): Loop[][] {
  if (loops.length === 1) return [[...loops]];
  const tree = new PolyTree64();
  Clipper.booleanOpWithPolyTree(ClipType.Union, toSteps(loops), null, tree, FillRule.NonZero);
  const childrenOf = (node: PolyPath64): PolyPath64[] => Array.from({ length: node.count }, (_, at) => node.child(at));
  const within = (node: PolyPath64): Loop[][] =>
    childrenOf(node).flatMap((outer) => [
      fromSteps([outer, ...childrenOf(outer)].map(({ polygon }) => polygon ?? [])),
      ...childrenOf(outer).flatMap(within),
    ]);
  return within(tree);
}

/** Returns the point of a piece that is farthest from its lines, give or take `precision`, and how far that is. */
export function roomiestPoint(piece: Loops, precision: number): Point & { readonly room: number } {
  const found = polylabel(
    piece.map((loop) => loop.map(({ x, y }) => [x, y])),
    precision,
  );
  return { x: found[0], y: found[1], room: found.distance };
}
