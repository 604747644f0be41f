/** Each command runs in a new process, so its figures include the start. Its memory reads no lower than this process's own. */
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { BOARDS, MAPS, NAMES, ROUNDS, SHEETS } from './inputs';

const REPORT_USAGE = `data:text/javascript,
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** `FILE` in a call stands for the input. */
const command =
  (call) =>
  async ({ folder, inputs }, input) => {
    const words = call.replace('FILE', input).split(' ');
    const start = performance.now();
    const { status, output } = spawnSync(
      process.execPath,
      ['--import', REPORT_USAGE, join(folder, 'dist/cli.js'), ...words],
      {
        cwd: inputs,
        stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
      },
    );
    const seconds = (performance.now() - start) / 1000;
    // A check that finds design problems has still done its job.
    if (status > (words[0] === 'check' ? 1 : 0)) throw new Error(`${words.join(' ')}: ${output[2]}`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
    return {
      s: seconds,
      's of processor time': (userCPUTime + systemCPUTime) / 1e6,
      'MB of memory': maxRSS / 1024,
      ...(call.endsWith('.pdf') && { 'MB of PDF': statSync(join(inputs, words.at(-1))).size / 2 ** 20 }),
    };
  };

const COURSES = [...SHEETS, ...ROUNDS];

export const COMMAND_JOBS = [
  ['start', ['no file'], command('--version')],
  ['check', [...COURSES, ...BOARDS], command('check FILE')],
  ['analyze', [...COURSES, ...BOARDS], command('analyze FILE')],
  ['coach', COURSES, command('coach FILE')],
  ['improve', SHEETS, command('improve FILE --seed 1 -o out.json')],
  ['simulate', [...SHEETS, ...BOARDS], command('simulate FILE --rounds 10000 --seed 1')],
  ['balance', BOARDS, command('balance FILE -o out.json')],
  ['generate holes', ['3', '18'], command('generate --holes FILE --seed 1 -o out.json')],
  ['import', MAPS, command('import FILE -o out.json')],
  ['link', [...COURSES, ...BOARDS], command('link FILE')],
  ['pdf', [...COURSES, ...BOARDS], command('pdf FILE -o out.pdf')],
  ['pdf of named sets', NAMES, command(`pdf ${ROUNDS[0]} --names FILE -o out.pdf`)],
  ['png', [...SHEETS, ...BOARDS], command('image FILE -o out.png')],
];
