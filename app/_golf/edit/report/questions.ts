import { type Course, isPlayable } from '@/lib/golf/course/course';
import { type CourseHole, holesOf } from '@/lib/golf/course/holes-of-course';
import { pageOfOwner } from '@/lib/golf/course/pages';
import type { Question, Subject, Topic } from './topics';

/** A view needs the current hole alone, the par of every hole, or all that the report shows. */
export type Scope = 'hole' | 'pars' | 'report';

export interface View {
  readonly scope: Scope;
  readonly current?: CourseHole;
  /** The current hole is compared with this version. */
  readonly baseline?: Subject;
  /** The overlay needs this topic. */
  readonly shown?: Topic;
}

export const rangeOn = ({ sheets, rules }: Course, sheetIndex: number): Subject => ({
  sheet: pageOfOwner(sheets[sheetIndex], 'range'),
  sheetIndex,
  holeIndex: 0,
  rules,
});

/** Lists what has to be known for a view of a course, with the current hole first. */
export function questionsFor(course: Course, { scope, current, baseline, shown }: View): Question[] {
  const about = (subjects: readonly Subject[], ...topics: Topic[]): Question[] =>
    topics.flatMap((topic) => subjects.map((subject): Question => [topic, subject]));
  const holes = holesOf(course).filter(({ hole }) => isPlayable(hole));
  const first = current && isPlayable(current.hole) ? [current] : [];
  if (scope !== 'report') return about(scope === 'hole' ? first : [...first, ...holes], 'analysis');
  const ranges = course.sheets.flatMap(({ range }, index) => (range ? rangeOn(course, index) : []));
  return [
    ...about(first, 'analysis', 'coaching', ...(shown ? [shown] : [])),
    ...about(baseline ? [baseline] : [], 'baseline'),
    ...about(holes, 'analysis'),
    ...about(first, 'focus'),
    ...about(ranges, 'range'),
    ...about(holes, 'coaching'),
  ];
}
