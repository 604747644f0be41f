/** A browser keeps one copy of each event, as a second would split its results. Any other copy is merged into it. */
import { accept, type Result } from '@/lib/core/file/problem';
import type { EventOrTour } from '@/lib/work/sports';
import { EVENT_FORMATS, eventTypeOf, isEventOrTour, parseWork, writeWork } from '@/lib/work/work';
import type { Stores, WorkRecord } from './database';
import { recordsIn, writeRecord } from './library';
import { addVersionsAndGames, versionsAndGamesIn } from './versions-and-games';

/** This quick test spares parsing every design. */
export const mayBeEventOrTour = (text: string): boolean => EVENT_FORMATS.some(({ id }) => text.includes(`"${id}"`));

export function eventOrTourIn(text: string): EventOrTour | null {
  const read = mayBeEventOrTour(text) ? parseWork(text) : null;
  return read?.ok && isEventOrTour(read.value) ? read.value : null;
}

/** This quick test spares parsing every event. */
export const mayHold = (text: string, key: string): boolean => text.includes(JSON.stringify(key));

export const rankOf = (work: EventOrTour): number => eventTypeOf(work).rankOf(work);

interface Copy extends WorkRecord {
  readonly work: EventOrTour;
}

/** A copy comes from this record, which it has, had or is to have. */
export type Source = Pick<WorkRecord, 'id' | 'deletedAt'>;

/** Returns the record that takes in a copy, and the others that have a part of it. */
async function copiesOf(stores: Stores, incoming: EventOrTour, source: Source): Promise<[Copy | undefined, Copy[]]> {
  const { keysOf, canHold } = eventTypeOf(incoming);
  const keys = source.deletedAt ? [] : keysOf(incoming);
  const records = await recordsIn(stores, ({ id, text }) => id === source.id || keys.some((key) => mayHold(text, key)));
  const copies = records.flatMap((record) => {
    const work = eventOrTourIn(record.text);
    return work ? { ...record, work } : [];
  });
  const outsideBin = copies
    .filter(({ deletedAt, work }) => !deletedAt && keysOf(work).some((key) => keys.includes(key)))
    .sort((a, b) => rankOf(a.work) - rankOf(b.work));
  const target = outsideBin.find(({ work }) => canHold(work, incoming)) ?? copies.find(({ id }) => id === source.id);
  return [target, outsideBin.filter((copy) => copy !== target && canHold(incoming, copy.work))];
}

export interface Merge {
  /** This record now holds all copies, or would if the merge had not been refused. */
  readonly id: string;
  /** This browser had this much before the merge. */
  readonly before: EventOrTour;
  readonly after: Result<EventOrTour>;
  readonly isDeleted: boolean;
  /** The records with these ids were written. */
  readonly changed: readonly string[];
}

/** Returns null if this browser has no other copy. A merge that is refused changes nothing. */
export async function mergeStored(stores: Stores, incoming: EventOrTour, source: Source): Promise<Merge | null> {
  const [target, others] = await copiesOf(stores, incoming, source);
  const here = target ?? others[0];
  if (!here) return null;
  const id = target?.id ?? source.id;
  const copies = target ? [incoming, ...others.map(({ work }) => work)] : others.map(({ work }) => work);
  const after = copies.reduce<Result<EventOrTour>>(
    (merged, copy) => (merged.ok ? eventTypeOf(copy).merge(merged.value, copy) : merged),
    accept(target?.work ?? incoming),
  );
  const merge = { id, before: here.work, after, isDeleted: Boolean(here.deletedAt), changed: [] };
  if (!after.ok) return merge;
  const isChanged = after.value !== target?.work;
  // As after any edit, a deleted one comes back when it gains something, unless that was deleted too.
  const deletedAt = isChanged && !source.deletedAt ? undefined : here.deletedAt;
  if (isChanged) {
    const record = { id, text: writeWork(after.value), savedAt: Date.now(), deletedAt };
    await writeRecord(stores, record, await stores.designs.get(id), { keepVersion: true });
  }
  for (const other of others) {
    await addVersionsAndGames(stores, id, await versionsAndGamesIn(stores, other.id));
    const stored = (await stores.designs.get(other.id)) as WorkRecord;
    await stores.designs.put({ ...stored, deletedAt: Date.now() });
  }
  return { ...merge, isDeleted: Boolean(deletedAt), changed: [id, ...others.map((other) => other.id)] };
}
