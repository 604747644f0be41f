/** The designs that this browser keeps, with their earlier versions. */
import { type DesignRecord, database, keysOf, type VersionRecord } from './database';

const MINUTE_MS = 60_000;
const VERSION_EVERY_MS = 2 * MINUTE_MS;
const RECENT_VERSIONS = 15;
const MOST_VERSIONS = 40;
export const DAYS_IN_BIN = 30;

const CHANNEL = 'hexlinks-library';

function tellTabs(id: string): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(id);
  channel.close();
}

/** Calls back whenever any tab changes a design. Returns a way to stop. */
export function watchLibrary(onChange: (id: string) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = (event: MessageEvent<string>) => onChange(event.data);
  return () => channel.close();
}

/** Of too many versions, drops the older one that is closest in time to the one before, so that they thin out with age. */
function versionToDrop(times: readonly number[]): number | undefined {
  if (times.length <= MOST_VERSIONS) return undefined;
  const gaps = times.slice(1, -RECENT_VERSIONS).map((time, index) => time - times[index]);
  return times[gaps.indexOf(Math.min(...gaps)) + 1];
}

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
export async function saveDesign({ id, text, basedOn, follows, keepVersion }: Save): Promise<number | null> {
  const transaction = (await database()).transaction(['designs', 'versions'], 'readwrite');
  const [designs, versions] = [transaction.objectStore('designs'), transaction.objectStore('versions')];
  const write = async (): Promise<number | null> => {
    const stored = await designs.get(id);
    if (stored?.text === text) return stored.revision;
    if (stored && stored.revision !== basedOn && stored.text !== follows) return null;
    const times = (await versions.getAllKeys(keysOf(id))).map(([, time]) => time);
    if (stored && (keepVersion || Date.now() - (times.at(-1) ?? 0) > VERSION_EVERY_MS)) {
      await versions.put({ id, savedAt: stored.savedAt, text: stored.text });
      const dropped = versionToDrop(times);
      if (dropped !== undefined) await versions.delete([id, dropped]);
    }
    const revision = (stored?.revision ?? basedOn) + 1;
    await designs.put({ id, text, revision, savedAt: Date.now() });
    return revision;
  };
  const [revision] = await Promise.all([write(), transaction.done]);
  tellTabs(id);
  return revision;
}

export const loadRecord = async (id: string): Promise<DesignRecord | undefined> =>
  (await database()).get('designs', id);

/** Newest first. */
export const listVersions = async (id: string): Promise<VersionRecord[]> =>
  (await (await database()).getAll('versions', keysOf(id))).reverse();

export async function setDeleted(id: string, deleted: boolean): Promise<void> {
  const { store, done } = (await database()).transaction('designs', 'readwrite');
  const stored = await store.get(id);
  await Promise.all([stored && store.put({ ...stored, deletedAt: deleted ? Date.now() : undefined }), done]);
  tellTabs(id);
}

export async function destroyDesign(id: string): Promise<void> {
  const db = await database();
  await Promise.all([
    db.delete('designs', id),
    db.delete('versions', keysOf(id)),
    db.delete('attachments', keysOf(id)),
  ]);
  tellTabs(id);
}

/** Newest first, the deleted ones included. Those deleted long ago are destroyed on the way. */
export async function listRecords(): Promise<DesignRecord[]> {
  const records = await (await database()).getAll('designs');
  const isExpired = ({ deletedAt = Infinity }: DesignRecord): boolean =>
    Date.now() - deletedAt > DAYS_IN_BIN * 24 * 60 * MINUTE_MS;
  await Promise.all(records.filter(isExpired).map(({ id }) => destroyDesign(id)));
  return records.filter((record) => !isExpired(record)).sort((a, b) => b.savedAt - a.savedAt);
}

export const loadAttachment = async (id: string, name: string): Promise<unknown> =>
  (await database()).get('attachments', [id, name]);

/** Null removes it. */
export async function saveAttachment(id: string, name: string, value: unknown): Promise<void> {
  const db = await database();
  await (value === null ? db.delete('attachments', [id, name]) : db.put('attachments', value, [id, name]));
}

export async function copyAttachments(from: string, to: string): Promise<void> {
  for (const [, name] of await (await database()).getAllKeys('attachments', keysOf(from))) {
    await saveAttachment(to, name, await loadAttachment(from, name));
  }
}
