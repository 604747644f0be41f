import { type Course, isPlayable } from '../course/course';
import { holesOf } from '../course/holes-of-course';
import { rulesOf } from '../rules/house-rules';
import { meanScoreOf } from './hole-analysis';
import { suggestedPar } from './par';

/** What another page does to a hole: its mean score and its suggested par, before and after. */
export interface PageEffect {
  readonly number: number;
  /** This is null for a hole that could not be played on its page. It goes by the par that it was given. */
  readonly before: number | null;
  readonly after: number;
  readonly parBefore: number;
  readonly parAfter: number;
}

/** Compares two framings of one course. It leaves out drafts, and the holes of unchanged sheets. */
export function effectsOfPages(course: Course, reframed: Course): PageEffect[] {
  const [earlier, rules] = [holesOf(course), rulesOf(course)];
  return holesOf(reframed).flatMap((now) => {
    const was = earlier[now.number - 1];
    if (was.sheet === now.sheet || !isPlayable(now.hole)) return [];
    const [before, after] = [isPlayable(was.hole) ? meanScoreOf(was) : null, meanScoreOf(now)];
    const parBefore = before === null ? was.hole.par : suggestedPar(rules, before);
    const parAfter = suggestedPar(rules, after);
    return { number: now.number, before, after, parBefore, parAfter };
  });
}
