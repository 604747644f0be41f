import { ensureBrowser } from './support/browser.js';
import { install } from './support/install.js';
import { say, tool, toolsAtOnce } from './support/run.js';
import { TEST_SITE } from './support/test-builds.js';

await install();
await ensureBrowser();

say('Lint and format');
tool('biome', 'ci', '--error-on-warnings', '.');

await (await import('./support/dist.js')).buildPrograms();
await (await import('./support/site.js')).buildSite(TEST_SITE);

say('Types, and the direction of imports');
await toolsAtOnce(['tsc'], ['depcruise', 'lib', 'app']);

say('Unit tests');
tool('vitest', 'run', '--config', 'tests/unit/vitest.config.ts');

say('Browser and command-line tests');
tool('playwright', 'test', '--config', 'tests/e2e');
