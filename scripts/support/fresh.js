import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** @type {(path: string) => string[]} */
export const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/**
 * Does a job unless it was last done with the very same inputs.
 * @param {string} stamp the file that remembers them
 * @param {readonly string[]} inputs files and folders
 * @param {() => void | Promise<void>} job
 */
export async function unlessFresh(stamp, inputs, job) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  rmSync(stamp, { force: true });
  await job();
  writeFileSync(stamp, digest);
}
