import { download } from '@/app/_store/files';
import { fileNameFor } from '@/lib/core/file/file-name';

export const downloadGame = (text: string, title = 'unreadable'): void =>
  download(text, fileNameFor(title, 'game.json'), 'application/json');
