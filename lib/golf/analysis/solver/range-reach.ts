/** Follows every shot from every tee of the range once, whatever the number of zones. */

import { allHexes, indexIn } from '../../../core/hex/grid';
import type { Hex } from '../../../core/hex/hex';
import { WINDS } from './lattice';
import { FLUFFED, type Plan } from './plan';
import { NONE } from './routes';
import type { ShotSolver } from './shot-solver';

/** The nodes that some choices and rolls lead to. House rules can make a check certain, or hopeless. */
function possibleNodes({ root, steps }: Plan): Set<number> {
  const nodes = new Set([root]);
  for (const { node, next, chances } of steps.toReversed()) {
    if (nodes.has(node)) for (const [at, each] of next.entries()) if (!chances || chances[at] > 0) nodes.add(each);
  }
  return nodes;
}

/** Marks the targets on which a shot from a hex can land. */
function markLandings(solver: ShotSolver, from: number, possible: ReadonlySet<number>, targets: Uint8Array): void {
  const { plan, lists } = solver.routesFrom(from);
  const fly = (target: number, first: number, second: number): void => {
    const stops = first === NONE ? 1 : solver.stopChance(first);
    if (stops > 0) targets[first === NONE ? target : first] = 1;
    if (stops < 1) fly(target, second, NONE);
  };
  let start = 0;
  for (const slot of plan.slots) {
    const clearEnd = start + 2 + lists[start];
    const riskyEnd = clearEnd + 3 * lists[start + 1];
    if (possible.has(slot)) {
      for (let at = start + 2; at < clearEnd; at++) targets[lists[at]] = 1;
      for (let at = clearEnd; at < riskyEnd; at += 3) fly(lists[at], lists[at + 1], lists[at + 2]);
    }
    start = riskyEnd;
  }
}

/** The hexes on which a ball from some tee can come to rest, in some wind. */
export function restingPlaces(solver: ShotSolver): Set<Hex> {
  const { lattice, drifts, plans, spinOptions } = solver;
  const { field } = lattice;
  // On the range every tee counts as fairway.
  const possible = possibleNodes(plans.fairway);
  const targets = new Uint8Array(lattice.targets);
  for (const tee of field.tees) markLandings(solver, indexIn(field, tee), possible, targets);
  for (const [hex, options] of spinOptions.entries())
    if (targets[lattice.spins + hex]) for (const option of options) targets[option] = 1;
  const landed = Float64Array.from({ length: lattice.hexes * WINDS }, (_, index) => targets[Math.floor(index / WINDS)]);
  const ends = new Float64Array(lattice.out * WINDS);
  drifts[0].carry(landed, ends, WINDS);
  const blownTo = allHexes(field).filter((_, hex) => ends.subarray(hex * WINDS, (hex + 1) * WINDS).some(Boolean));
  return new Set([...blownTo, ...(possible.has(FLUFFED) ? field.tees : [])]);
}
