import { seededRandom } from '../../core/dice/random';
import type { HolePlan } from './hole-plan';
import { detailsOf } from './ideas';
import type { CourseRequest } from './request';
import { GENERATOR_THEMES } from './themes';

const wordsFor = ({ seed, theme }: CourseRequest): string[][] =>
  GENERATOR_THEMES[theme].words.map((words) => seededRandom(seed, words).shuffle(words.split(' ')));

export function courseName(request: CourseRequest): string {
  const [firsts, kinds] = wordsFor(request);
  return `${firsts[0]} ${kinds[0]}`;
}

/** Names a hole after something that lives on this land, and what the hole is: "Otter Point", "Badger Elbow". */
export function holeName(request: CourseRequest, number: number, plan: HolePlan, taken: readonly string[]): string {
  const [firsts] = wordsFor(request);
  const lasts = seededRandom(plan.seed, 'name').shuffle(detailsOf(plan).names.split(' '));
  const all = firsts.flatMap((_, more) => lasts.map((last) => `${firsts[(number + more) % firsts.length]} ${last}`));
  return all.find((name) => !taken.includes(name)) ?? all[0];
}
