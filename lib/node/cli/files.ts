import { createReadStream, existsSync } from 'node:fs';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { kindOf } from '../../core/file/kind';
import { LIMITS, tooLarge } from '../../core/file/limits';
import { accept, describeProblem, type Result, refuse } from '../../core/file/problem';
import { readTextOnDemand } from '../../core/file/text-on-demand';
import { oneLine } from '../../core/words';
import { parseShareLink } from '../../work/share-link';
import { type Design, SPORTS, sportOf, sportThatImports } from '../../work/sports';
import { parseDesign } from '../../work/work';
import { Failure, listProblems, reasonOf, warn } from './failure';
import { printLines } from './output';
import { writeStandardOutput } from './standard-output';

const STANDARD_STREAM = '-';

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

/** This matches a whole link, also one that was cut off, or just its fragment. */
const A_LINK = /^\s*<?(https?:\/\/|#?\d+\.\d+\.[\w-]{16})|\/open#/i;

const isLink = (argument: string): boolean => A_LINK.test(argument) && !existsSync(argument);

/** Shortens a link for a message, in which all of it would drown the rest. */
export const nameOf = (argument: string): string =>
  isLink(argument) ? `${oneLine(argument).slice(0, 48)}…` : argument;

/** Reads a file, a share link, or a file that holds one. */
export async function readDesign(path: string): Promise<Result<Design>> {
  if (isLink(path)) return parseShareLink(path);
  const bytes = await readBytes(path);
  if (!bytes.ok) return bytes;
  const kind = kindOf(bytes.value, path);
  if (kind === 'event')
    return refuse(
      'This is an event or a tour, and commands take a course or a board. Open it in the app, which also prints it.',
    );
  const sport = sportThatImports(kind);
  if (sport) return refuse(`This is ${sport.imports.noun}. Make a ${sport.kind} of it first, with "hexlinks import".`);
  return readTextOnDemand(bytes.value, (text) =>
    kind !== 'json' && A_LINK.test(text) ? parseShareLink(text) : parseDesign(text),
  );
}

/** Returns what was read from a file after printing its warnings, or else ends the command. */
export function orFail<T>(path: string, result: Result<T>): T {
  if (!result.ok) throw new Failure(listProblems(nameOf(path), result.problems));
  warn(result.warnings.map((warning) => `${nameOf(path)}: ${describeProblem(warning)}`));
  return result.value;
}

export const loadDesign = async (path: string): Promise<Design> => orFail(path, await readDesign(path));

/** Loads the design for a command that only one sport has. */
export async function loadOfKind<Kind extends Design['kind']>(
  kind: Kind,
  path: string,
): Promise<Extract<Design, { kind: Kind }>> {
  const design = await loadDesign(path);
  if (design.kind !== kind)
    throw new Failure(`${nameOf(path)} is a ${sportOf(design).noun}, and this command is for ${SPORTS[kind].noun}s.`);
  return design as Extract<Design, { kind: Kind }>;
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

/** Prints what a command says about the file that it wrote. That gives way if the file itself went to standard output. */
export function reportBeside(path: string, lines: readonly string[]): void {
  if (path === STANDARD_STREAM) console.error(lines.join('\n'));
  else printLines(lines);
}
