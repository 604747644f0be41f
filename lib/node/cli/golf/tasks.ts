/** The heavy work that commands spread over the cores. Each task reports its progress in units of its own. */

import { simulateRounds } from '../../../golf/analysis/bots/simulate';
import { reportOnHole } from '../../../golf/analysis/hole-report';
import { type ImproveOptions, improveHoles } from '../../../golf/coach/improve/improve';
import { coachOnHole } from '../../../golf/coach/report';
import type { Course } from '../../../golf/course/course';
import { type CourseHole, holesOf } from '../../../golf/course/holes-of-course';

export type Tick = (units: number) => void;

/** Makes a task that works on one hole, which is one unit of progress. */
const onOneHole =
  <Options, Report>(work: (hole: CourseHole, options: Options) => Report) =>
  (course: Course, { number, options }: { number: number; options: Options }, tick: Tick): Report => {
    const report = work(holesOf(course)[number - 1], options);
    tick(1);
    return report;
  };

const TASKS = {
  analyze: onOneHole(reportOnHole),
  coach: onOneHole(coachOnHole),
  improve(
    course: Course,
    { numbers, options }: { numbers: number[]; options: ImproveOptions },
    tick: Tick,
  ): ReturnType<typeof improveHoles> {
    const holes = holesOf(course).filter(({ number }) => numbers.includes(number));
    return improveHoles(course.sheets[holes[0].sheetIndex], holes, options, () => tick(1));
  },
  simulate: simulateRounds,
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type OutputOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export const runTask = <Name extends TaskName>(
  name: Name,
  course: Course,
  input: InputOf<Name>,
  tick: Tick,
): OutputOf<Name> =>
  (TASKS[name] as (course: Course, input: InputOf<Name>, tick: Tick) => OutputOf<Name>)(course, input, tick);
