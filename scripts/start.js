import { install } from './support/install.js';

await install();
await (await import('./support/dist.js')).buildPrograms();
process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/cli.js', import.meta.url).href);
