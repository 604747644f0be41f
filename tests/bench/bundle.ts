import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** The address of `subjects.ts` as one bundle. Under tsx, closures and calls between modules cost more than in the product. */
export async function bundleSubjects() {
  const folder = mkdtempSync(join(tmpdir(), 'hexlinks-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const outfile = join(folder, 'subjects.mjs');
  const entry = fileURLToPath(new URL('subjects.ts', import.meta.url));
  await build({ entryPoints: [entry], outfile, bundle: true, format: 'esm', target: 'es2022' });
  return pathToFileURL(outfile).href;
}
