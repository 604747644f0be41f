import { fileOpen, fileSave } from 'browser-fs-access';
import { notify } from '@/app/_ui/notices';
import { exceeds, tooLarge } from '@/lib/core/file/limits';
import { messageOf } from '@/lib/core/words';
import { fileNameOf, typeOf, type WorkWithFile, writeWork } from '@/lib/work/work';
import { noteSavedInFile } from './saved-in-file';

const isCanceled = (error: unknown): boolean => error instanceof DOMException && error.name === 'AbortError';

/** Returns null if the user cancels. */
export async function pickFile(options: { extensions?: string[]; mimeTypes?: string[] } = {}): Promise<File | null> {
  try {
    return await fileOpen(options);
  } catch (error) {
    if (!isCanceled(error)) notify(`The file could not be opened: ${messageOf(error)}`);
    return null;
  }
}

export function download(content: BlobPart, name: string, type: string): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Returns null if the user cancels, or has been told what went wrong. */
export async function saveText(
  text: string,
  fileName: string,
  over: FileSystemFileHandle | null = null,
): Promise<{ name: string; handle: FileSystemFileHandle | null } | null> {
  const blob = new Blob([text], { type: 'application/json' });
  try {
    const handle = await fileSave(blob, { fileName, extensions: ['.json'] }, over);
    return { name: handle?.name ?? fileName, handle };
  } catch (error) {
    // The dialog may only open right after a click, and a large backup takes longer than that.
    if (error instanceof DOMException && error.name === 'SecurityError') {
      download(blob, fileName, blob.type);
      return { name: fileName, handle: null };
    }
    if (!isCanceled(error)) notify(`The file could not be saved: ${messageOf(error)}`);
    return null;
  }
}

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
