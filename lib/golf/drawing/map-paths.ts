/** Roads, trails and arrows, in hex units. All are thin or see-through, so the ground shows along them. */
import { mix } from '../../core/drawing/color';
import { BLACK, WHITE } from '../../core/drawing/palette';
import { polygon, polyline } from '../../core/drawing/paths';
import { type Path, painted, type Shape } from '../../core/drawing/shapes';
import { rightOf, toward } from '../../core/geometry/headings';
import { lengthOfLine, pointAlong } from '../../core/geometry/lines';
import { gap, type Point, plus, times } from '../../core/geometry/plane';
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

/** Strokes across a line, `pitch` apart. */
function crossings(line: readonly Point[], pitch: number, half: number): Path {
  let next = pitch / 2;
  return line.slice(1).flatMap((to, index) => {
    const [from, stations] = [line[index], [] as Station[]];
    for (; next < gap(from, to); next += pitch)
      stations.push({ at: pointAlong([from, to], next), right: rightOf(toward(from, to)) });
    next -= gap(from, to);
    return stations.flatMap((station) => polyline([aside(station, -half), aside(station, half)]));
  });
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
      const surface = painted(polygon([...left, ...right.toReversed()]), {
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
    default:
      return [halo(0.24), painted(middle, { stroke, width: 0.13, dash: [0.08, 0.24] })];
  }
}
