import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

process.chdir(ROOT);
process.env.NEXT_TELEMETRY_DISABLED = '1';

/**
 * Progress goes to standard error, so that `npm pack --json` and `npx hexlinks` keep their output clean.
 * @param {string} message
 */
export const say = (message) => console.error(`\n▸ ${message}`);

/**
 * On Windows, npm and npx are batch files.
 * @param {string} command
 */
const needsShell = (command) => process.platform === 'win32' && command.startsWith('np');

/**
 * @param {string} command
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, args, options = {}) {
  const shell = needsShell(command);
  return spawnSync(command, args, { stdio: ['inherit', 2, 2], shell, ...options }).status === 0;
}

/**
 * Runs a command, and ends this script if it fails.
 * @type {(...call: Parameters<typeof attempt>) => void}
 */
export function run(command, args, options) {
  if (attempt(command, args, options)) return;
  console.error(`\nFailed: ${command} ${args.join(' ')}`);
  process.exit(1);
}

/**
 * Runs a tool from node_modules.
 * @param {...string} args
 */
export const tool = (...args) => run('npx', ['--no', '--', ...args], { stdio: 'inherit' });

/**
 * Runs tools from node_modules side by side, and ends this script after them if one has failed.
 * @param {...string[]} calls
 */
export async function toolsAtOnce(...calls) {
  const options = { stdio: /** @type {const} */ ('inherit'), shell: needsShell('npx') };
  const ends = await Promise.all(calls.map((args) => once(spawn('npx', ['--no', '--', ...args], options), 'exit')));
  const failed = calls.filter((_, index) => ends[index][0] !== 0);
  for (const args of failed) console.error(`\nFailed: ${args.join(' ')}`);
  if (failed.length > 0) process.exit(1);
}
