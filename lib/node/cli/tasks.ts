/** The heavy work that commands spread over the cores. Each task reports its progress in units of its own. */

import { type Simulation, simulateRounds } from '../../golf/analysis/bots/simulate';
import type { Conditions } from '../../golf/analysis/hole-analysis';
import { reportOnHole } from '../../golf/analysis/hole-report';
import { type Course, holesOf } from '../../golf/course/course';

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
