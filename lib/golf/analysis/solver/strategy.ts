import type { Hex } from '../../../core/hex/hex';
import type { Rules } from '../../rules/rulebook';
import { type Ending, strokesFor } from '../../rules/shot';
import type { Endings, OutcomeValues, ShotSolver, Table } from './shot-solver';

/** A way to play a hole: every shot is the best one for what the player takes its ends to be worth. */
export interface Strategy {
  readonly shots: ShotSolver;
  bestTee(focus: number, wind: number): Hex;
  /** `strokes` are those taken before the shot. */
  outcomeValuesFor(strokes: number, isPutt: boolean): OutcomeValues;
}

/** Of a table for each count of strokes up to the limit, those that a shot leads to after `strokes`. */
export function endingsIn(tables: readonly Table[], rules: Rules, strokes: number): Endings {
  const after = (ending: Ending): Table => tables[Math.min(rules.strokeLimit, strokes + strokesFor(rules, ending))];
  return { rest: after('rest'), water: after('water'), out: after('out') };
}
