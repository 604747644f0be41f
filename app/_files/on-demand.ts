/** The readers and writers of every kind of file are large, so they are loaded only when one is needed. */

import type { Router } from '@/app/_shell/routes';
import { reportFailure } from '@/app/_shell/store-failures';
import { pickFile } from '@/app/_store/files';
import { notify } from '@/app/_ui/notices';

const reportMissing = (): void => notify('A part of Hexlinks did not load. Check the connection, and reload the page.');

export const withFileOpening = (use: (module: typeof import('./open-file')) => Promise<void>): Promise<void> =>
  import('./open-file').then(use, reportMissing).catch(reportFailure);

export const withStoredWork = (use: (module: typeof import('./stored-work')) => Promise<void>): Promise<void> =>
  import('./stored-work').then(use, reportMissing).catch(reportFailure);

export async function pickAndOpen(router: Router): Promise<void> {
  const file = await pickFile();
  if (file) await withFileOpening(({ openFile }) => openFile(router, file));
}

export const makeBackup = (): Promise<void> =>
  import('./backups').then(({ backUpEverything }) => backUpEverything(), reportMissing);

export const restoreDeleted = (id: string): Promise<void> =>
  import('./backups').then(({ takeOutOfBin }) => takeOutOfBin(id), reportMissing).catch(reportFailure);
