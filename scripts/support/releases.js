import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { run, say } from './run.js';
import { folderOfRelease } from './test-builds.js';

/**
 * Builds an earlier release from git's history, unless that has been done.
 * @param {string} commit
 */
export function buildRelease(commit) {
  const cwd = folderOfRelease(commit);
  if (existsSync(`${cwd}/dist/.built`)) return;
  say(`Building release ${commit}`);
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  run('git', ['archive', '--output', `${cwd}/source.tar`, commit]);
  run('tar', ['-xf', 'source.tar'], { cwd });
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd });
  run(process.execPath, ['scripts/build.js'], { cwd });
}
