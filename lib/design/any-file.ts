/** Whatever a user opens: a design, a game on one, an event, a tour or a backup. */

import { type FileFormat, readFormat } from '../core/file/format';
import { GAME_FILE_BYTES, LIMITS } from '../core/file/limits';
import type { Result } from '../core/file/problem';
import type { FileContent } from '../core/file/text';
import { BACKUP_FILE_BYTES, BACKUP_FORMAT, type Backup } from './backup';
import { DESIGN_FORMATS } from './design';
import { GAME_FORMATS, type SavedGame } from './saved-game';
import { FIXTURE_FILE_BYTES, FIXTURE_FORMATS, type FiledWork } from './work';

export type AnyFile = FiledWork | SavedGame | Backup;

const FORMATS: readonly FileFormat<AnyFile>[] = [...DESIGN_FORMATS, ...GAME_FORMATS, ...FIXTURE_FORMATS, BACKUP_FORMAT];

/** How much of each end of a file `limitFor` needs. Sorted fields put the format near the end. */
export const TELLING_END_BYTES = 64 * 1024;

/** The limit in bytes for the kind of file that has these ends, so that a huge one is refused unread. */
export function limitFor(ends: Uint8Array): number {
  // Without its zero bytes, UTF-16 reads as any other encoding does.
  const text = new TextDecoder().decode(ends.filter((byte) => byte > 0)).toLowerCase();
  const isNamed = ({ id }: FileFormat<unknown>): boolean => text.includes(`"${id}"`);
  if (isNamed(BACKUP_FORMAT)) return BACKUP_FILE_BYTES;
  if (FIXTURE_FORMATS.some(isNamed)) return FIXTURE_FILE_BYTES;
  return GAME_FORMATS.some(isNamed) ? GAME_FILE_BYTES : LIMITS.fileBytes;
}

export const parseAnyFile = (content: FileContent): Result<AnyFile> => readFormat(content, FORMATS, BACKUP_FILE_BYTES);
