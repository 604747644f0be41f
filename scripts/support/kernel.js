import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { unlessFresh } from './fresh.js';
import { run, say } from './run.js';

const SOURCE = 'lib/golf/analysis/solver/kernel';
const OUTPUT = 'lib/golf/analysis/solver/kernel-code';

const FLAGS = '-O3 --runtime stub --enable simd --noAssert --uncheckedBehavior always --use abort=';

/** Compiles the solver's kernel to WebAssembly, as text in JSON: every bundler and test runner can import that. */
export async function buildKernel() {
  await unlessFresh(`${OUTPUT}/.built`, [SOURCE, 'scripts/support/kernel.js', 'package-lock.json'], () => {
    say('Compiling the solver');
    const binary = `${OUTPUT}/kernel.wasm`;
    run(process.execPath, [
      'node_modules/assemblyscript/bin/asc.js',
      `${SOURCE}/index.ts`,
      '-o',
      binary,
      ...FLAGS.split(' '),
    ]);
    writeFileSync(`${OUTPUT}/base64.json`, JSON.stringify(readFileSync(binary).toString('base64')));
    rmSync(binary);
  });
}
