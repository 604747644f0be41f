import { changedHoles, type HoleChange, parAfter } from '@/lib/golf/analysis/following-par';
import { suggestedPar } from '@/lib/golf/analysis/par';
import { type Course, isPlayable } from '@/lib/golf/course/course';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import { rulesOf } from '@/lib/golf/rules/house-rules';

/** A neighbor is named if its mean score changes by this much. */
const NOTICEABLE = 0.05;

type MeanOf = (hole: CourseHole) => Promise<number>;

/** Says what the dice make of the hole that a drag changes. */
export async function figuresOf(change: HoleChange, meanOf: MeanOf): Promise<string> {
  const [mean, par] = [await meanOf(change.after), await parAfter(change, meanOf)];
  const suggested = suggestedPar(rulesOf(change.after), mean);
  return `averages ${mean.toFixed(2)} · par ${par}${suggested === par ? '' : `, but plays as a ${suggested}`}`;
}

/** Yields a sentence for each other hole that the drag changes, and null for each that it does not, as they are solved. */
export async function* neighborNews(
  before: Course,
  after: Course,
  own: CourseHole,
  meanOf: MeanOf,
): AsyncGenerator<string | null> {
  for (const change of changedHoles(before, after)) {
    if (change.after.number === own.number || !change.before || !isPlayable(change.before.hole)) continue;
    const [now, was] = [await meanOf(change.after), await meanOf(change.before)];
    yield Math.abs(now - was) < NOTICEABLE
      ? null
      : `Hole ${change.after.number} gets ${now > was ? 'harder' : 'easier'}: ${was.toFixed(2)} to ${now.toFixed(2)}`;
  }
}
