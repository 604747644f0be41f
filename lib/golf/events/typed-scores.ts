/** What people type from a paper card. */

import { possibleScores } from '../rules/hole';
import type { Rules } from '../rules/rulebook';

export interface TypedScore {
  /** The score is null for an empty cell, and undefined for text that is no score under the rules. */
  readonly score: number | null | undefined;
  /** A score is whole if no further digit could make it another, so that typing can move on. */
  readonly isWhole: boolean;
}

/** An x is a ball that was picked up. */
export function typedScore(rules: Rules, typed: string): TypedScore {
  const text = typed.normalize('NFKC').trim();
  if (/^[xp]$/i.test(text)) return { score: rules.pickUpScore, isWhole: true };
  const fitting = possibleScores(rules).filter((score) => String(score).startsWith(text));
  const score = text === '' ? null : fitting.find((each) => String(each) === text);
  return { score, isWhole: Boolean(score) && fitting.every((each) => each === score) };
}

/** Reads seconds, or minutes and seconds, as milliseconds. Null and undefined mean what they do for a score. */
export function typedTime(typed: string): number | null | undefined {
  if (typed.trim() === '') return null;
  const [found, minutes = '0', seconds] =
    /^(?:(\d{1,3}):(?=[0-5]\d))?(\d{1,4}(?:\.\d)?)$/.exec(typed.trim().replace(',', '.')) ?? [];
  return found === undefined ? undefined : Math.round((Number(minutes) * 60 + Number(seconds)) * 1000);
}
