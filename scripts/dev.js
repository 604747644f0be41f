import { install } from './support/install.js';
import { buildKernel } from './support/kernel.js';
import { tool } from './support/run.js';

await install();
await buildKernel();
tool('next', 'dev', '--hostname', '127.0.0.1', ...process.argv.slice(2));
