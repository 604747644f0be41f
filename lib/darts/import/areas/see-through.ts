/** A board's areas are opaque, so what shows through a see-through shape has to be laid over it. */
import { mix } from '../../../core/drawing/color';
import { common } from '../../../core/geometry/clipping';
import { sizeOf } from '../../../core/geometry/loops';
import { encloses, overlaps } from '../../../core/geometry/plane';
import type { Paint } from '../read/drawing';
import { outlineWith, type Patch } from './filled-shape';

/** A paint that is less opaque than this lets the shapes under it be seen. */
export const SEE_THROUGH = 0.7;

/** Each shape can double the number of overlaps. A drawing with more is a painting, whose glazes are no targets. */
const MOST_OVERLAPS = 64;

/** In square millimeters. */
const LEAST_OVERLAP = 100;

/** Returns a function that adds a see-through patch to the patches of a drawing. */
export function seeThroughAdder(patches: Patch[]): (veil: Patch, paint: Paint) => void {
  const veils: Patch[] = [];
  const made = new Set<Patch>();
  const overlapsOf = (veil: Patch, { color, opacity }: Paint): Patch[] =>
    veils.flatMap((below) => {
      const loops =
        overlaps(below.box, veil.box) && !encloses(below.box, veil.box) ? common(below.loops, veil.loops) : [];
      if (sizeOf(loops) < LEAST_OVERLAP) return [];
      return { ...outlineWith(loops), order: veil.order, name: '', color: mix(below.color, color, opacity) };
    });
  return (veil, paint) => {
    const ground = patches.findLastIndex(({ box }) => encloses(box, veil.box));
    const covered = patches.findIndex(
      (patch, index) => index > ground && encloses(veil.box, patch.box) && !made.has(patch),
    );
    // It goes under the patches that it covers wholly. Where it crosses another like it, as in a Venn diagram, there is a third color.
    const crossings = covered < 0 && veils.length < MOST_OVERLAPS ? overlapsOf(veil, paint) : [];
    if (covered < 0) patches.push(veil, ...crossings);
    else patches.splice(covered, 0, { ...veil, order: patches[covered].order - 0.5 });
    veils.push(veil, ...crossings);
    for (const crossing of crossings) made.add(crossing);
  };
}
