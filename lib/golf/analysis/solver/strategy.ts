import type { Hex } from '../../../core/hex/hex';
import type { Rules } from '../../rules/rulebook';
import { type Ending, strokesFor } from '../../rules/shot';
import type { OutcomeValues, TableHandle } from './kernel';
import type { Endings, ShotSolver } from './shot-solver';

/** A strategy is a way to play a hole. Every shot is the best one for the values that the player puts on its outcomes. */
export interface Strategy {
  readonly shots: ShotSolver;
  bestTee(focus: number, wind: number): Hex;
  /** `strokes` are those taken before the shot. */
  outcomeValuesFor(strokes: number, isPutt: boolean): OutcomeValues;
}

/** Picks the tables that a shot leads to after `strokes`, given one for each count of strokes up to the limit. */
export function endingsIn(tables: readonly TableHandle[], rules: Rules, strokes: number): Endings {
  const after = (ending: Ending): TableHandle =>
    tables[Math.min(rules.strokeLimit, strokes + strokesFor(rules, ending))];
  return { rest: after('rest'), water: after('water'), out: after('out') };
}
