/** Collects all that the browser stores into a backup, and merges a backup back in. */
import { fromBase64, toBase64 } from '@/lib/core/file/base64';
import { sum } from '@/lib/core/numbers';
import type { BackupEntry } from '@/lib/work/backup';
import type { AllWork } from './all-work';
import { isTracing, loadTracingPictures } from './attachments';
import { BUNDLED_IDS } from './bundled';
import { lookUp, type Stores, transact } from './database';
import { eventOrTourIn, type Merge, mergeStored } from './event-copies';
import { recordIn, writeRecord } from './library';
import { storePicturesOnce } from './migrations';
import { addResults, historyIn } from './play-history';
import { noteSavedInFile } from './saved-in-file';
import { tellTabs, tellTabsOfAll } from './tabs';
import { addVersion } from './versions';
import { addVersionsAndGames, versionsAndGamesIn } from './versions-and-games';
import { asOwnStep } from './workspaces';

type Tracings = BackupEntry['tracings'];

async function tracingsOf(id: string): Promise<Tracings> {
  const tracings = [...(await loadTracingPictures(id))].map(async ([name, file]) => ({
    name,
    type: file.type,
    base64: toBase64(new Uint8Array(await file.arrayBuffer())),
  }));
  return tracings.length > 0 ? Promise.all(tracings) : undefined;
}

async function addTracings({ attachments }: Stores, id: string, tracings: Tracings = []): Promise<void> {
  for (const { name, type, base64 } of tracings) {
    if (isTracing(name) && !(await attachments.getKey([id, name])))
      await attachments.put(new Blob([fromBase64(base64)], { type }), [id, name]);
  }
}

async function resultsOf(id: string): Promise<BackupEntry['results']> {
  const { results } = await lookUp((stores) => historyIn(stores, id));
  return results.length > 0 ? [...results] : undefined;
}

/** If the store is blocked, the backup has only what is open in this tab. */
export async function collectBackup({ records, failure }: AllWork): Promise<BackupEntry[]> {
  const files = records.map(({ id, savedAt, deletedAt, text }) => ({ id, file: { savedAt, deletedAt, text } }));
  if (failure === 'blocked') return files.map((entry) => ({ ...entry, versions: [], games: [], images: new Map() }));
  await storePicturesOnce();
  const entries: BackupEntry[] = await Promise.all(
    [...files, ...BUNDLED_IDS.map((id) => ({ id }))].map(async (entry) => ({
      ...entry,
      ...(await lookUp((stores) => versionsAndGamesIn(stores, entry.id))),
      tracings: await tracingsOf(entry.id),
      results: await resultsOf(entry.id),
    })),
  );
  return entries.filter(({ file, games, results }) => file || games.length > 0 || results);
}

/** Says what became of a piece of work in a backup. Where two differ, the older one is kept as a version. */
export type RestoreStatus = 'added' | 'updated' | 'outdated' | 'binned' | 'same';

type BackedUp = NonNullable<BackupEntry['file']>;

async function restoreRecord(
  stores: Stores,
  id: string,
  { savedAt, deletedAt, text }: BackedUp,
): Promise<RestoreStatus> {
  const stored = await recordIn(stores, id);
  if (stored && (stored.text === text || savedAt <= stored.savedAt)) {
    if (stored.text !== text) await addVersion(stores, { id, savedAt, text });
    if (stored.deletedAt && !deletedAt) return 'binned';
    return stored.text === text ? 'same' : 'outdated';
  }
  // Its days in the bin start again, or it might be purged at once.
  const isBinned = deletedAt && (!stored || stored.deletedAt);
  const record = { id, text, savedAt, ...(isBinned && { deletedAt: Date.now() }) };
  await writeRecord(stores, record, stored, { keepVersion: true });
  if (isBinned) return 'binned';
  return stored ? 'updated' : 'added';
}

/** An event or a tour that is here already is merged. If it cannot be, the backup's copy is kept as a version. */
async function mergeFile(stores: Stores, id: string, { savedAt, deletedAt, text }: BackedUp): Promise<Merge | null> {
  const eventOrTour = eventOrTourIn(text);
  const merge = eventOrTour && (await mergeStored(stores, eventOrTour, { id, deletedAt }));
  // A tour that cannot take in the events that are here has no record yet, and is added as it is.
  if (!merge || !(await stores.designs.getKey(merge.id))) return null;
  if (!merge.after.ok) await addVersion(stores, { id: merge.id, savedAt, text });
  return merge;
}

interface RestoredEntry {
  /** An event or a tour that was here already has a `merge` instead. */
  readonly status?: RestoreStatus;
  readonly merge?: Merge;
  /** This browser did not have this many of its games, and of its results. */
  readonly games: number;
  readonly results: number;
}

async function restoreEntry(stores: Stores, entry: BackupEntry): Promise<RestoredEntry> {
  const { id, file } = entry;
  const merge = file && (await mergeFile(stores, id, file));
  const became = merge ? { merge } : file && { status: await restoreRecord(stores, id, file) };
  await addTracings(stores, id, entry.tracings);
  const results = await addResults(stores, id, entry.results ?? []);
  return { ...became, results, games: await addVersionsAndGames(stores, merge?.id ?? id, entry) };
}

export interface Restored {
  readonly designs: readonly RestoreStatus[];
  readonly merges: readonly Merge[];
  readonly games: number;
  readonly results: number;
}

/** Restores all of a backup or, if the store fails or `onProgress` throws, none. It deletes nothing, and overwrites nothing newer. */
export async function restoreBackup(
  entries: readonly BackupEntry[],
  onProgress?: (share: number) => void,
): Promise<Restored> {
  await storePicturesOnce();
  const restored = await asOwnStep('Restore a backup', () =>
    transact(async (stores) => {
      const all: RestoredEntry[] = [];
      for (const entry of entries) {
        all.push(await restoreEntry(stores, entry));
        onProgress?.(all.length / entries.length);
      }
      return all;
    }),
  );
  for (const [index, { id, file }] of entries.entries()) {
    const { status = 'outdated' } = restored[index];
    if (file && status !== 'outdated') noteSavedInFile({ id, text: file.text });
  }
  const merges = restored.flatMap(({ merge }) => merge ?? []);
  tellTabsOfAll([...entries.map(({ id }) => id), ...merges.flatMap(({ changed }) => changed)]);
  tellTabs('history', '');
  return {
    designs: restored.flatMap(({ status }) => status ?? []),
    merges,
    games: sum(restored.map(({ games }) => games)),
    results: sum(restored.map(({ results }) => results)),
  };
}
