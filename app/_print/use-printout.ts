import { useEffect, useRef, useState } from 'react';
import { messageOf } from '@/lib/core/words';
import type { Printout } from '@/lib/design/print/job';
import type { PrintOptions } from '@/lib/design/print/options';
import type { Printable } from '@/lib/design/print/printable';
import { makePrintout } from './make-printout';

/** Lets the user finish typing a number or a seed. */
const SETTLE_MS = 200;

export interface PrintoutState {
  readonly printout: Printout | null;
  readonly failure: string | null;
  readonly isStale: boolean;
}

export function usePrintout(subject: Printable, options: PrintOptions, fonts: readonly Uint8Array[]): PrintoutState {
  const [made, setMade] = useState<{ printout: Printout | null; failure: string | null; from: readonly unknown[] }>({
    printout: null,
    failure: null,
    from: [],
  });
  const isFirst = useRef(true);
  useEffect(() => {
    const job = new AbortController();
    const from = [subject, options, fonts];
    const run = (): Promise<unknown> =>
      makePrintout(subject, options, fonts, job.signal).then(
        (printout) => setMade({ printout, failure: null, from }),
        (error: unknown) => setMade({ printout: null, failure: messageOf(error), from }),
      );
    const timer = setTimeout(run, isFirst.current ? 0 : SETTLE_MS);
    isFirst.current = false;
    return () => {
      clearTimeout(timer);
      job.abort();
    };
  }, [subject, options, fonts]);
  return { ...made, isStale: [subject, options, fonts].some((input, index) => input !== made.from[index]) };
}
