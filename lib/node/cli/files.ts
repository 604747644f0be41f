import { createReadStream } from 'node:fs';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { LIMITS, tooLarge } from '../../core/file/limits';
import { accept, describeProblem, type Result, refuse } from '../../core/file/problem';
import { type Design, parseDesign } from '../../design/design';
import type { Course } from '../../golf/course/course';
import { looksLikeMapData, TELLING_BYTES } from '../../golf/import/detect';
import { Failure, listProblems, reasonOf, warn } from './failure';
import { writeStandardOutput } from './standard-output';

export const STANDARD_STREAM = '-';

/** Stops reading at the limit, so that a huge file or an endless pipe is refused quickly. */
export async function readBytes(path: string, limitBytes: number = LIMITS.fileBytes): Promise<Result<Uint8Array>> {
  const parts: Buffer[] = [];
  let length = 0;
  try {
    for await (const part of path === STANDARD_STREAM ? process.stdin : createReadStream(path)) {
      length += part.length;
      if (length > limitBytes) return refuse(tooLarge(limitBytes));
      parts.push(part);
    }
  } catch (error) {
    return refuse(`The file cannot be read: ${reasonOf(error)}.`);
  }
  return accept(Buffer.concat(parts));
}

export async function readDesign(path: string): Promise<Result<Design>> {
  const bytes = await readBytes(path);
  if (!bytes.ok) return bytes;
  const read = parseDesign(bytes.value);
  const isMap = !read.ok && looksLikeMapData(path, bytes.value.subarray(0, TELLING_BYTES));
  return isMap ? refuse('This is map data. Make a course of it first, with "hexlinks import".') : read;
}

/** The value read from a file, after printing its warnings; or the end of the command. */
export function orFail<T>(path: string, result: Result<T>): T {
  if (!result.ok) throw new Failure(listProblems(path, result.problems));
  warn(result.warnings.map((warning) => `${path}: ${describeProblem(warning)}`));
  return result.value;
}

export const loadDesign = async (path: string): Promise<Design> => orFail(path, await readDesign(path));

export async function loadCourse(path: string): Promise<Course> {
  const design = await loadDesign(path);
  if (design.kind !== 'course') throw new Failure(`${path} is a darts board, and this command is for golf courses.`);
  return design;
}

export async function refuseToOverwrite(path: string, input: string): Promise<void> {
  const [target, source] = await Promise.all([path, input].map((each) => realpath(each).catch(() => null)));
  if (target !== null && target === source)
    throw new Failure(`${path} is the input file. Choose another name for the output.`);
}

/** Writes beside the target and then renames, so that a failure never leaves half a file. */
export async function writeOutput(path: string, content: string | Uint8Array, input?: string): Promise<void> {
  if (path === STANDARD_STREAM) return new Promise((resolve) => writeStandardOutput(content, resolve));
  const target = await realpath(path).catch(() => path);
  if (input !== undefined) await refuseToOverwrite(path, input);
  const existing = await stat(target).catch(() => null);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    // A device or a pipe must be written to, not replaced.
    if (existing && !existing.isFile()) return await writeFile(target, content);
    await writeFile(draft, content, { mode: existing?.mode, flush: true });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new Failure(`${path} cannot be written: ${reasonOf(error)}.`);
  }
}
