/** A check is a die that passes on a player's accuracy numbers. A focus point buys another roll. */

import { difference, FACES } from '../../core/dice/odds';
import { MOST_FOCUS, type Rules } from './rulebook';

export const usualAccuracy = (rules: Rules): readonly number[] => FACES.slice(0, rules.accuracyNumbers);

export const passChance = (rules: Rules): number => rules.accuracyNumbers / FACES.length;

/** If no check can fail, nobody has to roll for one. */
export const canFailChecks = (rules: Rules): boolean => rules.accuracyNumbers < FACES.length;

export const FOCUS_DICE = 2;

export const rolledFocus = (dice: readonly number[]): number => MOST_FOCUS - difference(dice);

/** Returns the most focus that a player can start a round with, which is what everyone has on the range. */
export const fullFocus = ({ focus }: Rules): number => (focus === 'rolled' ? MOST_FOCUS : focus);
