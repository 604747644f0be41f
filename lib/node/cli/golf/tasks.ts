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
    return improveHoles(course.sheets[holes[0].sheetIndex], holes, options, tick);
  },
  simulate: simulateRounds,
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type OutputOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

/** Threads share a job. They count in shared memory, as none of them stops to read a message. */
export interface Job<Name extends TaskName> {
  readonly name: Name;
  readonly course: Course;
  readonly inputs: readonly InputOf<Name>[];
  /** The number of inputs that some thread has begun. */
  readonly taken: Uint32Array;
  readonly progress: Uint32Array;
}

/** Takes inputs until none is left, and returns each result with the index of its input. */
export function workOn<Name extends TaskName>(
  { name, course, inputs, taken, progress }: Job<Name>,
  onProgress?: () => void,
): [number, OutputOf<Name>][] {
  const task = TASKS[name] as (course: Course, input: InputOf<Name>, tick: Tick) => OutputOf<Name>;
  const tick: Tick = (units) => {
    Atomics.add(progress, 0, units);
    onProgress?.();
  };
  const results: [number, OutputOf<Name>][] = [];
  for (let at = Atomics.add(taken, 0, 1); at < inputs.length; at = Atomics.add(taken, 0, 1))
    results.push([at, task(course, inputs[at], tick)]);
  return results;
}
