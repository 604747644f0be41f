/** The coach's time on one core, over the library. Run with `npx tsx tests/bench/coach.ts`. */
import { readdirSync } from 'node:fs';
import { unwrap } from '../../lib/core/file/problem';
import { holesOf } from '../../lib/golf/course/holes-of-course';
import { parseCourse } from '../../lib/golf/course/read';
import { printTable } from '../../lib/node/cli/output';
import { readProjectText } from '../unit/support';
import { bundleSubjects } from './bundle';
import { cpuMs } from './cpu-time';

const { bitesOf, coachHole, propose } = await import(await bundleSubjects());

const holes = readdirSync(new URL('../../courses', import.meta.url))
  .filter((name) => name.endsWith('.course.json'))
  .flatMap((name) => holesOf(unwrap(parseCourse(readProjectText(`courses/${name}`)))).slice(0, 3));

const wishFor = ({ hole }) => ({ goal: { name: 'choice', par: hole.par }, difficulty: 'standard', seed: 'bench' });

const JOBS = {
  'Verdict and prices': (hole) => coachHole(hole, 'standard'),
  'Where water would bite': (hole) => bitesOf(hole, 'standard', 'water'),
  'One search for more choice': (hole) => propose(hole, wishFor(hole), 1),
};

console.log(`The first three holes of each course, ${holes.length} in all (CPU ms)`);
printTable([
  ['Job', 'Median', 'Slowest'],
  ...Object.entries(JOBS).map(([name, job]) => {
    const times = holes.map((hole) => cpuMs(() => job(hole))).sort((a, b) => a - b);
    return [name, times[times.length >> 1].toFixed(0), times.at(-1).toFixed(0)];
  }),
]);
