/** Runs the main paths in Firefox. */
import { findFirefox } from './support/browser.js';
import { install } from './support/install.js';
import { say, tool } from './support/run.js';
import { TEST_SITE } from './support/test-builds.js';

if (!findFirefox()) {
  console.error('These tests need Firefox. Install it, or set HEXLINKS_FIREFOX to the full path of its program.');
  process.exit(1);
}
await install();
await (await import('./support/dist.js')).buildPrograms();
await (await import('./support/site.js')).buildSite(TEST_SITE);

say('The main paths in Firefox');
tool('playwright', 'test', '--config', 'tests/firefox', ...process.argv.slice(2));
