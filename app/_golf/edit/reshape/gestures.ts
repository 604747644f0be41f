/** Turns the shapes that a hand asks for into effects. */

import { isEqual } from 'es-toolkit';
import type { Pointer } from '@/app/_canvas/pointer-input';
import { nearestLine } from '@/lib/core/geometry/lines';
import { minus, type Point } from '@/lib/core/geometry/plane';
import { inWholeHexes } from '@/lib/core/hex/positions';
import { linesOfPlayOn } from '@/lib/golf/edit/areas';
import type { HoleShape } from '@/lib/golf/edit/reshape/hole-shape';
import { type HoleReshaping, type Obstacle, obstacleTo } from '@/lib/golf/edit/reshape/lift-hole';
import type { PatchReshaping, PatchShape } from '@/lib/golf/edit/reshape/lift-patch';
import { type Reshaping, reshaped, settled } from '@/lib/golf/edit/reshape/reshaping';
import type { AnyReshaping, GolfState } from '../state';
import type { GolfContext, GolfEffect, GolfGesture } from '../tools/tool';
import { isHole, withNewest } from './held';

const OBSTACLES: Record<Obstacle, string> = {
  'too short': 'The hole cannot get any shorter there.',
  'off the sheet': 'The tees and the cup have to stay on the sheet.',
  'off the pages': 'The tees and the cup have to be on one page.',
  'out of bounds': 'A tee or the cup would be out of bounds.',
  'another hole': 'Another hole is in the way.',
};

export const shiftOf = (at: Point, start: Point): Point => inWholeHexes(minus(at, start));

export const inHalves = (length: number): number => Math.round(length * 2) / 2;

/** Gives a hole or a patch the handles. The list keeps what it was before too, for an undo to come back to. */
export const holding = ({ state }: GolfContext, ...steps: readonly AnyReshaping[]): Partial<GolfState> => ({
  reshapings: steps.reduce(withNewest, state.reshapings),
  selection: null,
  picked: null,
  ...(isHole(steps[0]) ? { held: 'hole', owner: steps[0].thing.holeIndex } : { held: 'patch' }),
});

/** A patch of more wedges than this is drawn quicker by what changes than as a whole. */
const LARGEST_SKETCH = 3600;

type ShapeFor<Shape> = (at: Pointer, start: Pointer) => Shape;

/** Returns the state of a drag's last effect, with the tag still there and the map whole again. */
export const dropped = ({ state }: GolfEffect): Partial<GolfState> => ({
  ...state,
  drag: state?.drag ? { ...state.drag, land: undefined } : null,
});

/** Where the hand meets an obstacle, the last shape that was possible stays. */
function reshapingGesture<Shape, Each extends AnyReshaping & Reshaping<Shape>>(
  context: GolfContext,
  first: Each,
  shapeFor: ShapeFor<Shape>,
  obstacleIn: (shape: Shape) => Obstacle | null,
  tagged: (start: Point) => Partial<GolfState> = () => ({}),
): GolfGesture {
  const land = isHole(first) || first.thing.wedges.size <= LARGEST_SKETCH ? first.land : undefined;
  let latest = first;
  let asked = first.shape as Shape;
  let obstacle: string | undefined;
  return {
    drag(at, start) {
      const shape = shapeFor(at, start);
      if (!isEqual(shape, asked)) {
        const found = obstacleIn(shape);
        [asked, obstacle] = [shape, found ? OBSTACLES[found] : undefined];
        if (!found) latest = reshaped(first, shape);
      }
      const drag = { before: context.course, at, obstacle, land, holeIndex: first.thing.holeIndex };
      return { document: latest.sheet, state: { ...holding(context, first, latest), ...tagged(start), drag } };
    },
    finish(last) {
      const end = latest === first ? first : settled(latest);
      return { document: end.sheet, state: { ...dropped(last), ...holding(context, first, end) } };
    },
    click: () => ({ state: holding(context, first) }),
  };
}

export const reshapingHole = (context: GolfContext, hole: HoleReshaping, shapeFor: ShapeFor<HoleShape>): GolfGesture =>
  reshapingGesture(context, hole, shapeFor, (shape) => obstacleTo(hole, shape));

/** The tag is about the hole whose line is nearest. */
export function reshapingPatch(
  context: GolfContext,
  patch: PatchReshaping,
  shapeFor: ShapeFor<PatchShape>,
): GolfGesture {
  const nearestHole = (start: Point): Partial<GolfState> => {
    const lines = linesOfPlayOn(context.sheet).filter(({ owner }) => owner !== 'range');
    return lines.length > 0 ? { owner: nearestLine(lines, start).owner } : {};
  };
  return reshapingGesture(context, patch, shapeFor, () => null, nearestHole);
}

/** Returns what a gesture leads to if it ends where it began, which is how a command uses it. */
export function atOnce(gesture: GolfGesture, { x, y }: Point): GolfEffect {
  const at = { x, y, shift: false, alt: false, touch: false };
  const effect = gesture.drag(at, at);
  return gesture.finish?.(effect) ?? effect;
}
