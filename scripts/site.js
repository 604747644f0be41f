/** Builds `out/`: the whole app as plain files. */
import { parseArgs } from 'node:util';
import { basePathOf } from './support/base-path.js';
import { install } from './support/install.js';
import { say } from './support/run.js';

function wantedBase() {
  try {
    return basePathOf(parseArgs({ options: { base: { type: 'string' } } }).values.base ?? '');
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\nUsage: npm run site -- --base /PATH`);
    process.exit(2);
  }
}

const base = wantedBase();
await install();
// It needs packages that have only now been installed.
const { buildSite } = await import('./support/site.js');
await buildSite({ base, folder: 'out' });
say(`The site is in out/. Put that folder's content on a file host, at the path ${base}/`);
