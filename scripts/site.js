/** Builds `out/`: the whole app as plain files. */
import { rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { basePathOf } from './support/base-path.js';
import { unlessFresh } from './support/fresh.js';
import { install } from './support/install.js';
import { buildKernel } from './support/kernel.js';
import { buildPictures } from './support/pictures.js';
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
await buildKernel();
await buildPictures();
// It needs packages that have only now been installed.
const { APP_INPUTS, buildPages, completePublicFolder } = await import('./support/app.js');

/** @param {string} digest */
async function buildSite(digest) {
  say('Building the site');
  rmSync('out', { recursive: true, force: true });
  buildPages({ digest, base });
  await completePublicFolder('out', { digest, base });
  // GitHub Pages would otherwise leave out the folder _next.
  writeFileSync('out/.nojekyll', '');
}

await unlessFresh('out/.built', APP_INPUTS, buildSite, base);
say(`The site is in out/. Put that folder's content on a file host, at the path ${base}/`);
