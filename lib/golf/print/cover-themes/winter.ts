import { range } from 'es-toolkit';
import { mix } from '../../../core/drawing/color';
import { WHITE } from '../../../core/drawing/palette';
import { point, polygon, polyline } from '../../../core/drawing/paths';
import { grouped, type Path, painted, type Shape } from '../../../core/drawing/shapes';
import { inset, type Point, plus, polar } from '../../../core/geometry/plane';
import { type CoverTheme, placesAcross } from '../../../core/print/cover-parts';

import { below, type Colors, footOf, scatter, skylineOf } from './parts';

const snowflake = (at: Point, radius: number): Path =>
  range(0, 360, 60).flatMap((turn) => {
    const fork = plus(at, polar(0.55 * radius, turn));
    const twig = (side: number): Point => plus(fork, polar(0.35 * radius, turn + side));
    return [...polyline([at, plus(at, polar(radius, turn))]), ...polyline([twig(-50), fork, twig(50)])];
  });

/** A fir is 10 high, and stands on the origin. */
const FIR_SIDE = [point(3.4, 0), point(1.5, -3.2), point(2.6, -3.2), point(0.9, -6.4), point(1.7, -6.4)];
const FIR = polygon([...FIR_SIDE, point(0, -10), ...FIR_SIDE.map(({ x, y }) => point(-x, y)).reverse()]);

export const winter = ({ title, water, green }: Colors): CoverTheme => ({
  ground: title,
  title: WHITE,
  text: mix(water, WHITE, 0.65),
  backdrop: ({ ground, window }) => {
    const flakes = range(-8, window.y, 9).flatMap((y) =>
      placesAcross(ground, 12).flatMap((x) =>
        snowflake(point(x + 9 * scatter(x + y), y + 6 * scatter(x - y)), 1 + 2.2 * scatter(x * y + 1)),
      ),
    );
    return [painted(flakes, { stroke: mix(title, water, 0.32), width: 0.28 })];
  },
  trim: (boxes, paint) => {
    const { ground, window } = boxes;
    const across = placesAcross(inset(ground, -2), 1.1);
    const icicles = across.map((x, index) => point(x, window.y + 0.6 + (index % 2) * (0.6 + 4.6 * scatter(x) ** 2)));
    const cap = across.map((x) => point(x, window.y - 1.6 - 0.5 * Math.sin(x / 3.1))).reverse();
    const firs = placesAcross(ground, 4.6).map((x, index) =>
      grouped([painted(FIR, paint(mix(title, green, index % 2 ? 0.5 : 0.15)))], {
        x: x + 2 * scatter(x),
        y: footOf(window) + 1.4,
        scale: 0.5 + 0.55 * scatter(x + 3),
      }),
    );
    const drift = (lift: number, phase: number, fill: string): Shape =>
      painted(
        below(
          boxes,
          skylineOf(boxes, (x) => lift + Math.sin(x / 8 + phase)),
        ),
        paint(fill),
      );
    return [
      painted(polygon([...icicles, ...cap]), { stroke: water, width: 0.2, ...paint(WHITE) }),
      ...firs,
      drift(0.4, 0, WHITE),
      drift(-2.2, 1, mix(water, WHITE, 0.4)),
      drift(-3.8, 1.6, title),
    ];
  },
});
