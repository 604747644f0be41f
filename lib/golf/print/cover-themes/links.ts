import { range } from 'es-toolkit';
import { mix } from '../../../core/drawing/color';
import { WHITE } from '../../../core/drawing/palette';
import { point, polygon, rectangle } from '../../../core/drawing/paths';
import { painted, type Shape } from '../../../core/drawing/shapes';
import { type CoverTheme, placesAcross } from '../../../core/print/cover-parts';

import { below, type Colors, skylineOf, stripe } from './parts';

export const links = ({ title, water, sand }: Colors): CoverTheme => ({
  ground: title,
  title: WHITE,
  text: sand,
  backdrop: ({ ground, window }) =>
    range(ground.y, window.y, 3).map((y) =>
      painted(rectangle({ ...ground, y, height: 1.3 }), { fill: mix(title, water, 0.09) }),
    ),
  trim: (boxes, paint) => {
    const { ground, window } = boxes;
    const waves = (lift: number, phase: number, fill: string): Shape =>
      painted(
        below(
          boxes,
          skylineOf(boxes, (x) => lift + 3 * (1 - Math.abs(Math.sin(x / 3.6 + phase)))),
        ),
        paint(fill),
      );
    const pennants = placesAcross(ground, 5.6).map((x, index) =>
      painted(
        polygon([point(x - 2.3, window.y), point(x + 2.3, window.y), point(x, window.y + 5)]),
        paint(['#d6402f', WHITE, title, sand][index % 4]),
      ),
    );
    return [
      ...pennants,
      painted(stripe(boxes, -0.7, 0.9), paint(WHITE)),
      waves(2.4, 0, WHITE),
      waves(1.5, 0, water),
      waves(-1, 1.5, mix(title, water, 0.5)),
      waves(-3.6, 0.3, title),
    ];
  },
});
