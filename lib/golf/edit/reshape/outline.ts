/** Ground is reshaped by its outline, because a smooth line can be bent and enlarged where wedges would come out lumpy. */

import { between, gap, minus, type Point, plus, times } from '../../../core/geometry/plane';
import type { Loop } from '../../../core/geometry/region';
import { inWholeHexes } from '../../../core/hex/positions';
import { edgesAround, type Wedge, type WedgeEdge } from '../../../core/hex/wedges';

/** An outline has each of its loops twice, point for point. */
export interface Outline {
  readonly edges: readonly (readonly WedgeEdge[])[];
  readonly smooth: readonly Loop[];
}

/** So many passes take the zigzag of the hexes out of an edge. */
const PASSES = 8;

/** Evens out a loop or a line. Pinned points stay where they are. */
export function blurred(points: Loop, passes: number, isPinned: (index: number) => boolean): Loop {
  if (passes <= 0) return points;
  const pass = points.map((point, index) =>
    isPinned(index)
      ? point
      : between(point, between(points.at(index - 1) as Point, points[(index + 1) % points.length], 0.5), 0.5),
  );
  return blurred(pass, passes - 1, isPinned);
}

/** A blur shrinks a loop, so this adds back as much as a second blur takes. A small loop is blurred less. */
export function smoothed(loop: Loop, mostPasses: number, isPinned: (index: number) => boolean = () => false): Loop {
  const passes = Math.min(mostPasses, Math.floor(loop.length ** 2 / 60));
  const once = blurred(loop, passes, isPinned);
  return blurred(once, passes, isPinned).map((twice, index) => minus(times(once[index], 2), twice));
}

export function outlineOf(wedges: Iterable<Wedge>, isPinned: (edge: WedgeEdge) => boolean = () => false): Outline {
  const edges = edgesAround(new Set(wedges));
  return { edges, smooth: edges.map((loop) => smoothed(loop, PASSES, (index) => isPinned(loop[index]))) };
}

const NEGLIGIBLE = 0.02;

/** Takes an outline's smooth loops after a change. Where they have only shifted by whole hexes, it restores every wedge. */
export const withDetails = ({ edges, smooth }: Outline, changed: readonly Loop[]): Loop[] =>
  changed.map((loop, which) => {
    const shifts = loop.map((point, index) => minus(point, smooth[which][index]));
    return loop.map((point, index) => {
      const whole = inWholeHexes(shifts[index]);
      const isOnlyShifted = [index, index - 1].every((each) => gap(shifts.at(each) as Point, whole) < NEGLIGIBLE);
      return isOnlyShifted ? plus(edges[which][index], whole) : point;
    });
  });
