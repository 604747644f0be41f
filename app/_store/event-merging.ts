import type { EventOrTour } from '@/lib/work/sports';
import { eventTypeOf } from '@/lib/work/work';
import { listAllWork } from './all-work';
import { transact } from './database';
import { eventOrTourIn, type Merge, mayHold, mergeStored } from './event-copies';
import { newId } from './ids';
import { destroyWork, loadRecord, setDeleted } from './library';
import { tellTabsOfAll } from './tabs';
import { addVersionsAndGames, versionsAndGamesIn } from './versions-and-games';
import { asOwnStep, openWork } from './workspaces';

/** Merges a copy into the one that this browser has, as a step to undo. Returns null, and adds nothing, if there is none. */
export async function mergeIntoLibrary(label: string, work: EventOrTour): Promise<Merge | null> {
  const keys = eventTypeOf(work).keysOf(work);
  const { records: copies } = await listAllWork(({ text }) => keys.some((key) => mayHold(text, key)));
  if (copies.length === 0) return null;
  // Only what is open has steps to undo.
  await Promise.all(copies.map(({ id }) => openWork(id)));
  const merge = await asOwnStep(label, () => transact((stores) => mergeStored(stores, work, { id: newId() })));
  tellTabsOfAll(merge?.changed ?? []);
  return merge;
}

/** Takes any work out of the bin. An event or a tour of which there is another copy by now joins that one. */
export async function restoreFromBin(id: string): Promise<Merge | null> {
  const work = eventOrTourIn((await loadRecord(id))?.text ?? '');
  const merge = work && (await mergeIntoLibrary('Restore a deleted copy', work));
  if (!merge) await setDeleted(id, false);
  else if (merge.after.ok) {
    await transact(async (stores) => addVersionsAndGames(stores, merge.id, await versionsAndGamesIn(stores, id)));
    await destroyWork(id);
  }
  return merge;
}
