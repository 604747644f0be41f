/** The events and tours that this browser keeps. */
import { writeWork } from '@/lib/design/work';
import type { GolfEvent } from '@/lib/golf/events/event';
import { eventsIn, type Fixture, withEvent } from '@/lib/golf/events/tour';
import { addBelongings, belongingsIn } from './belongings';
import { newId, transact } from './database';
import { changeRecord, destroyDesign, loadRecord, setDeleted } from './library';
import { fixtureIn, type Merge, mayHold, mergeStored, rankOf } from './stored-copies';
import { tellTabsOfAll } from './tabs';
import { asOwnStep, listAllWork, openWork } from './workspaces';

export interface KeptEvent {
  /** That of the event, or of the tour that it belongs to. */
  readonly id: string;
  readonly fixture: Fixture;
  readonly event: GolfEvent;
  readonly isDeleted: boolean;
}

/** Newest first, the deleted ones included. With a key, just the copies of that event. */
export async function listEvents(key?: string): Promise<KeptEvent[]> {
  const { records } = await listAllWork();
  return records
    .flatMap(({ id, text, deletedAt }) => {
      const fixture = key === undefined || mayHold(text, key) ? fixtureIn(text) : null;
      return fixture ? eventsIn(fixture).map((event) => ({ id, fixture, event, isDeleted: Boolean(deletedAt) })) : [];
    })
    .filter(({ event }) => key === undefined || event.key === key);
}

/** Of several copies, a deleted one comes last. */
export async function findEvent(key: string): Promise<KeptEvent | null> {
  const copies = await listEvents(key);
  return (
    copies.sort((a, b) => Number(a.isDeleted) - Number(b.isDeleted) || rankOf(a.fixture) - rankOf(b.fixture))[0] ?? null
  );
}

/** Merges a copy into the one that this browser has, as a step to undo. Null if there is none, and nothing is added then. */
export async function mergeIntoLibrary(label: string, fixture: Fixture): Promise<Merge | null> {
  const keys = eventsIn(fixture).map(({ key }) => key);
  const copies = (await listAllWork()).records.filter(({ text }) => keys.some((key) => mayHold(text, key)));
  if (copies.length === 0) return null;
  // Only what is open has steps to undo.
  await Promise.all(copies.map(({ id }) => openWork(id)));
  const merge = await asOwnStep(label, () => transact((stores) => mergeStored(stores, fixture, { id: newId() })));
  tellTabsOfAll(merge?.changed ?? []);
  return merge;
}

/** Takes any work out of the bin. An event or a tour of which there is another copy by now joins that one. */
export async function restoreFromBin(id: string): Promise<Merge | null> {
  const fixture = fixtureIn((await loadRecord(id))?.text ?? '');
  const merge = fixture && (await mergeIntoLibrary('Restore a deleted copy', fixture));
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
    const fixture = fixtureIn(text);
    const changed = fixture && withEvent(fixture, event.key, change);
    return changed && changed !== fixture ? writeWork(changed) : null;
  });
