import { rmSync, writeFileSync } from 'node:fs';
import { APP_INPUTS, buildPages, completePublicFolder } from './app.js';
import { buildFallbackFonts } from './fallback-fonts.js';
import { unlessFresh } from './fresh.js';
import { buildKernel } from './kernel.js';
import { buildPictures } from './pictures.js';
import { say } from './run.js';

/**
 * Replaces a folder with the whole app as plain files.
 * @param {import('./app.js').Site} site
 */
export async function buildSite(site) {
  const { base, folder } = site;
  await buildKernel();
  await buildFallbackFonts();
  await buildPictures();
  /** @param {string} digest */
  const write = async (digest) => {
    say('Building the site');
    rmSync(folder, { recursive: true, force: true });
    buildPages({ digest, site });
    await completePublicFolder(folder, { digest, site });
    // GitHub Pages would otherwise leave out the folder _next.
    writeFileSync(`${folder}/.nojekyll`, '');
  };
  await unlessFresh(`${folder}/.built`, APP_INPUTS, write, base);
}
