/** Puts the numbers of the rules into words, so that screen and paper say them alike. */
import { count, countInWords } from '../../core/words';
import { type Club, diceOf } from './clubs';
import type { Rules } from './rulebook';
import { type Ending, strokesFor } from './shot';

export const describeDice = (rules: Rules, club: Club): string => count(diceOf(rules, club), 'die', 'dice');

export const costOf = (rules: Rules, ending: Ending): string => countInWords(strokesFor(rules, ending), 'stroke');

export const gimmeReach = (hexes: number): string =>
  hexes === 1 ? 'beside the cup' : `within ${count(hexes, 'hex', 'hexes')} of the cup`;
