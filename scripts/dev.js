import { install } from './support/install.js';
import { tool } from './support/run.js';

await install();
tool('next', 'dev', '--hostname', '127.0.0.1', ...process.argv.slice(2));
