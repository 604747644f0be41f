import { expose } from 'comlink';
import { readTextFile } from '@/app/_ui/read-text-file';
import { accept, type Result } from '@/lib/core/file/problem';
import { parseAnyFile } from '@/lib/work/any-file';
import { type BackupEntry, writeBackup } from '@/lib/work/backup';

const api = {
  readFile: (file: File, limitBytes: number) => readTextFile(file, parseAnyFile, limitBytes),
  /** Unlike a text, a blob is not copied on its way to the page. */
  writeBackup(entries: readonly BackupEntry[]): Result<Blob> {
    const text = writeBackup(entries);
    return text.ok ? accept(new Blob([text.value]), text.warnings) : text;
  },
};

export type FilesApi = typeof api;

expose(api);
