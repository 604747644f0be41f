/** These act on work in the library that is not open. */
import { type LibraryItem, textOf } from '@/app/_store/library-items';
import { saveToFile } from '@/app/_store/work-files';
import { duplicateWork } from '@/app/_store/workspaces';
import { unwrap } from '@/lib/core/file/problem';
import { parseWork, type Work } from '@/lib/work/work';

export { startPack } from '@/app/_shell/start-pack';

const workOf = async (item: LibraryItem): Promise<Work> => unwrap(parseWork(await textOf(item)));

export const duplicateItem = async (item: LibraryItem): Promise<void> => duplicateWork(item.id, await workOf(item));

export async function saveItem(item: LibraryItem): Promise<void> {
  const work = await workOf(item);
  if (work.kind !== 'pack') await saveToFile({ id: item.id, work });
}
