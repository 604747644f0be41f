import { install } from './support/install.js';
import { buildKernel } from './support/kernel.js';
import { buildPictures } from './support/pictures.js';
import { tool } from './support/run.js';

await install();
await buildKernel();
// It needs packages that have only now been installed.
await (await import('./support/fallback-fonts.js')).buildFallbackFonts();
await buildPictures();
tool('next', 'dev', '--hostname', '127.0.0.1', ...process.argv.slice(2));
