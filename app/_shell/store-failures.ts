import { failureOf, type StoreFailure } from '@/app/_store/database';
import { notify } from '@/app/_ui/notices';
import { messageOf } from '@/lib/core/words';

export const STORE_FAILURES: Record<StoreFailure, string> = {
  full: 'This browser’s storage is full',
  blocked: 'This browser blocks storage',
};

/** Says why something that uses the store did not work. Only a `DOMException` is the store's fault. */
export const describeFailure = (error: unknown): string =>
  error instanceof DOMException
    ? `${STORE_FAILURES[failureOf(error)]}, so that did not work.`
    : `That did not work. ${messageOf(error)}`;

export const reportFailure = (error: unknown): void => notify(describeFailure(error));
