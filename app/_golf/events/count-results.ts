import type { Result } from '@/lib/core/file/problem';
import type { Entry, GolfEvent } from '@/lib/golf/events/event';
import { countResult, type RoundResult } from '@/lib/golf/events/result';
import { failed, type HandInStatus, statusOfResult } from './hand-in-status';

export interface CountedResults {
  /** These entries are new or have a new card. They can be merged into the event as it is by the time they arrive. */
  readonly entries: readonly Entry[];
  readonly statuses: readonly HandInStatus[];
}

/** Counts each result in the event as those before it have left it. */
export function countResults(
  before: GolfEvent,
  results: readonly Result<RoundResult>[],
  onEach: () => void,
): CountedResults {
  let event = before;
  const statuses = results.map((read) => {
    onEach();
    if (!read.ok) return failed(read.problems[0].message);
    const counted = countResult(event, read.value);
    event = counted.event;
    return statusOfResult(counted, read.value);
  });
  const unchanged = new Set(before.entries);
  return { entries: event.entries.filter((entry) => !unchanged.has(entry)), statuses };
}
