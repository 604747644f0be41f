/** Lists the user's work without keeping any of it. A worker reads each piece once, and only its description stays. */
import { refuse } from '@/lib/core/file/problem';
import { messageOf } from '@/lib/core/words';
import { listAllHeads } from './all-work';
import type { RecordHead, StoreFailure } from './database';
import type { Description } from './describe-work';
import { loadRecord } from './library';

interface Head extends RecordHead {
  /** Only work that the store would not take has its text here. */
  readonly unsavedText?: string;
}

export type LibraryItem = Head & Description;

export interface LibraryItems {
  /** The newest comes first, and deleted ones are among them. */
  readonly items: readonly LibraryItem[];
  /** This many pieces of work are still to be read, and may be missing from the items. */
  readonly unread: number;
  readonly failure: StoreFailure | null;
}

/** This many fill a screen, which can be shown while the rest are read. */
const ITEMS_AT_ONCE = 18;

export const textOf = async ({ id, unsavedText }: Pick<Head, 'id' | 'unsavedText'>): Promise<string> =>
  unsavedText ?? (await loadRecord(id))?.text ?? '';

/** This holds the last description of each piece of work, with a stamp that tells which of its saves that was. */
const known = new Map<string, { readonly stamp: string; readonly description: Description }>();

const stampOf = ({ revision, savedAt }: Head): string => `${revision} ${savedAt}`;

/** Gives ever fuller lists, the last of which has all the work. */
export async function* listItems(describe: (text: string) => Promise<Description>): AsyncGenerator<LibraryItems> {
  const { records, failure } = await listAllHeads();
  const heads = records.map((record): Head => {
    const { id, revision, savedAt, deletedAt } = record;
    return { id, revision, savedAt, deletedAt, unsavedText: 'text' in record ? record.text : undefined };
  });
  const listed = (unread: number): LibraryItems => ({
    items: heads.flatMap((head) => {
      const description = known.get(head.id)?.description;
      return description ? { ...head, ...description } : [];
    }),
    unread,
    failure,
  });
  const changed = heads.filter((head) => known.get(head.id)?.stamp !== stampOf(head));
  for (const [index, head] of changed.entries()) {
    if (index > 0 && index % ITEMS_AT_ONCE === 0) yield listed(changed.length - index);
    const entry = await textOf(head)
      .then(describe)
      .then(
        (description) => ({ stamp: stampOf(head), description }),
        // Without a stamp it is tried again for the next list.
        (error: unknown) => ({ stamp: '', description: { brief: refuse(messageOf(error)), fingerprints: [] } }),
      );
    known.set(head.id, entry);
  }
  yield listed(0);
}
