/** Finds the events that this browser stores, alone or in a tour. */

import { listAllWork } from '@/app/_store/all-work';
import { eventOrTourIn, mayBeEventOrTour, mayHold, rankOf } from '@/app/_store/event-copies';
import { changeRecord } from '@/app/_store/library';
import type { GolfEvent } from '@/lib/golf/events/event';
import { type EventOrTour, eventsIn, withEvent } from '@/lib/golf/events/tour';
import { writeWork } from '@/lib/work/work';

export interface StoredEvent {
  /** This is the id of the event, or of the tour that it belongs to. */
  readonly id: string;
  readonly work: EventOrTour;
  readonly event: GolfEvent;
  readonly isDeleted: boolean;
}

/** Lists the events newest first, with the deleted ones. Given a key, it lists just the copies of that event. */
export async function listEvents(key?: string): Promise<StoredEvent[]> {
  const { records } = await listAllWork(({ text }) =>
    key === undefined ? mayBeEventOrTour(text) : mayHold(text, key),
  );
  return records
    .flatMap(({ id, text, deletedAt }) => {
      const work = eventOrTourIn(text);
      return work ? eventsIn(work).map((event) => ({ id, work, event, isDeleted: Boolean(deletedAt) })) : [];
    })
    .filter(({ event }) => key === undefined || event.key === key);
}

/** Of several copies, a deleted one comes last. */
export async function findEvent(key: string): Promise<StoredEvent | null> {
  const copies = await listEvents(key);
  return copies.sort((a, b) => Number(a.isDeleted) - Number(b.isDeleted) || rankOf(a.work) - rankOf(b.work))[0] ?? null;
}

/** Returns the id of the event or tour that holds an event, or null if there is none outside the bin. */
export async function findEventId(key: string): Promise<string | null> {
  const found = await findEvent(key);
  return found && !found.isDeleted ? found.id : null;
}

/** This is safe while other tabs do the same, as when an organizer opens many results at once. */
export const changeEvent = ({ id, event }: StoredEvent, change: (event: GolfEvent) => GolfEvent): Promise<void> =>
  changeRecord(id, (text) => {
    const work = eventOrTourIn(text);
    const changed = work && withEvent(work, event.key, change);
    return changed && changed !== work ? writeWork(changed) : null;
  });
