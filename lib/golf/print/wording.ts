import { countInWords } from '../../core/words';
import type { Rules } from '../rules/rulebook';

/** Joins the sentences that apply. */
export const sentences = (...parts: readonly (string | false)[]): string => parts.filter(Boolean).join(' ');

/** The distances up to one, such as "2 or less". */
export const upTo = (distance: number): string => (distance === 1 ? '1' : `${distance} or less`);

export const pickUpReminder = ({ strokeLimit, pickUpScore }: Rules): string =>
  `A ball that is not in after ${countInWords(strokeLimit, 'stroke')} scores ${pickUpScore}.`;
