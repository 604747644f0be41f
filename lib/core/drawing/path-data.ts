/** Reads SVG path data, and turns paths into the loops that they enclose. */
import svgpath from 'svgpath';
import type { Polyline } from '../geometry/lines';
import { type Box, between, boxAround, gap, longerSideOf, type Point } from '../geometry/plane';
import type { Loop } from '../geometry/region';
import { chunks } from '../lists';
import { bend, point } from './paths';
import type { Path, Segment } from './shapes';

/** Says why some text is no path data, or returns null if it is. */
export function faultInPathData(data: string): string | null {
  const { err } = svgpath(data);
  if (!err) return null;
  const at = /\(at pos (\d+)\)/.exec(err)?.[1];
  if (/should start/.test(err)) return 'It should start with M and a point.';
  const place = at === undefined ? '' : ` at character ${Number(at) + 1}`;
  if (/bad command/.test(err)) return `There is no command${place}. The commands are M, L, H, V, C, S, Q, T, A and Z.`;
  return /arc flag/.test(err) ? `An arc needs a 0 or a 1${place}.` : `A number is missing or mistyped${place}.`;
}

/** Reads as far as the data is sound. `transform` is written as in SVG. */
export function parsePathData(data: string, transform = ''): Path {
  const path: Segment[] = [];
  svgpath(data)
    .abs()
    .unshort()
    .unarc()
    .transform(transform)
    .iterate((each, _, x, y) => {
      if (path.at(-1)?.[0] === 'Z' && each[0] !== 'M') path.push(['M', x, y]);
      if (each[0] === 'M' || each[0] === 'L') path.push([each[0], each[1], each[2]]);
      else if (each[0] === 'H') path.push(['L', each[1], y]);
      else if (each[0] === 'V') path.push(['L', x, each[1]]);
      else if (each[0] === 'C') path.push(['C', each[1], each[2], each[3], each[4], each[5], each[6]]);
      else if (each[0] === 'Q') path.push(bend(point(x, y), point(each[1], each[2]), point(each[3], each[4])));
      else path.push(['Z']);
    });
  return path;
}

/** Moves each of a path's points, and of its curves' controls. */
export const mapPath = (path: Path, move: (point: Point) => Point): Path =>
  path.map((each): Segment => {
    if (each[0] === 'Z') return each;
    const first = move(point(each[1], each[2]));
    if (each[0] !== 'C') return [each[0], first.x, first.y];
    const [second, to] = [move(point(each[3], each[4])), move(point(each[5], each[6]))];
    return ['C', first.x, first.y, second.x, second.y, to.x, to.y];
  });

export type Curve = readonly [from: Point, first: Point, second: Point, to: Point];

/** Returns the two curves that a curve falls into at a share of its way. */
export function splitCurve([from, first, second, to]: Curve, share: number): [Curve, Curve] {
  const [a, b, c] = [between(from, first, share), between(first, second, share), between(second, to, share)];
  const [d, e] = [between(a, b, share), between(b, c, share)];
  const cut = between(d, e, share);
  return [
    [from, a, d, cut],
    [cut, e, c, to],
  ];
}

/** Wang's bound on how many straight steps keep within a tolerance of a curve. */
const stepsAlong = ([from, first, second, to]: Curve, tolerance: number): number =>
  Math.ceil(
    Math.sqrt(
      (1.5 * Math.max(gap(between(from, second, 0.5), first), gap(between(first, to, 0.5), second))) / tolerance,
    ),
  );

/** Returns every part of a path as straight steps that keep within `tolerance` of its curves. */
export function polylinesOf(path: Path, tolerance: number): Polyline[] {
  const lines: { points: Point[]; isClosed: boolean }[] = [];
  for (const each of path) {
    if (each[0] === 'M') lines.push({ points: [], isClosed: false });
    const line = lines[lines.length - 1];
    const { points } = line;
    if (each[0] === 'C') {
      const curve: Curve = [
        points[points.length - 1],
        point(each[1], each[2]),
        point(each[3], each[4]),
        point(each[5], each[6]),
      ];
      const steps = stepsAlong(curve, tolerance);
      for (let step = 1; step < steps; step++) points.push(splitCurve(curve, step / steps)[1][0]);
      points.push(curve[3]);
    } else if (each[0] === 'Z') line.isClosed = true;
    else points.push(point(each[1], each[2]));
  }
  return lines;
}

/** Returns every part of a path as a loop, closed or not, that keeps within `tolerance` of its curves. */
export const loopsOf = (path: Path, tolerance: number): Loop[] =>
  polylinesOf(path, tolerance).flatMap(({ points }) => (points.length > 2 ? [points] : []));

/** Returns the box around a path of any size. Its curves are followed to a small share of how far its points lie apart. */
export function boxOfPath(path: Path): Box {
  const rough = boxAround(path.flatMap(([, ...numbers]) => chunks(numbers, 2).map(([x, y]) => point(x, y))));
  const span = longerSideOf(rough);
  if (!(span > 0 && Number.isFinite(span))) return rough;
  return boxAround(polylinesOf(path, span / 10_000).flatMap(({ points }) => points));
}
