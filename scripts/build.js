/** Builds `dist/`: the app, the command line and the library. */
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { unlessFresh } from './support/fresh.js';
import { run, say } from './support/run.js';

const INPUTS = [
  'app',
  'lib',
  'public',
  'courses',
  'docs/rules.md',
  'scripts/build.js',
  'next.config.js',
  'package.json',
];

function buildApp() {
  say('Building the app');
  run(process.execPath, ['node_modules/next/dist/bin/next', 'build']);
  cpSync('.next/standalone', 'dist/app', { recursive: true, dereference: true });
  cpSync('.next/static', 'dist/app/.next/static', { recursive: true });
  cpSync('public', 'dist/app/public', { recursive: true });
}

async function buildLibrary() {
  say('Building the command line and the library');
  await build({
    entryPoints: { cli: 'lib/cli/main.ts', worker: 'lib/cli/worker.ts', index: 'lib/index.ts' },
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
    'lib/index.ts',
  ]);
}

await unlessFresh('dist/.built', INPUTS, async () => {
  rmSync('dist', { recursive: true, force: true });
  buildApp();
  await buildLibrary();
});
