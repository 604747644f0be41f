/** Something wrong with a file, or worth a warning, and where it is. */
export interface Problem {
  /** The field, such as `sheets[0].holes[1].cup`; empty for the file as a whole. */
  readonly path: string;
  readonly message: string;
  /** The line in the file, from 1, where it is known. */
  readonly line?: number;
}

export type Result<T> =
  | { readonly ok: true; readonly value: T; readonly warnings: readonly Problem[] }
  | { readonly ok: false; readonly problems: readonly Problem[] };

export const accept = <T>(value: T, warnings: readonly Problem[] = []): Result<T> => ({ ok: true, value, warnings });

export const refuse = (message: string, place: Partial<Problem> = {}): Result<never> => ({
  ok: false,
  problems: [{ path: '', ...place, message }],
});

export function describeProblem({ path, message, line }: Problem): string {
  const place = [line && `line ${line}`, path].filter(Boolean).join(', ');
  return place ? `${place}: ${message}` : message;
}

/** A request that cannot be met. Its message is meant for the user. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** The value of a result that has to be good, such as that of a bundled file. */
export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Refusal(result.problems.map(describeProblem).join('\n'));
}
