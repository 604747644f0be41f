import { spawnSync } from 'node:child_process';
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
 * @param {string} command
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, args, options = {}) {
  // On Windows, npm and npx are batch files.
  const shell = process.platform === 'win32' && command.startsWith('np');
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
