/** Builds each earlier release from git's history, and moves a browser with open work from that to this one. */
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { ensureBrowser } from './support/browser.js';
import { install } from './support/install.js';
import { run, say, tool } from './support/run.js';
import { folderOfRelease, RELEASES } from './support/test-builds.js';

/** @param {string} commit */
function buildRelease(commit) {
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

await install();
await ensureBrowser();
RELEASES.forEach(buildRelease);
await (await import('./support/dist.js')).buildPrograms();
tool('playwright', 'test', '--config', 'tests/upgrade');
