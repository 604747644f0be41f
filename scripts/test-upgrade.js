/** Builds each earlier release from git's history, and moves a browser with open work from that to this one. */
import { ensureBrowser } from './support/browser.js';
import { install } from './support/install.js';
import { buildRelease } from './support/releases.js';
import { tool } from './support/run.js';
import { RELEASES } from './support/test-builds.js';

await install();
await ensureBrowser();
RELEASES.forEach(buildRelease);
await (await import('./support/dist.js')).buildPrograms();
tool('playwright', 'test', '--config', 'tests/upgrade');
