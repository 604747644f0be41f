/** The parts of `dist/`. */
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { APP_INPUTS, buildPages, completePublicFolder, NOTICES } from './app.js';
import { buildFallbackFonts } from './fallback-fonts.js';
import { unlessFresh } from './fresh.js';
import { buildKernel } from './kernel.js';
import { buildPictures } from './pictures.js';
import { run, say } from './run.js';

/** @param {string} digest */
async function buildApp(digest) {
  say('Building the app');
  buildPages({ digest });
  cpSync('.next/standalone', 'dist/app', { recursive: true, dereference: true });
  cpSync('.next/static', 'dist/app/.next/static', { recursive: true });
  cpSync('public', 'dist/app/public', { recursive: true });
  await completePublicFolder('dist/app/public', { digest });
  cpSync(`dist/app/public/${NOTICES}`, `dist/${NOTICES}`);
}

async function buildLibrary() {
  say('Building the command line and the library');
  await build({
    entryPoints: { cli: 'lib/node/cli/main.ts', worker: 'lib/node/cli/golf/worker.ts', index: 'lib/node/index.ts' },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    // A package's ES modules come first, as only those can be cut down to what is used.
    mainFields: ['module', 'main'],
    // Where a package offers one, the build for browsers carries its data inside, and does not read it from files.
    conditions: ['browser', 'module'],
    // CanvasKit reads these to find its WebAssembly, though it is told where that is.
    define: { __dirname: '""', __filename: '""' },
    target: 'es2022',
    // Bundled CommonJS packages call `require`.
    banner: {
      js: "#!/usr/bin/env node\nimport { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
    },
  });
  chmodSync('dist/cli.js', 0o755);
  cpSync('node_modules/@resvg/resvg-wasm/index_bg.wasm', 'dist/resvg.wasm');
  cpSync('node_modules/canvaskit-wasm/bin/canvaskit.wasm', 'dist/canvaskit.wasm');
}

/** All that it takes to run: the app, the command line and the library. */
export async function buildPrograms() {
  await buildKernel();
  await buildFallbackFonts();
  await buildPictures();
  await unlessFresh('dist/.built', APP_INPUTS, async (digest) => {
    rmSync('dist', { recursive: true, force: true });
    await buildApp(digest);
    await buildLibrary();
  });
}

/** They take as long as the app, and only the package needs them. */
export const buildTypes = () =>
  unlessFresh('dist/.typed', ['dist/.built'], () => {
    say('Writing the library’s types');
    const bundler = 'node_modules/dts-bundle-generator/dist/bin/dts-bundle-generator.js';
    run(process.execPath, [
      bundler,
      '--silent',
      '--no-check',
      '--no-banner',
      '--export-referenced-types=false',
      '-o',
      'dist/index.d.ts',
      'lib/node/index.ts',
    ]);
  });
