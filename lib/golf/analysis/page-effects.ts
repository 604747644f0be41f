import { type Course, isPlayable } from '../course/course';
import { holesOf } from '../course/holes-of-course';
import { rulesOf } from '../rules/house-rules';
import { meanScoreOf, suggestedPar } from './hole-analysis';

/** What another page does to a hole: its mean score and its suggested par, before and after. */
export interface PageEffect {
  readonly number: number;
  readonly before: number;
  readonly after: number;
  readonly parBefore: number;
  readonly parAfter: number;
}

/** Compares two framings of one course. It leaves out the holes of unchanged sheets, and those that could not be played. */
export function effectsOfPages(course: Course, reframed: Course): PageEffect[] {
  const earlier = holesOf(course);
  return holesOf(reframed).flatMap((now) => {
    const was = earlier[now.number - 1];
    if (was.sheet === now.sheet || !isPlayable(was.hole) || !isPlayable(now.hole)) return [];
    const [before, after] = [was, now].map(meanScoreOf);
    const [parBefore, parAfter] = [before, after].map((mean) => suggestedPar(rulesOf(course), mean));
    return { number: now.number, before, after, parBefore, parAfter };
  });
}
