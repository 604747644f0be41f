/** Says what a press with Select takes hold of: a part of a hole, or a patch. */

import type { Pointer } from '@/app/_canvas/pointer-input';
import type { Shape } from '@/lib/core/drawing/shapes';
import { gap } from '@/lib/core/geometry/plane';
import type { Hex } from '@/lib/core/hex/hex';
import { hexUnder } from '@/lib/core/hex/positions';
import { centerOfWedge, type Wedge, wedgesOfHex } from '@/lib/core/hex/wedges';
import { nearest } from '@/lib/core/numbers';
import { hasShortGrass, teesAndCupOf, tileAt } from '@/lib/golf/course/course';
import { isShortGrass, terrainOf } from '@/lib/golf/course/terrain';
import { ownersOfGrass } from '@/lib/golf/edit/areas';
import { terrainOfWedge } from '@/lib/golf/edit/paint-shapes';
import type { HoleReshaping } from '@/lib/golf/edit/reshape/lift-hole';
import type { GolfContext, GolfEffect, GolfGesture, GolfHandle } from '../tools/tool';
import { holding } from './gestures';
import { covers, heldHole, heldPatch, holeAt, patchAt } from './held';
import { bendAt, holeHandles, holeMarks, moveFlag, moveGreen, moveHole, moveTee } from './hole-handles';
import { edgeAt, gapToEdge, isLoose, movePatch, patchHandles, patchMarks } from './patch-handles';
import { drawDragged } from './sketch';

export function heldHandles(context: GolfContext): GolfHandle[] {
  const [hole, patch] = [heldHole(context), heldPatch(context)];
  return hole ? holeHandles(context, hole) : patch ? patchHandles(context, patch) : [];
}

export function heldMarks(context: GolfContext): Shape[] {
  const [hole, patch] = [heldHole(context), heldPatch(context)];
  return [...drawDragged(context), ...(hole ? holeMarks(context, hole) : patch ? patchMarks(context, patch) : [])];
}

/** Takes a hole by one of its tees or by its flag. */
export function takePiece(context: GolfContext, press: Pointer): GolfGesture | null {
  const { holes } = context.sheet;
  const hex = hexUnder(press);
  const index = holes.findIndex((each) => teesAndCupOf(each).includes(hex));
  const hole = index < 0 ? null : holeAt(context, index);
  return hole && (holes[index].cup === hex ? moveFlag : moveTee)(context, hole);
}

/** The map shows each hex as what it counts as, so a press means that terrain and no sliver of another. */
function wedgeAt({ sheet, state }: GolfContext, press: Pointer): Wedge | null {
  const tile = tileAt(sheet, hexUnder(press));
  const shown = wedgesOfHex(hexUnder(press)).filter(
    (wedge) => tile && terrainOfWedge(sheet, wedge) === terrainOf(tile.wedges, state.difficulty),
  );
  return nearest(shown, (wedge) => gap(centerOfWedge(wedge), press));
}

/** A click this many hexes from an edge is meant for it. */
const NEAR_EDGE = 0.5;

/** A click on the edge of a hole that has the handles passes them on to its fairway or its green, for a free hand. */
function takeGrass(context: GolfContext, hole: HoleReshaping, wedge: Wedge, press: Pointer): GolfGesture {
  const isGreen = terrainOfWedge(context.sheet, wedge) === 'green';
  const gesture = isGreen ? moveGreen(context, hole) : (bendAt(context, hole, press) ?? moveHole(context, hole));
  if (heldHole(context) !== hole) return gesture;
  const click = (): GolfEffect => {
    const patch = patchAt(context, wedge);
    return { state: holding(context, patch && gapToEdge(patch, press) < NEAR_EDGE ? patch : hole) };
  };
  return { ...gesture, click };
}

/** A patch of more wedges, such as a sea, has to be clicked before it can be dragged, so that no slip of the hand moves it. */
const LARGEST_HANDY = 900;

/** Returns null on rough. `instead` is what a drag does where only a click takes hold. */
export function takeGround(context: GolfContext, press: Pointer, instead: GolfGesture): GolfGesture | null {
  const { sheet } = context;
  const [wedge, held, heldLine] = [wedgeAt(context, press), heldPatch(context), heldHole(context)];
  const edge = held && edgeAt(context, held, press);
  if (edge || wedge === null) return edge;
  if (held && isLoose(held) && covers(held, wedge)) return movePatch(context, held);
  const terrain = terrainOfWedge(sheet, wedge) ?? null;
  const owner = isShortGrass(terrain) ? ownersOfGrass(sheet).get(hexUnder(press)) : undefined;
  const hole = typeof owner === 'number' ? holeAt(context, owner) : null;
  if (hole && isPartOf(hole, hexUnder(press))) return takeGrass(context, hole, wedge, press);
  const patch = patchAt(context, wedge);
  const isHandy = patch && isLoose(patch) && patch.thing.wedges.size <= LARGEST_HANDY;
  if (isHandy && terrain === 'sand') return movePatch(context, patch);
  const bend = heldLine && bendAt(context, heldLine, press);
  if (!patch) return bend;
  return {
    ...(bend ?? (isHandy ? movePatch(context, patch) : instead)),
    click: () => ({ state: holding(context, patch) }),
  };
}

/** Stray grass in a hole's area is no part of the hole, and is still there when the hole is lifted. */
const isPartOf = ({ land }: HoleReshaping, hex: Hex): boolean => !hasShortGrass(land, hex);
