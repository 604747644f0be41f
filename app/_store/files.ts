import { fileOpen, fileSave } from 'browser-fs-access';
import { notify } from '@/app/_ui/notices';
import { messageOf } from '@/lib/core/words';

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
  text: string | Blob,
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
