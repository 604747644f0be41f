import { range } from 'es-toolkit';
import { mix } from '../../../core/drawing/color';
import { BLACK } from '../../../core/drawing/palette';
import { point, polygon, rectangle } from '../../../core/drawing/paths';
import { grouped, painted, type Shape } from '../../../core/drawing/shapes';
import { plus, polar } from '../../../core/geometry/plane';
import { type CoverTheme, placesAcross } from '../../../core/print/cover-parts';

import { below, type Colors, CREAM, footOf, skylineOf, stripe } from './parts';

/** A saguaro is 10 high, and stands on the origin. */
const SAGUARO = [
  [-2.7, -7.4, 1.2, 4],
  [-2.7, -4.6, 2.6, 1.2],
  [1.5, -8.4, 1.2, 3.8],
  [0, -5.8, 2.7, 1.2],
  [-0.8, -10, 1.6, 12],
].map(([x, y, width, height]) => rectangle({ x, y, width, height }, 0.6));

export const desert = ({ title, out, water, rough }: Colors): CoverTheme => ({
  ground: title,
  title: CREAM,
  text: rough,
  backdrop: ({ window }) => {
    const sun = point(window.x + window.width / 2, window.y + 12);
    const rays = range(-90, 90, 12).flatMap((turn) =>
      polygon([sun, ...[3, 9].map((more) => plus(sun, polar(200, turn + more)))]),
    );
    return [painted(rays, { fill: mix(title, '#f0902e', 0.24) })];
  },
  trim: (boxes, paint) => {
    const { ground, window } = boxes;
    const dark = mix(title, BLACK, 0.3);
    const mesas = (lift: number, phase: number, fill: string): Shape => {
      const heightAt = (x: number): number =>
        lift + Math.max(0, Math.min(4.6, 11 * Math.sin(x / 5.4 + phase) + 3 * Math.sin(x / 2.3)));
      return painted(below(boxes, skylineOf(boxes, heightAt)), paint(fill));
    };
    const diamonds = placesAcross(ground, 4).map((x, index) =>
      painted(
        polygon(range(0, 360, 90).map((turn) => plus(point(x, window.y - 0.9), polar(1.4, turn)))),
        paint(index % 2 ? water : CREAM),
      ),
    );
    const cacti = [
      [9, 1.5],
      [18, 0.95],
    ].map(([x, scale]) =>
      grouped(
        SAGUARO.map((part) => painted(part, paint(dark))),
        { x, y: footOf(window) + 2, scale },
      ),
    );
    return [
      painted(stripe(boxes, -2.9, 4), paint(dark)),
      ...diamonds,
      mesas(0.6, 1.2, mix(out, '#e07a3a', 0.6)),
      mesas(-2, 4, mix(title, '#e07a3a', 0.3)),
      ...cacti,
      painted(
        below(
          boxes,
          skylineOf(boxes, (x) => Math.sin(x / 9) - 3),
        ),
        paint(dark),
      ),
    ];
  },
});
