/** These strategies have a mind of their own, and are compared with the best play. */

import { hexesIn } from '../../../core/hex/grid';
import { distance, type Hex } from '../../../core/hex/hex';
import { lowest } from '../../../core/numbers';
import type { HoleSolution } from './hole-solver';
import { endingsIn, type Strategy } from './strategy';

/** A player who is set on a zone gives up this many strokes to end a shot there. */
const DETOUR_ALLOWANCE = 1;

/** Tries to lie in a zone after so many strokes, and plays at its best from then on. */
export function headingFor(solution: HoleSolution, zone: readonly Hex[], strokes: number): Strategy {
  const { shots, rules, field } = solution;
  const farthest = strokes - 1 + Math.max(rules.waterCost, rules.outCost);
  const missed = solution.values.map((table, taken) =>
    taken >= strokes && taken <= farthest ? shots.copyOf(table, DETOUR_ALLOWANCE) : table,
  );
  let rest = shots.copyOf(solution.values[strokes], DETOUR_ALLOWANCE);
  for (const hex of zone) shots.add(rest, hex, -DETOUR_ALLOWANCE);
  const worst = rules.pickUpScore + DETOUR_ALLOWANCE;
  const outcomes = [...solution.outcomes];
  for (let taken = strokes - 1; taken >= 0; taken--) {
    if (taken + 1 < strokes) missed[taken + 1] = rest;
    outcomes[taken] = shots.newOutcomeValues({ ...endingsIn(missed, rules, taken), rest }, taken + 1);
    rest = taken > 0 ? shots.solveAll(outcomes[taken], worst) : shots.solveTees(outcomes[taken], worst);
  }
  return {
    shots,
    bestTee: (focus, wind) => lowest(field.tees, (tee) => shots.read(rest, tee, focus, wind)),
    outcomeValuesFor: (taken) => outcomes[taken],
  };
}

/** A player who thinks only of the flag values being in the cup, and a penalty stroke, at this many hexes. */
const HOLING_HEXES = 3;
const PENALTY_HEXES = 8;

/** Ends every full shot as near the flag as it can. It allows for wind and hills and putts at its best, but gives no thought to the next lie. */
export function straightAtTheFlag(solution: HoleSolution): Strategy {
  const { shots, field } = solution;
  const away = (hex: Hex): number => distance(hex, field.cup as Hex);
  const rest = shots.newTable(HOLING_HEXES);
  for (const hex of hexesIn(field)) shots.add(rest, hex, away(hex));
  const lost = shots.copyOf(rest, PENALTY_HEXES);
  const outcomes = shots.newOutcomeValues({ rest, water: lost, out: lost }, 0);
  const tee = lowest(field.tees, away);
  return {
    shots,
    bestTee: () => tee,
    outcomeValuesFor: (strokes, isPutt) => (isPutt ? solution.outcomes[strokes] : outcomes),
  };
}
