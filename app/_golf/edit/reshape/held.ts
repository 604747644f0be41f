/** Finds the hole or the patch that has the handles, among those that were lifted before if it can. */

import { memoize } from 'es-toolkit';
import { cached } from '@/lib/core/cache';
import type { Wedge } from '@/lib/core/hex/wedges';
import type { Sheet } from '@/lib/golf/course/course';
import { terrainOfWedge } from '@/lib/golf/edit/paint-shapes';
import { type HoleReshaping, liftHole } from '@/lib/golf/edit/reshape/lift-hole';
import { liftPatch, type PatchReshaping, wedgesOfPatch } from '@/lib/golf/edit/reshape/lift-patch';
import { carriedOver } from '@/lib/golf/edit/reshape/reshaping';
import type { AnyReshaping } from '../state';
import type { GolfContext } from '../tools/tool';

export const isHole = (reshaping: AnyReshaping): reshaping is HoleReshaping => 'hole' in reshaping.thing;
const isPatch = (reshaping: AnyReshaping): reshaping is PatchReshaping => !isHole(reshaping);

/** After this many other drags, a hole or a patch is lifted anew. */
const MOST_REMEMBERED = 60;

export const withNewest = (reshapings: readonly AnyReshaping[], newest: AnyReshaping): AnyReshaping[] =>
  [newest, ...reshapings.filter((each) => each !== newest)].slice(0, MOST_REMEMBERED);

const carriedTo = cached((sheet: Sheet) => cached((reshaping: AnyReshaping) => carriedOver(reshaping, sheet)));
const liftedOn = cached((sheet: Sheet) => memoize((index: number) => liftHole(sheet, index)));

function firstValid<Each extends AnyReshaping>(reshapings: readonly Each[], sheet: Sheet): Each | null {
  const valid = reshapings.find(carriedTo(sheet));
  return valid ? (carriedTo(sheet)(valid) as Each) : null;
}

export function holeAt({ sheet, state }: GolfContext, index: number): HoleReshaping | null {
  const earlier = state.reshapings.filter(isHole).filter(({ thing }) => thing.holeIndex === index);
  return firstValid(earlier, sheet) ?? liftedOn(sheet)(index);
}

const wedgesOf = cached(({ thing, land, shape }: PatchReshaping) => new Set(wedgesOfPatch(thing, land, shape)));

export const covers = (patch: PatchReshaping, wedge: Wedge): boolean => wedgesOf(patch).has(wedge);

export function patchAt({ sheet, state }: GolfContext, wedge: Wedge): PatchReshaping | null {
  const terrain = terrainOfWedge(sheet, wedge);
  const earlier = state.reshapings
    .filter(isPatch)
    .filter((each) => each.thing.terrain === terrain && covers(each, wedge));
  return firstValid(earlier, sheet) ?? liftPatch(sheet, wedge);
}

export const heldHole = (context: GolfContext): HoleReshaping | null =>
  context.state.held === 'hole' && context.state.owner !== 'range' ? holeAt(context, context.state.owner) : null;

/** The newest patch is the one that is held, in whichever of its shapes an undo has left it. */
export function heldPatch({ sheet, state }: GolfContext): PatchReshaping | null {
  const patches = state.held === 'patch' ? state.reshapings.filter(isPatch) : [];
  return firstValid(
    patches.filter(({ thing }) => thing === patches[0].thing),
    sheet,
  );
}
