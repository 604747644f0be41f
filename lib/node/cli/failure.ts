import { describeProblem, type Problem } from '../../core/file/problem';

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

export const warn = (message: string): void => console.error(`warning: ${message}`);
