/** Holes a second that the bots play through the game engine, on one core. Run with `npx tsx tests/bench/bots.ts`. */
import { printTable } from '../../lib/node/cli/output';
import { fixtureCourse } from '../unit/support';
import { bundleSubjects } from './bundle';
import { cpuMs } from './cpu-time';

const { simulateRounds } = await import(await bundleSubjects());
const course = fixtureCourse('three-lanes');

const CASES = [
  { bot: 'best', hole: 1, focus: 0, rounds: 100_000 },
  { bot: 'best', hole: 2, focus: 0, rounds: 100_000 },
  { bot: 'best', hole: 3, focus: 0, rounds: 100_000 },
  { bot: 'best', hole: 1, focus: 3, rounds: 100_000 },
  { bot: 'casual', hole: 1, focus: 0, rounds: 10_000 },
];

console.log('three-lanes, by CPU time, which includes solving the hole');
printTable([
  ['Bot', 'Hole', 'Focus', 'Rounds', 'Holes a second'],
  ...CASES.map(({ bot, hole, focus, rounds }) => {
    const simulation = { bot, holes: [hole], focus, rounds, seed: 'bench', difficulty: 'standard' };
    const ms = cpuMs(() => simulateRounds(course, simulation));
    return [bot, hole, focus, rounds, Math.round((1000 * rounds) / ms)];
  }),
]);
