import type { Option } from 'commander';
import { oneOf } from '../../../core/file/choice';
import { wholeNumber } from '../../../core/file/fields';
import { LIMITS } from '../../../core/file/limits';
import { count } from '../../../core/words';
import { type Course, whatHoleLacks } from '../../../golf/course/course';
import { holesOf } from '../../../golf/course/holes-of-course';
import { DIFFICULTIES } from '../../../golf/course/terrain';
import { MOST_FOCUS } from '../../../golf/rules/rulebook';
import { EXIT, Failure, warn } from '../failure';
import { checkedOption } from '../flags';

export const holeOption = (): Option =>
  checkedOption('--hole <number>', 'just this hole', wholeNumber(1, LIMITS.courseHoles));

export const difficultyOption = (): Option =>
  checkedOption('--difficulty <level>', 'easy, standard (the default) or hard', oneOf(DIFFICULTIES));

export const focusOption = (about: string): Option =>
  checkedOption('--focus <points>', about, wholeNumber(0, MOST_FOCUS));

export interface HoleChoice {
  readonly playable: readonly number[];
  readonly drafts: readonly { readonly number: number; readonly lacks: string }[];
}

/** A draft is passed over with a warning, unless there is nothing else. */
export function chooseHoles(course: Course, only: number | undefined): HoleChoice {
  const all = holesOf(course);
  if (only !== undefined && only > all.length)
    throw new Failure(`There is no hole ${only}: the course has ${count(all.length, 'hole')}.`);
  const chosen = all
    .filter(({ number }) => (only ?? number) === number)
    .map(({ number, hole }) => ({ number, lacks: whatHoleLacks(hole) }));
  const drafts = chosen.flatMap(({ number, lacks }) => (lacks ? { number, lacks } : []));
  const messages = drafts.map(({ number, lacks }) => `Hole ${number} needs ${lacks}.`);
  if (drafts.length === chosen.length)
    throw new Failure(messages.join('\n') || 'The course has no holes.', EXIT.designProblems);
  warn(messages);
  return { playable: chosen.flatMap(({ number, lacks }) => (lacks ? [] : number)), drafts };
}
