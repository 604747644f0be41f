import { describeProblem, type Problem } from '../../core/file/problem';
import { messageOf } from '../../core/words';

export const EXIT = { done: 0, designProblems: 1, badInput: 2 } as const;

/** Ends a command with a message and an exit code. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.badInput,
  ) {
    super(message);
  }
}

export const listProblems = (prefix: string, problems: readonly Problem[]): string =>
  problems.map((problem) => `${prefix}: ${describeProblem(problem)}`).join('\n');

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EBUSY: 'another program has it open',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  EROFS: 'the disk is read-only',
};

/** Returns why the system refused to read or write. */
export const reasonOf = (error: unknown): string =>
  REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);

/** The lines go out in one write, as there may be many thousands. */
export function warn(messages: readonly string[]): void {
  if (messages.length > 0) console.error(messages.map((message) => `warning: ${message}`).join('\n'));
}
