/** What the buttons and keys do to the hole or the patch that has the handles. */

import { turning } from '@/lib/core/geometry/moves';
import { teesAndCupOf, terrainAt } from '@/lib/golf/course/course';
import type { Clip } from '@/lib/golf/edit/clipboard';
import { removeHole } from '@/lib/golf/edit/holes';
import { changedHexes, sameGround } from '@/lib/golf/edit/paint';
import { type HoleShape, middleOfHole, mirroredHole, turnedHole } from '@/lib/golf/edit/reshape/hole-shape';
import { middleOfPatch, mirroredPatch, movedPatch, type PatchShape } from '@/lib/golf/edit/reshape/lift-patch';
import type { GolfContext, GolfEffect } from '../tools/tool';
import { atOnce, reshapingHole, reshapingPatch } from './gestures';
import { heldHole, heldPatch } from './held';
import { isLoose } from './patch-handles';

/** Returns no effect unless a hole is held. */
export function withHeldHole(context: GolfContext, change: (shape: HoleShape) => HoleShape): GolfEffect {
  const hole = heldHole(context);
  if (!hole) return {};
  return atOnce(
    reshapingHole(context, hole, () => change(hole.shape)),
    middleOfHole(hole.shape),
  );
}

function withHeld(
  context: GolfContext,
  ofHole: (shape: HoleShape) => HoleShape,
  ofPatch: (shape: PatchShape) => PatchShape,
): GolfEffect {
  const patch = heldPatch(context);
  if (!patch) return withHeldHole(context, ofHole);
  if (!isLoose(patch)) return { remark: 'This grass moves only with its hole. Click it again to select the hole.' };
  return atOnce(
    reshapingPatch(context, patch, () => ofPatch(patch.shape)),
    middleOfPatch(patch.shape),
  );
}

const TURN_DEG = 60;

export const withHeldTurned = (context: GolfContext): GolfEffect =>
  withHeld(
    context,
    (shape) => turnedHole(shape, TURN_DEG),
    (shape) => movedPatch(shape, turning(middleOfPatch(shape), TURN_DEG)),
  );

export const withHeldMirrored = (context: GolfContext): GolfEffect => withHeld(context, mirroredHole, mirroredPatch);

/** Leaves the land that lay under it. */
export function withoutHeld(context: GolfContext): GolfEffect {
  const [hole, patch] = [heldHole(context), heldPatch(context)];
  const land = hole ? { ...hole.land, holes: context.sheet.holes } : patch?.land;
  return { document: land && hole ? removeHole(land, hole.thing.holeIndex) : land, state: { held: null } };
}

/** A clip is made of whole hexes, so it leaves out those that count as the land's water, sand or trees. */
export function clipOfHeld(context: GolfContext): Clip | null {
  const { sheet } = context;
  const hole = heldHole(context);
  const land = (hole ?? heldPatch(context))?.land;
  if (!land) return null;
  const own = changedHexes(land, sheet, sameGround).filter(
    (hex) => terrainAt(land, hex) === 'rough' || terrainAt(land, hex) !== terrainAt(sheet, hex),
  );
  return { sheet, hexes: new Set([...own, ...(hole ? teesAndCupOf(sheet.holes[hole.thing.holeIndex]) : [])]) };
}
