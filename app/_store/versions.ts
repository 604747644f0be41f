/** Keeps the earlier versions of a design, a pack, an event or a tour. */
import { MEGABYTE } from '@/lib/core/file/limits';
import { clamp } from '@/lib/core/numbers';
import { keysOf, lookUp, type Stores, type VersionRecord } from './database';
import { hasImages, storeImages, tidyImages } from './images';

const VERSION_EVERY_MS = 2 * 60_000;
const MOST_VERSIONS = 40;
const FEWEST_VERSIONS = 4;

/** This share of the versions are the latest ones, with none left out between them. */
const RECENT_SHARE = 3 / 8;

/** A tour can be so long that forty versions of it would fill the store. */
const ROOM_FOR_VERSIONS = 32 * MEGABYTE;

/** Picks the versions to drop. These are the older ones that are closest to the one before, so versions thin out with age. */
export function versionsToDrop(times: readonly number[], most = MOST_VERSIONS): number[] {
  const kept = times.toSorted((a, b) => a - b);
  const dropped: number[] = [];
  while (kept.length > most) {
    const gaps = kept.slice(1, -Math.ceil(most * RECENT_SHARE)).map((time, index) => time - kept[index]);
    dropped.push(...kept.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1));
  }
  return dropped;
}

/** Another text of the same moment moves up by a millisecond, so that both are kept. */
export async function addVersion(stores: Stores, { id, savedAt, text: fullText }: VersionRecord): Promise<void> {
  const text = await storeImages(stores, id, fullText);
  const known = await stores.versions.get([id, savedAt]);
  if (!known) await stores.versions.put({ id, savedAt, text });
  else if ((await storeImages(stores, id, known.text)) !== text)
    await addVersion(stores, { id, savedAt: savedAt + 1, text });
}

/** Keeps what is being replaced, unless the last version is the same, or is recent and `isNeeded` is false. */
export async function keepVersion(stores: Stores, replaced: VersionRecord, isNeeded = false): Promise<void> {
  const { id } = replaced;
  const timesKept = async (): Promise<number[]> =>
    (await stores.versions.getAllKeys(keysOf(id))).map(([, time]) => time);
  const last = (await timesKept()).at(-1) ?? 0;
  if (!isNeeded && Date.now() - last <= VERSION_EVERY_MS) return;
  const text = await storeImages(stores, id, replaced.text);
  if ((await stores.versions.get([id, last]))?.text === text) return;
  await addVersion(stores, { ...replaced, text });
  const most = clamp(Math.floor(ROOM_FOR_VERSIONS / text.length), FEWEST_VERSIONS, MOST_VERSIONS);
  for (const time of versionsToDrop(await timesKept(), most)) await stores.versions.delete([id, time]);
  if (await hasImages(stores, id)) await tidyImages(stores, id);
}

/** Lists the versions newest first, and without their pictures. */
export const listVersions = (id: string): Promise<VersionRecord[]> =>
  lookUp(async ({ versions }) => (await versions.getAll(keysOf(id))).reverse());
