import { thinLine } from '@/app/_canvas/marks';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { drawFrame, frameHandles } from '@/app/_editor/frame-handles';
import { reachOf } from '@/app/_editor/handles';
import { polygon } from '@/lib/core/drawing/paths';
import type { Shape } from '@/lib/core/drawing/shapes';
import { gapToLine } from '@/lib/core/geometry/lines';
import { shifting } from '@/lib/core/geometry/moves';
import { type Box, boxAround, gap, minus, type Point } from '@/lib/core/geometry/plane';
import { contains } from '@/lib/core/hex/grid';
import { hexOfWedge } from '@/lib/core/hex/wedges';
import { nearest } from '@/lib/core/numbers';
import { terrainName } from '@/lib/golf/course/terrain';
import { middleOfPatch, movedPatch, type PatchReshaping, withEdgePulled } from '@/lib/golf/edit/reshape/lift-patch';
import type { GolfContext, GolfGesture, GolfHandle } from '../tools/tool';
import { inHalves, reshapingPatch, shiftOf } from './gestures';

/** An edge has a handle at every fourth of its points. The same one is taken again, so a pull can be taken back exactly. */
const POINTS_FOR_EACH_HANDLE = 4;

const LEAST_SIDE = 1;

const nameOf = ({ thing }: PatchReshaping): string => `the ${terrainName(thing.terrain)}`;
const boxOf = ({ shape }: PatchReshaping): Box => boxAround(shape.loops.flat());

export const isLoose = ({ thing }: PatchReshaping): boolean => thing.anchored.length === 0;

export const movePatch = (context: GolfContext, patch: PatchReshaping): GolfGesture => ({
  ...reshapingPatch(context, patch, (at, start) => movedPatch(patch.shape, shifting(shiftOf(at, start)))),
  label: `Move ${nameOf(patch)}`,
});

function edgeHandles(context: GolfContext, patch: PatchReshaping): GolfHandle[] {
  const { shape, thing, land } = patch;
  const middle = middleOfPatch(shape);
  return shape.loops.flatMap((loop, which) =>
    loop.flatMap((at, index): GolfHandle[] => {
      const isAtRim = !contains(land, hexOfWedge(thing.outline.edges[which][index].outside));
      if (index % POINTS_FOR_EACH_HANDLE > 0 || isAtRim) return [];
      const gesture = reshapingPatch(context, patch, (to, start) => {
        const { x, y } = minus(to, start);
        return withEdgePulled(shape, which, index, { x: inHalves(x), y: inHalves(y) });
      });
      // The handles of a small patch would leave a finger no place to move it by.
      const accepts = (press: Pointer): boolean => gap(press, at) < gap(press, middle) / 2;
      return [{ ...gesture, at, accepts, look: 'dot', label: 'Push or pull the edge', cursor: 'move' }];
    }),
  );
}

export const gapToEdge = ({ shape }: PatchReshaping, at: Point): number =>
  Math.min(...shape.loops.map((loop) => gapToLine([...loop, loop[0]], at)));

/** Returns the gesture that pulls the edge where a press meets it between two handles, or null if it does not. */
export function edgeAt(context: GolfContext, patch: PatchReshaping, press: Pointer): GolfGesture | null {
  const reach = Math.min(reachOf(press, context.pixel), gap(press, middleOfPatch(patch.shape)) / 2);
  return gapToEdge(patch, press) < reach
    ? nearest(edgeHandles(context, patch), ({ at }) => gap(at, press), POINTS_FOR_EACH_HANDLE)
    : null;
}

export function patchHandles(context: GolfContext, patch: PatchReshaping): GolfHandle[] {
  const { shape } = patch;
  if (!isLoose(patch)) return edgeHandles(context, patch);
  const frame = frameHandles(
    {
      name: nameOf(patch),
      box: boxOf(patch),
      pivot: middleOfPatch(shape),
      leastSide: LEAST_SIDE,
      moving: (moveFor) => reshapingPatch(context, patch, (at, start) => movedPatch(shape, moveFor(at, start))),
    },
    context.pixel,
  );
  return [...frame, ...edgeHandles(context, patch)];
}

export const patchMarks = ({ pixel }: GolfContext, patch: PatchReshaping): Shape[] => [
  ...thinLine(
    patch.shape.loops.flatMap((loop) => polygon(loop)),
    pixel,
  ),
  ...(isLoose(patch) ? [drawFrame(boxOf(patch), pixel)] : []),
];
