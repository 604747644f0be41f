/** Builds `dist/`: the app, the command line and the library. */
import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { build } from 'esbuild';
import { filesIn, unlessFresh } from './support/fresh.js';
import { buildKernel } from './support/kernel.js';
import { run, say } from './support/run.js';

const INPUTS = [
  'app',
  'lib',
  'public',
  'courses',
  'languages',
  'docs/rules.md',
  'scripts/build.js',
  'next.config.js',
  'package.json',
  'package-lock.json',
];

function buildApp() {
  say('Building the app');
  run(process.execPath, ['node_modules/next/dist/bin/next', 'build']);
  cpSync('.next/standalone', 'dist/app', { recursive: true, dereference: true });
  cpSync('.next/static', 'dist/app/.next/static', { recursive: true });
  cpSync('public', 'dist/app/public', { recursive: true });
}

const PAGES = ['/', '/edit', '/play', '/print', '/pack', '/event', '/tour', '/play/round', '/open', '/rules'];

/** @type {(folder: string, address: string) => string[]} */
const addressesIn = (folder, address) =>
  filesIn(folder).map((file) => `${address}/${relative(folder, file).replaceAll(sep, '/')}`);

async function buildServiceWorker() {
  const files = [...addressesIn('.next/static', '/_next/static'), ...addressesIn('public', ''), '/icon.svg'];
  const id = readFileSync('.next/BUILD_ID', 'utf8');
  await build({
    entryPoints: ['app/_workers/service-worker.ts'],
    outfile: 'dist/app/public/sw.js',
    bundle: true,
    define: { BUILD: JSON.stringify({ id, files, pages: PAGES }) },
  });
}

async function buildLibrary() {
  say('Building the command line and the library');
  await build({
    entryPoints: { cli: 'lib/node/cli/main.ts', worker: 'lib/node/cli/worker.ts', index: 'lib/node/index.ts' },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    // The browser builds of pdfkit and fontkit carry their data inside, where the Node builds read it from files.
    platform: 'browser',
    external: ['node:*'],
    target: 'es2022',
    // Bundled CommonJS packages call `require`.
    banner: {
      js: "#!/usr/bin/env node\nimport { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
    },
  });
  chmodSync('dist/cli.js', 0o755);
  cpSync('node_modules/@resvg/resvg-wasm/index_bg.wasm', 'dist/resvg.wasm');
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
}

await buildKernel();
await unlessFresh('dist/.built', INPUTS, async () => {
  rmSync('dist', { recursive: true, force: true });
  buildApp();
  await buildServiceWorker();
  await buildLibrary();
});
