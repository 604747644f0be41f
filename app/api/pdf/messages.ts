import { type Result, refuse } from '@/lib/core/file/problem';
import type { Printout } from '@/lib/work/print/job';
import type { PrintOptions } from '@/lib/work/sports';

export interface PrintRequest {
  readonly body: Uint8Array;
  readonly options: PrintOptions;
  /** These are the client's languages, with the most wanted first. */
  readonly locales: readonly string[];
}

export type PrintResult = Result<{ readonly printout: Printout; readonly disposition: string }>;

export function tooLargeForServer(cause = ''): PrintResult {
  return refuse(
    `This job is too large for the server${cause && `: ${cause}`}. Use the print screen or "hexlinks pdf", which make it on your own computer.`,
  );
}
