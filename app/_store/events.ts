/** The events and tours that this browser keeps. */
import { writeWork } from '@/lib/design/work';
import type { GolfEvent } from '@/lib/golf/events/event';
import { type EventOrTour, eventsIn, withEvent } from '@/lib/golf/events/tour';
import { addBelongings, belongingsIn } from './belongings';
import { newId, transact } from './database';
import { changeRecord, destroyDesign, loadRecord, setDeleted } from './library';
import { eventOrTourIn, type Merge, mayHold, mergeStored, rankOf } from './stored-copies';
import { tellTabsOfAll } from './tabs';
import { asOwnStep, listAllWork, openWork } from './workspaces';

export interface KeptEvent {
  /** That of the event, or of the tour that it belongs to. */
  readonly id: string;
  readonly eventOrTour: EventOrTour;
  readonly event: GolfEvent;
  readonly isDeleted: boolean;
}

/** Newest first, the deleted ones included. With a key, just the copies of that event. */
export async function listEvents(key?: string): Promise<KeptEvent[]> {
  const { records } = await listAllWork();
  return records
    .flatMap(({ id, text, deletedAt }) => {
      const eventOrTour = key === undefined || mayHold(text, key) ? eventOrTourIn(text) : null;
      return eventOrTour
        ? eventsIn(eventOrTour).map((event) => ({ id, eventOrTour, event, isDeleted: Boolean(deletedAt) }))
        : [];
    })
    .filter(({ event }) => key === undefined || event.key === key);
}

/** Of several copies, a deleted one comes last. */
export async function findEvent(key: string): Promise<KeptEvent | null> {
  const copies = await listEvents(key);
  return (
    copies.sort(
      (a, b) => Number(a.isDeleted) - Number(b.isDeleted) || rankOf(a.eventOrTour) - rankOf(b.eventOrTour),
    )[0] ?? null
  );
}

/** Merges a copy into the one that this browser has, as a step to undo. Null if there is none, and nothing is added then. */
export async function mergeIntoLibrary(label: string, eventOrTour: EventOrTour): Promise<Merge | null> {
  const keys = eventsIn(eventOrTour).map(({ key }) => key);
  const copies = (await listAllWork()).records.filter(({ text }) => keys.some((key) => mayHold(text, key)));
  if (copies.length === 0) return null;
  // Only what is open has steps to undo.
  await Promise.all(copies.map(({ id }) => openWork(id)));
  const merge = await asOwnStep(label, () => transact((stores) => mergeStored(stores, eventOrTour, { id: newId() })));
  tellTabsOfAll(merge?.changed ?? []);
  return merge;
}

/** Takes any work out of the bin. An event or a tour of which there is another copy by now joins that one. */
export async function restoreFromBin(id: string): Promise<Merge | null> {
  const eventOrTour = eventOrTourIn((await loadRecord(id))?.text ?? '');
  const merge = eventOrTour && (await mergeIntoLibrary('Restore a deleted copy', eventOrTour));
  if (!merge) await setDeleted(id, false);
  else if (merge.after.ok) {
    await transact(async (stores) => addBelongings(stores, merge.id, await belongingsIn(stores, id)));
    await destroyDesign(id);
  }
  return merge;
}

/** Safe while other tabs do the same, as when an organizer opens many results at once. */
export const changeEvent = ({ id, event }: KeptEvent, change: (event: GolfEvent) => GolfEvent): Promise<void> =>
  changeRecord(id, (text) => {
    const eventOrTour = eventOrTourIn(text);
    const changed = eventOrTour && withEvent(eventOrTour, event.key, change);
    return changed && changed !== eventOrTour ? writeWork(changed) : null;
  });
