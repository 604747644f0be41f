/** An error or a warning about a file, and the place that it is about. */
export interface Problem {
  /** The path of the field, such as `sheets[0].holes[1].cup`. It is empty for the file as a whole. */
  readonly path: string;
  readonly message: string;
  /** Lines count from 1. */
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

/** Returns the value of a result that has to be good, such as that of a bundled file. Throws a `Refusal` if it is not. */
export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Refusal(result.problems.map(describeProblem).join('\n'));
}
