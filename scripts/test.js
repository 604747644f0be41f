import { ensureBrowser } from './support/browser.js';
import { install } from './support/install.js';
import { buildKernel } from './support/kernel.js';
import { say, tool } from './support/run.js';

await install();
await buildKernel();
await ensureBrowser();

say('Lint and format');
tool('biome', 'ci', '--error-on-warnings', '.');

say('Direction of imports');
tool('depcruise', 'lib', 'app');

await import('./build.js');

say('Types');
tool('tsc');

say('Unit tests');
tool('vitest', 'run', '--config', 'tests/unit/vitest.config.ts');

say('Browser and command-line tests');
tool('playwright', 'test', '--config', 'tests/e2e');
