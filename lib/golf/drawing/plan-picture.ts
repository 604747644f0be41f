import { grouped, type Picture, pictureOf, scaled } from '../../core/drawing/shapes';
import { boxAt, middleOf, plus, type Size, scaleToFit } from '../../core/geometry/plane';
import { clamp } from '../../core/numbers';
import type { PlanView } from '../course/plan-view';
import type { MapPalette } from './palette';
import { drawPlan } from './plan';
import { drawRouting, routingOfPlan } from './routing';

/** A number is this many meters high, within the sizes that can be read on a page. */
const NUMBER = { meters: 24, least: 1.6, most: 3.2 };

/** Draws a real course with its holes, so that it fills a size in millimeters. The holes keep clear of a strip at its `foot`. */
export function planPicture({ plan, holes, box: held }: PlanView, palette: MapPalette, size: Size, foot = 0): Picture {
  const scale = scaleToFit(held, { ...size, height: size.height - foot });
  const middle = plus(middleOf(held), { x: 0, y: foot / 2 / scale });
  const box = boxAt(middle, { width: size.width / scale, height: size.height / scale });
  const numberSize = clamp(NUMBER.meters * scale, NUMBER.least, NUMBER.most) / scale;
  const shapes = [
    drawPlan(plan, box, { palette, scale }),
    grouped(drawRouting(routingOfPlan(holes), { palette, size: numberSize }), { clip: box }),
  ];
  return scaled(pictureOf(shapes, box), scale);
}
