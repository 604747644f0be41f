/** What the dice would make of an event, exactly, for players who spend no focus. */
import { DIRECTIONS } from '../../core/hex/hex';
import { casualFlow, solve } from '../analysis/hole-analysis';
import { flowOf } from '../analysis/solver/flow';
import { windFor } from '../rules/wind';
import { holesIn, type Terms } from './event';
import type { HoleOdds } from './odds-lesson';

/** Works out the odds of each of an event's holes, in the event's wind. */
export const oddsOf = (terms: Terms): HoleOdds[] =>
  holesIn(terms).map((hole) => {
    const winds = terms.winds ? [windFor(terms.winds, hole)] : DIRECTIONS;
    return solve(hole, { difficulty: terms.difficulty, focus: 0 }).use((solution) => ({
      best: flowOf(solution, 0, { winds }).scores,
      casual: casualFlow(solution, winds).scores,
    }));
  });
