/** The designs that this browser keeps. */
import { freeName } from '@/lib/core/words';
import { type DesignRecord, database, keysOf, transact } from './database';
import { tellTabs } from './tabs';
import { keepVersion } from './versions';

export const DAYS_IN_BIN = 30;
const DAY_MS = 24 * 60 * 60_000;

export interface Save {
  readonly id: string;
  readonly text: string;
  /** The revision that the text was made from; 0 for a new design. */
  readonly basedOn: number;
  /** What the same tab was still writing when it made this text. Finding that in the store is no clash. */
  readonly follows?: string;
  /** Keeps what is being replaced as a version, however recent the last one is. */
  readonly keepVersion?: boolean;
}

/** Returns the new revision, or null without writing if another tab has saved something else since `basedOn`. */
export async function saveDesign(save: Save): Promise<number | null> {
  const { id, text, basedOn, follows } = save;
  const revision = await transact(async (stores) => {
    const stored = await stores.designs.get(id);
    if (stored?.text === text) return stored.revision;
    if (stored && stored.revision !== basedOn && stored.text !== follows) return null;
    if (stored) await keepVersion(stores, stored, save.keepVersion);
    const next = (stored?.revision ?? basedOn) + 1;
    await stores.designs.put({ id, text, revision: next, savedAt: Date.now() });
    return next;
  });
  tellTabs('library', id);
  return revision;
}

/**
 * Reads, changes and writes a record in one step, so that tabs which do so at once lose nothing.
 * `change` gives the new text, or null to leave the record alone.
 */
export async function changeRecord(id: string, change: (text: string) => string | null): Promise<void> {
  await transact(async (stores) => {
    const stored = await stores.designs.get(id);
    const text = stored && change(stored.text);
    if (!stored || !text) return;
    await keepVersion(stores, stored);
    await stores.designs.put({ ...stored, text, revision: stored.revision + 1, savedAt: Date.now() });
  });
  tellTabs('library', id);
}

export const loadRecord = async (id: string): Promise<DesignRecord | undefined> =>
  (await database()).get('designs', id);

export async function setDeleted(id: string, deleted: boolean): Promise<void> {
  await transact(async ({ designs }) => {
    const stored = await designs.get(id);
    if (stored) await designs.put({ ...stored, deletedAt: deleted ? Date.now() : undefined });
  });
  tellTabs('library', id);
}

export async function destroyDesign(id: string): Promise<void> {
  await transact(({ designs, versions, attachments }) =>
    Promise.all([designs.delete(id), versions.delete(keysOf(id)), attachments.delete(keysOf(id))]),
  );
  tellTabs('library', id);
}

/** Newest first, the deleted ones included. Those deleted long ago are destroyed on the way. */
export async function listRecords(): Promise<DesignRecord[]> {
  const records = await (await database()).getAll('designs');
  const isExpired = ({ deletedAt = Infinity }: DesignRecord): boolean => Date.now() - deletedAt > DAYS_IN_BIN * DAY_MS;
  await Promise.all(records.filter(isExpired).map(({ id }) => destroyDesign(id)));
  return records.filter((record) => !isExpired(record)).sort((a, b) => b.savedAt - a.savedAt);
}

/** Those outside the bin; none if the store is blocked. */
export const listLiving = async (): Promise<DesignRecord[]> =>
  (await listRecords().catch(() => [])).filter(({ deletedAt }) => !deletedAt);

/** Spares reading the whole design. */
function nameIn({ text }: DesignRecord): string {
  try {
    return JSON.parse(text).name;
  } catch {
    return '';
  }
}

/** The wanted name, numbered if a design has it already. */
export const unusedName = async (wanted: string): Promise<string> => freeName(wanted, (await listLiving()).map(nameIn));
