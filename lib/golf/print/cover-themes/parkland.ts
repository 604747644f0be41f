import { mix } from '../../../core/drawing/color';
import { point, polygon } from '../../../core/drawing/paths';
import { painted, type Shape } from '../../../core/drawing/shapes';
import { inset } from '../../../core/geometry/plane';
import { type CoverTheme, placesAcross } from '../../../core/print/cover-parts';

import { below, type Colors, CREAM, footOf, GOLD, scatter, skylineOf, stripe } from './parts';

export const parkland = ({ title, green, fairway }: Colors): CoverTheme => ({
  ground: title,
  title: CREAM,
  text: GOLD,
  backdrop: ({ ground }) =>
    placesAcross(inset(ground, -40), 16).map((x) =>
      painted(
        polygon([
          point(x + 30, ground.y),
          point(x + 38, ground.y),
          point(x - 30, footOf(ground)),
          point(x - 38, footOf(ground)),
        ]),
        { fill: mix(title, green, 0.13) },
      ),
    ),
  trim: (boxes, paint) => {
    const crowns = (lift: number, pitch: number, fill: string): Shape => {
      const trees = placesAcross(boxes.ground, pitch).map((x) => ({
        x,
        radius: pitch * (0.56 + 0.3 * scatter(x + lift)),
      }));
      const heightAt = (at: number): number =>
        lift + Math.max(...trees.map(({ x, radius }) => Math.sqrt(Math.max(0, radius ** 2 - (at - x) ** 2))));
      return painted(below(boxes, skylineOf(boxes, heightAt)), paint(fill));
    };
    return [
      painted(stripe(boxes, -2.2, 0.35), paint(GOLD)),
      painted(stripe(boxes, -1.1, 1.2), paint(GOLD)),
      crowns(0, 6.2, mix(green, fairway, 0.2)),
      crowns(-2.4, 7.4, mix(title, green, 0.45)),
      crowns(-5.4, 5.6, title),
    ];
  },
});
