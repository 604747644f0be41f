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
 * @param {(digest: string) => void | Promise<void>} job
 * @param {string} [settings] whatever else the result depends on
 */
export async function unlessFresh(stamp, inputs, job, settings = '') {
  const hash = createHash('sha256').update(settings);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  rmSync(stamp, { force: true });
  await job(digest);
  writeFileSync(stamp, digest);
}
