/** Roads, piers, cliffs and other paths, in hex units. All are thin or see-through, so the ground shows along them. */
import { mix } from '../../core/drawing/color';
import { BLACK, WHITE } from '../../core/drawing/palette';
import { circle, polygon, polyline } from '../../core/drawing/paths';
import { type Path, painted, type Shape } from '../../core/drawing/shapes';
import { rightOf, toward } from '../../core/geometry/headings';
import { lengthOfLine, pointAlong } from '../../core/geometry/lines';
import { between, gap, type Point, plus, times } from '../../core/geometry/plane';
import type { MapPath, PathStyle } from '../course/decorations/decorations';
import { lineOfDecoration } from '../course/decorations/lines';
import type { MapPalette } from './palette';

/** A point of a line, and the way to its right. */
interface Station {
  readonly at: Point;
  readonly right: Point;
}

const aside = ({ at, right }: Station, distance: number): Point => plus(at, times(right, distance));

const stationsOf = (line: readonly Point[]): Station[] =>
  line.map((at, index) => {
    const [before, after] = [line[index - 1] ?? at, line[index + 1] ?? at];
    return { at, right: rightOf(toward(before, gap(before, after) > 0 ? after : at)) };
  });

const alongside = (line: readonly Point[], distance: number): Point[] =>
  stationsOf(line).map((station) => aside(station, distance));

/** Returns stations along a line, `pitch` apart. */
function stationsEvery(line: readonly Point[], pitch: number): Station[] {
  let next = pitch / 2;
  return line.slice(1).flatMap((to, index) => {
    const [from, stations] = [line[index], [] as Station[]];
    for (; next < gap(from, to); next += pitch)
      stations.push({ at: pointAlong([from, to], next), right: rightOf(toward(from, to)) });
    next -= gap(from, to);
    return stations;
  });
}

const crossings = (line: readonly Point[], pitch: number, half: number): Path =>
  stationsEvery(line, pitch).flatMap((station) => polyline([aside(station, -half), aside(station, half)]));

const band = (line: readonly Point[], left: number, right: number): Path =>
  polygon([...alongside(line, left), ...alongside(line, right).toReversed()]);

function drawPier(line: readonly Point[], stroke: string, fill: string): Shape[] {
  const posts = stationsEvery(line, 0.8).flatMap((station) =>
    [-0.24, 0.24].flatMap((side) => circle(aside(station, side), 0.065)),
  );
  return [
    painted(band(line, -0.21, 0.21), { fill, stroke, width: 0.04 }),
    painted(crossings(line, 0.16, 0.21), { stroke, width: 0.022 }),
    painted(posts, { fill: stroke }),
  ];
}

/** Two courses of stone, whose joints take turns. */
function drawWall(line: readonly Point[], stroke: string, fill: string): Shape[] {
  const joints = stationsEvery(line, 0.2).flatMap((station, index) =>
    polyline([station.at, aside(station, index % 2 ? 0.19 : -0.19)]),
  );
  return [
    painted(band(line, -0.19, 0.19), { fill, stroke, width: 0.045 }),
    painted([...polyline(line), ...joints], { stroke, width: 0.022 }),
  ];
}

/** The clefts of a cliff run this far down its face, in turn. */
const CLEFTS = [0.62, 0.3, 0.48, 0.26, 0.7, 0.36, 0.52];

/** A ragged edge, with a face that falls away to the right of the line. */
function drawCliff(line: readonly Point[], stroke: string, face?: string): Shape[] {
  const stations = stationsEvery(line, 0.19);
  const depthAt = (index: number): number => CLEFTS[index % CLEFTS.length];
  const top = stations.map((station, index) => aside(station, -0.25 * depthAt(3 * index)));
  const foot = stations.map((station, index) => aside(station, 0.3 + 0.45 * depthAt(index)));
  const clefts = stations
    .slice(1)
    .flatMap((station, index) =>
      polygon([between(top[index + 1], top[index], 0.55), top[index + 1], aside(station, depthAt(index + 1) - 0.1)]),
    );
  return [
    painted(polygon([...top, ...foot.toReversed()]), { fill: face, opacity: 0.7 }),
    painted(clefts, { fill: stroke }),
    painted(polyline(top), { stroke, width: 0.06 }),
  ];
}

const HEAD_LENGTH = 0.6;

function arrowHead(line: readonly Point[]): Path {
  const [tip, at] = [line[line.length - 1], pointAlong(line, lengthOfLine(line) - HEAD_LENGTH)];
  const base = { at, right: rightOf(toward(at, tip)) };
  return polygon([aside(base, -0.22), tip, aside(base, 0.22)]);
}

const ROAD_HALF = 0.26;

export const PATH_COLORS: Record<PathStyle, string> = {
  trail: '#7a5230',
  road: '#6b6258',
  railway: '#3d3a38',
  fence: '#6e4a28',
  arrow: '#b3261e',
  pier: '#6e4a28',
  wall: '#57514a',
  cliff: '#6b5a48',
};

export function drawPath(path: MapPath, { style }: MapPalette): Shape[] {
  const line = lineOfDecoration(path).filter((point, index, all) => index === 0 || gap(point, all[index - 1]) > 1e-6);
  const isColor = style === 'color';
  const stroke = isColor ? (path.color ?? PATH_COLORS[path.style]) : BLACK;
  const middle = polyline(line);
  const halo = (width: number): Shape => painted(middle, { stroke: WHITE, width, opacity: isColor ? 0.55 : undefined });
  switch (path.style) {
    case 'road': {
      const [left, right] = [-ROAD_HALF, ROAD_HALF].map((side) => alongside(line, side));
      const surface = painted(band(line, -ROAD_HALF, ROAD_HALF), {
        fill: mix(stroke, WHITE, 0.75),
        opacity: 0.6,
      });
      return [
        ...(isColor ? [surface, painted(middle, { stroke, width: 0.03, dash: [0.25, 0.3] })] : []),
        painted([...polyline(left), ...polyline(right)], { stroke, width: 0.045 }),
      ];
    }
    case 'railway': {
      const rails = [-0.09, 0.09].flatMap((side) => polyline(alongside(line, side)));
      return [painted([...rails, ...crossings(line, 0.3, 0.18)], { stroke, width: 0.04 })];
    }
    case 'fence':
      return [halo(0.13), painted([...middle, ...crossings(line, 0.5, 0.1)], { stroke, width: 0.05 })];
    case 'arrow':
      return [
        halo(0.2),
        painted(middle, { stroke, width: 0.1 }),
        painted(arrowHead(line), { fill: stroke, stroke, width: 0.1 }),
      ];
    case 'pier':
      return drawPier(line, stroke, isColor ? mix(stroke, '#ffdca8', 0.7) : WHITE);
    case 'wall':
      return drawWall(line, stroke, isColor ? mix(stroke, WHITE, 0.7) : WHITE);
    case 'cliff':
      return drawCliff(line, stroke, isColor ? mix(stroke, WHITE, 0.6) : undefined);
    default:
      return [halo(0.24), painted(middle, { stroke, width: 0.13, dash: [0.08, 0.24] })];
  }
}
