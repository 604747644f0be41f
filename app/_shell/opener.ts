/** The readers of every kind of file are large, so they are loaded only when there is something to open. */
import { pickFile } from '@/app/_store/files';
import { notify } from '@/app/_ui/notices';
import type { Router } from './routes';

export function withOpener(use: (opener: typeof import('./open-file')) => Promise<void>): void {
  import('./open-file').then(use, () => notify('That could not be opened. Check the connection, and reload the page.'));
}

export async function pickAndOpen(router: Router): Promise<void> {
  const file = await pickFile();
  if (file) withOpener(({ openFile }) => openFile(router, file));
}
