/** The earlier versions of a design. */
import { type DesignRecord, database, keysOf, type Stores, type VersionRecord } from './database';

const VERSION_EVERY_MS = 2 * 60_000;
const RECENT_VERSIONS = 15;
const MOST_VERSIONS = 40;

/** Of too many versions, those to drop: the older ones that are closest to the one before, so that they thin out with age. */
export function versionsToDrop(times: readonly number[]): number[] {
  const kept = times.toSorted((a, b) => a - b);
  const dropped: number[] = [];
  while (kept.length > MOST_VERSIONS) {
    const gaps = kept.slice(1, -RECENT_VERSIONS).map((time, index) => time - kept[index]);
    dropped.push(...kept.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1));
  }
  return dropped;
}

/** Keeps what is about to be replaced, unless the last version is recent and `isNeeded` is false. */
export async function keepVersion({ versions }: Stores, replaced: DesignRecord, isNeeded = false): Promise<void> {
  const { id, savedAt, text } = replaced;
  const times = (await versions.getAllKeys(keysOf(id))).map(([, time]) => time);
  if (!isNeeded && Date.now() - (times.at(-1) ?? 0) <= VERSION_EVERY_MS) return;
  await versions.put({ id, savedAt, text });
  for (const time of versionsToDrop([...new Set([...times, savedAt])])) await versions.delete([id, time]);
}

/** Newest first. */
export const listVersions = async (id: string): Promise<VersionRecord[]> =>
  (await (await database()).getAll('versions', keysOf(id))).reverse();
