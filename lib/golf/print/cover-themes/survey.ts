import { range } from 'es-toolkit';
import { mix } from '../../../core/drawing/color';
import { circle, point, polygon, rectangle } from '../../../core/drawing/paths';
import { type Path, painted } from '../../../core/drawing/shapes';
import { type Box, inset, plus, polar } from '../../../core/geometry/plane';
import type { CoverTheme } from '../../../core/print/cover-parts';
import { type Colors, CREAM, footOf } from './parts';

/** Returns every other bar of the scale that runs around a map. */
function scaleBars({ x, y, width, height }: Box, thickness: number): Path {
  const bars = (length: number): [number, number][] => {
    const amount = 2 * Math.round(length / 12) + 1;
    return range(0, amount, 2).map((index) => [(index * length) / amount, length / amount]);
  };
  return [
    ...bars(width).flatMap(([from, long]) =>
      [y - thickness, y + height].flatMap((at) => rectangle({ x: x + from, y: at, width: long, height: thickness })),
    ),
    ...bars(height).flatMap(([from, long]) =>
      [x - thickness, x + width].flatMap((at) => rectangle({ x: at, y: y + from, width: thickness, height: long })),
    ),
  ];
}

export const survey = ({ title, rough, sand }: Colors): CoverTheme => ({
  ground: mix(rough, sand, 0.4),
  title,
  text: title,
  inset: 7,
  backdrop: ({ ground }) => {
    const contours = [point(4, 6), point(ground.x + ground.width - 6, footOf(ground) - 10)].flatMap((peak) =>
      range(3, 70, 3).flatMap((radius) =>
        polygon(
          range(0, 360, 3).map((turn) =>
            plus(
              peak,
              polar(
                radius *
                  (1 +
                    0.13 * Math.sin(turn * (Math.PI / 60) + radius / 14) +
                    0.05 * Math.sin(turn * (Math.PI / 25.714))),
                turn,
              ),
            ),
          ),
        ),
      ),
    );
    return [painted(contours, { stroke: mix(mix(rough, sand, 0.4), title, 0.14), width: 0.18 })];
  },
  trim: ({ window }, paint) => {
    const line = { stroke: paint(title).stroke ?? title, width: 0.22 };
    const rose = point(window.x + 8, footOf(window) - 6);
    const points = [45, 135, 225, 315, 0, 90, 180, 270].flatMap((turn) =>
      [-45, 45].map((side) =>
        painted(polygon([rose, plus(rose, polar(turn % 90 ? 6.4 : 10.5, turn)), plus(rose, polar(2, turn + side))]), {
          ...line,
          fill: side > 0 ? line.stroke : paint(CREAM).fill,
        }),
      ),
    );
    return [
      painted(scaleBars(window, 0.9), paint(title)),
      ...[0, -0.9, -2.1].map((by) => painted(rectangle(inset(window, by)), line)),
      ...[7.6, 6.8].map((radius) => painted(circle(rose, radius), { ...paint(CREAM), ...line })),
      ...points,
    ];
  },
});
