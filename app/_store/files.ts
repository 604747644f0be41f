import { fileOpen, fileSave } from 'browser-fs-access';
import { notify } from '@/app/_ui/notices';
import { messageOf } from '@/lib/core/words';
import { type Design, fileNameOf, writeDesign } from '@/lib/design/design';

const isCanceled = (error: unknown): boolean => error instanceof DOMException && error.name === 'AbortError';

/** Null if the user cancels. */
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

/** Where each open design was last saved, in browsers that can write to the same file again. */
const handles = new WeakMap<object, FileSystemFileHandle | null>();

export async function saveToFile(owner: { readonly design: Design }): Promise<void> {
  const fileName = fileNameOf(owner.design);
  const blob = new Blob([writeDesign(owner.design)], { type: 'application/json' });
  try {
    const handle = await fileSave(blob, { fileName, extensions: ['.json'] }, handles.get(owner));
    handles.set(owner, handle);
    notify(`Saved as ${handle?.name ?? fileName}.`);
  } catch (error) {
    if (!isCanceled(error)) notify(`The file could not be saved: ${messageOf(error)}`);
  }
}
