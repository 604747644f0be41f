/** Notes which design is the user's copy of a bundled one or of a link, so that a second copy is never made unawares. */
import { recall, remember } from '@/app/_ui/preferences';
import { loadRecord } from './library';

export const noteCopy = (source: string, id: string): void => void remember(`copy-of:${source}`, id);

/** Returns the id of the latest copy, unless it is deleted. */
export async function findCopy(source: string): Promise<string | null> {
  const id = recall(`copy-of:${source}`);
  const record = id === null ? undefined : await loadRecord(id).catch(() => undefined);
  return record && !record.deletedAt ? record.id : null;
}
