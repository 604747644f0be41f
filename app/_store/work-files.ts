/** Saves a piece of work as a file of its own. */
import { notify } from '@/app/_ui/notices';
import { exceeds, tooLarge } from '@/lib/core/file/limits';
import { fileNameOf, typeOf, type WorkWithFile, writeWork } from '@/lib/work/work';
import { saveText } from './files';
import { noteSavedInFile } from './saved-in-file';

interface FileOwner {
  readonly id: string;
  readonly work: WorkWithFile;
}

/** Notes where each piece of work was last saved and under what name, for browsers that can write to the same file again. */
const files = new Map<string, { readonly name: string; readonly handle: FileSystemFileHandle | null }>();

async function saveWorkFile({ id, work }: FileOwner, over: FileSystemFileHandle | null): Promise<void> {
  const text = writeWork(work);
  const saved = await saveText(text, fileNameOf(work), over);
  if (!saved) return;
  files.set(id, { name: work.name, handle: saved.handle });
  const { mostFileBytes } = typeOf(work);
  if (exceeds(text, mostFileBytes))
    return notify(
      `Saved as ${saved.name}, but it will not open. ${tooLarge(mostFileBytes)} A backup holds any design.`,
    );
  noteSavedInFile({ id, text });
  notify(`Saved as ${saved.name}.`);
}

export const saveToNewFile = (owner: FileOwner): Promise<void> => saveWorkFile(owner, null);

/** Writes to the same file as last time, unless the design has been renamed, which makes it another one. */
export function saveToFile(owner: FileOwner): Promise<void> {
  const last = files.get(owner.id);
  return saveWorkFile(owner, last?.name === owner.work.name ? last.handle : null);
}
