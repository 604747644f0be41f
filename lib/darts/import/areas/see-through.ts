/** A board's areas are opaque, so what shows through a see-through shape has to be laid over it. */

import { mix } from '../../../core/drawing/color';
import { common } from '../../../core/geometry/clipping';
import { sizeOf } from '../../../core/geometry/loops';
import { encloses, overlaps } from '../../../core/geometry/plane';
import type { SvgPaint } from '../read/drawing';
import { type FilledShape, outlineWith } from './filled-shape';

/** A paint that is less opaque than this lets the shapes under it be seen. */
export const SEE_THROUGH = 0.7;

/** Each shape can double the number of overlaps. A drawing with more is a painting, whose glazes are no targets. */
const MOST_OVERLAPS = 64;

/** An overlap needs this many square millimeters to become an area. */
const LEAST_OVERLAP = 100;

/** Returns a function that adds a see-through filled shape to the filled shapes of a drawing. */
export function seeThroughAdder(filledShapes: FilledShape[]): (translucent: FilledShape, paint: SvgPaint) => void {
  const translucents: FilledShape[] = [];
  const made = new Set<FilledShape>();
  const overlapsOf = (translucent: FilledShape, { color, opacity }: SvgPaint): FilledShape[] =>
    translucents.flatMap((below) => {
      const loops =
        overlaps(below.box, translucent.box) && !encloses(below.box, translucent.box)
          ? common(below.loops, translucent.loops)
          : [];
      if (sizeOf(loops) < LEAST_OVERLAP) return [];
      return { ...outlineWith(loops), order: translucent.order, name: '', color: mix(below.color, color, opacity) };
    });
  return (translucent, paint) => {
    const ground = filledShapes.findLastIndex(({ box }) => encloses(box, translucent.box));
    const covered = filledShapes.findIndex(
      (filled, index) => index > ground && encloses(translucent.box, filled.box) && !made.has(filled),
    );
    // It goes under the filled shapes that it covers wholly. Where it crosses another like it, as in a Venn diagram, there is a third color.
    const crossings = covered < 0 && translucents.length < MOST_OVERLAPS ? overlapsOf(translucent, paint) : [];
    if (covered < 0) filledShapes.push(translucent, ...crossings);
    else filledShapes.splice(covered, 0, { ...translucent, order: filledShapes[covered].order - 0.5 });
    translucents.push(translucent, ...crossings);
    for (const crossing of crossings) made.add(crossing);
  };
}
