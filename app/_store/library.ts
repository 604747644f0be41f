/** Reads and writes the records of the user's designs, packs, events and tours. */

import { attempt } from 'es-toolkit';
import { chunks } from '@/lib/core/lists';
import { freeName } from '@/lib/core/words';
import { splitImages } from '@/lib/work/stored-images';
import { keysOf, lookUp, type RecordHead, type Stores, transact, type WorkRecord } from './database';
import { addImages, storeImages, withImages } from './images';
import { tellTabs } from './tabs';
import { keepVersion } from './versions';

export const DAYS_IN_BIN = 30;
const DAY_MS = 24 * 60 * 60_000;

export interface Save {
  readonly id: string;
  readonly text: string;
  /** The text was made from this revision, which is 0 for new work. */
  readonly basedOn: number;
  /** The same tab was still writing this text when it made the new one, so finding it in the store is no clash. */
  readonly follows?: string;
  /** Keeps what is being replaced as a version, however recent the last one is. */
  readonly keepVersion?: boolean;
}

/** Puts a text in the place of a record, if there is one, and keeps what that held as a version. Returns the new revision. */
export async function writeRecord(
  stores: Stores,
  record: Omit<WorkRecord, 'revision'>,
  replaced: WorkRecord | undefined,
  { basedOn = 0, keepVersion: isNeeded = false }: Partial<Save>,
): Promise<number> {
  const revision = (replaced?.revision ?? basedOn) + 1;
  await stores.designs.put({ ...record, text: await storeImages(stores, record.id, record.text), revision });
  if (replaced) await keepVersion(stores, replaced, isNeeded);
  return revision;
}

/** Returns the new revision, or null without writing if another tab has saved something else since `basedOn`. */
export async function saveRecord(save: Save): Promise<number | null> {
  const { id, basedOn, follows } = save;
  const { text, images } = splitImages(save.text);
  const revision = await transact(async (stores) => {
    const stored = await stores.designs.get(id);
    const storedText = stored && splitImages(stored.text).text;
    if (stored && storedText === text) return stored.revision;
    if (stored && stored.revision !== basedOn && storedText !== (follows && splitImages(follows).text)) return null;
    await addImages(stores, id, images);
    return writeRecord(stores, { id, text, savedAt: Date.now() }, stored, save);
  });
  tellTabs('library', id);
  return revision;
}

const withItsImages = async (stores: Stores, record: WorkRecord): Promise<WorkRecord> => ({
  ...record,
  text: await withImages(stores, record.id, record.text),
});

export async function recordIn(stores: Stores, id: string): Promise<WorkRecord | undefined> {
  const record = await stores.designs.get(id);
  return record && withItsImages(stores, record);
}

/** A whole library may be too large to read in one task, or to hold in memory. */
const RECORDS_AT_ONCE = 16;

/** Lists what `pick` makes of the records, newest first and with the deleted ones. It sees them without their pictures. */
async function pickedFrom<T extends Pick<WorkRecord, 'savedAt'>>(
  stores: Stores,
  pick: (record: WorkRecord) => T | [],
): Promise<T[]> {
  const picked: T[] = [];
  for (const ids of chunks(await stores.designs.getAllKeys(), RECORDS_AT_ONCE))
    picked.push(...(await stores.designs.getAll(IDBKeyRange.bound(ids[0], ids.at(-1)))).flatMap(pick));
  return picked.sort((a, b) => b.savedAt - a.savedAt);
}

/** This test sees a record without its pictures. */
export type IsWanted = (record: WorkRecord) => boolean;

/** Lists the records newest first, with the deleted ones. */
export async function recordsIn(stores: Stores, isWanted: IsWanted = () => true): Promise<WorkRecord[]> {
  const records = await pickedFrom(stores, (record) => (isWanted(record) ? record : []));
  return Promise.all(records.map((record) => withItsImages(stores, record)));
}

/**
 * Reads, changes and writes a record in one step, so that tabs which do so at once lose nothing.
 * `change` gives the new text, or null to leave the record alone.
 */
export async function changeRecord(id: string, change: (text: string) => string | null): Promise<void> {
  await transact(async (stores) => {
    const stored = await stores.designs.get(id);
    const text = stored && change(await withImages(stores, id, stored.text));
    if (stored && text) await writeRecord(stores, { ...stored, text, savedAt: Date.now() }, stored, {});
  });
  tellTabs('library', id);
}

export const loadRecord = (id: string): Promise<WorkRecord | undefined> => lookUp((stores) => recordIn(stores, id));

export async function setDeleted(id: string, deleted: boolean): Promise<void> {
  await transact(async ({ designs }) => {
    const stored = await designs.get(id);
    if (stored) await designs.put({ ...stored, deletedAt: deleted ? Date.now() : undefined });
  });
  tellTabs('library', id);
}

export async function destroyWork(id: string): Promise<void> {
  await transact(({ designs, versions, attachments }) =>
    Promise.all([designs.delete(id), versions.delete(keysOf(id)), attachments.delete(keysOf(id))]),
  );
  tellTabs('library', id);
}

/** Destroys the records that were deleted long ago, and returns the others. */
async function withoutExpired<T extends RecordHead>(records: readonly T[]): Promise<T[]> {
  const isExpired = ({ deletedAt = Infinity }: T): boolean => Date.now() - deletedAt > DAYS_IN_BIN * DAY_MS;
  await Promise.all(records.filter(isExpired).map(({ id }) => destroyWork(id)));
  return records.filter((record) => !isExpired(record));
}

/** Lists the records newest first, with the deleted ones. */
export const listRecords = async (isWanted?: IsWanted): Promise<WorkRecord[]> =>
  withoutExpired(await lookUp((stores) => recordsIn(stores, isWanted)));

/** Works like `listRecords`, but keeps no text. */
export const listHeads = async (): Promise<RecordHead[]> =>
  withoutExpired(await lookUp((stores) => pickedFrom(stores, ({ text: _text, ...head }) => head)));

/** Returns no records if the store is blocked. */
export const listOutsideBin = (isWanted: IsWanted): Promise<WorkRecord[]> =>
  listRecords((record) => !record.deletedAt && isWanted(record)).catch(() => []);

/** This spares checking the whole file. */
const nameIn = ({ text }: WorkRecord): string => attempt(() => JSON.parse(text).name)[1] ?? '';

/** Returns the wanted name, with a number if other work has it already. */
export async function unusedName(wanted: string): Promise<string> {
  const named = await lookUp((stores) =>
    pickedFrom(stores, (record) => (record.deletedAt ? [] : { savedAt: record.savedAt, name: nameIn(record) })),
  ).catch(() => []);
  return freeName(
    wanted,
    named.map(({ name }) => name),
  );
}
