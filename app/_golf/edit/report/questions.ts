import { type Course, type CourseHole, holesOf, isPlayable } from '@/lib/golf/course/course';
import type { Question, Subject, Topic } from './topics';

/** The hole at hand alone, the par of every hole, or all that the report shows. */
export type Scope = 'hole' | 'pars' | 'report';

export interface View {
  readonly scope: Scope;
  readonly atHand?: CourseHole;
  /** The version that the hole at hand is compared with. */
  readonly baseline?: Subject;
  /** What the overlay needs. */
  readonly shown?: Topic;
}

export const rangeOn = ({ sheets, rules }: Course, sheetIndex: number): Subject => ({
  sheet: sheets[sheetIndex],
  sheetIndex,
  holeIndex: 0,
  rules,
});

/** What has to be known for a view of a course, the hole at hand first. */
export function questionsFor(course: Course, { scope, atHand, baseline, shown }: View): Question[] {
  const about = (subjects: readonly Subject[], ...topics: Topic[]): Question[] =>
    topics.flatMap((topic) => subjects.map((subject): Question => [topic, subject]));
  const holes = holesOf(course).filter(({ hole }) => isPlayable(hole));
  const first = atHand && isPlayable(atHand.hole) ? [atHand] : [];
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
