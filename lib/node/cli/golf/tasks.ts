/** The heavy work that commands spread over the cores. Each task reports its progress in units of its own. */

import { type Simulation, simulateRounds } from '../../../golf/analysis/bots/simulate';
import type { Conditions } from '../../../golf/analysis/hole-analysis';
import { reportOnHole } from '../../../golf/analysis/hole-report';
import { type ImproveOptions, improveHoles } from '../../../golf/coach/improve/improve';
import { coachOnHole } from '../../../golf/coach/report';
import { type Course, holesOf } from '../../../golf/course/course';
import type { Difficulty } from '../../../golf/course/terrain';

export type Tick = (units: number) => void;

const TASKS = {
  analyze(
    course: Course,
    { number, conditions }: { number: number; conditions: Conditions },
    tick: Tick,
  ): ReturnType<typeof reportOnHole> {
    const report = reportOnHole(holesOf(course)[number - 1], conditions);
    tick(1);
    return report;
  },
  coach(
    course: Course,
    { number, difficulty }: { number: number; difficulty: Difficulty },
    tick: Tick,
  ): ReturnType<typeof coachOnHole> {
    const report = coachOnHole(holesOf(course)[number - 1], difficulty);
    tick(1);
    return report;
  },
  improve: (
    course: Course,
    { numbers, options }: { numbers: number[]; options: ImproveOptions },
    tick: Tick,
  ): ReturnType<typeof improveHoles> =>
    improveHoles(
      holesOf(course).filter(({ number }) => numbers.includes(number)),
      options,
      () => tick(1),
    ),
  simulate: (course: Course, simulation: Simulation, tick: Tick): ReturnType<typeof simulateRounds> =>
    simulateRounds(course, simulation, tick),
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
