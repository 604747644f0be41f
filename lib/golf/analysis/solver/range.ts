/** Solves the driving range, where each ball is a game of its own. */

import type { Hex } from '../../../core/hex/hex';
import type { Zone } from '../../course/course';
import type { Field } from '../../course/field';
import type { Rules } from '../../rules/rulebook';
import type { OutcomeValues } from './kernel';
import { FLUFFED, type ShotGraph } from './shot-graph';
import { ShotSolver } from './shot-solver';

/** One ball is worth minus the points it scores. Even a zone of no points counts a little, toward the bonus. */
export function rangeOutcomeValues(
  solver: ShotSolver,
  zones: readonly Pick<Zone, 'hexes' | 'points'>[],
): OutcomeValues {
  const [rest, lost] = [solver.newTable(), solver.newTable()];
  for (const { hexes, points } of zones) {
    for (const hex of hexes) solver.add(rest, hex, -Math.max(points, 0.5));
  }
  return solver.newOutcomeValues({ rest, water: lost, out: lost }, 0);
}

/** Returns the nodes that some choices and rolls lead to. House rules can make a check certain, or hopeless. */
function possibleNodes({ root, steps }: ShotGraph): Set<number> {
  const nodes = new Set([root]);
  for (const { node, next, chances } of steps.toReversed()) {
    if (nodes.has(node)) for (const [at, each] of next.entries()) if (!chances || chances[at] > 0) nodes.add(each);
  }
  return nodes;
}

/**
 * Returns the hexes on which a ball from some tee can come to rest, in some wind. It follows each shot once, whatever
 * the number of zones.
 */
export function restingPlaces(field: Field, rules: Rules): Set<Hex> {
  const solver = new ShotSolver(field, rules, 0);
  // On the range every tee counts as fairway.
  const graph = solver.graphs.fairway;
  const possible = possibleNodes(graph);
  const places = solver.restingPlaces(
    field.tees,
    graph.aimNodes.filter((aimNode) => possible.has(aimNode)),
  );
  solver.release();
  return new Set([...places, ...(possible.has(FLUFFED) ? field.tees : [])]);
}
