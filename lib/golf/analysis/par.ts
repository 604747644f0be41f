import { clamp } from '../../core/numbers';
import type { Rules } from '../rules/rulebook';

/** Returns the expected score, to the nearest stroke. */
export const suggestedPar = (rules: Rules, expected: number): number =>
  clamp(Math.round(expected), 1, rules.strokeLimit);
