/** Whatever a user opens: a design, a game on one, an event, a tour or a backup. */

import { type FileFormat, readFormat } from '../core/file/format';
import type { FileKind } from '../core/file/kind';
import { EVENT_FILE_BYTES, GAME_FILE_BYTES, LIMITS } from '../core/file/limits';
import type { Result } from '../core/file/problem';
import { BACKUP_FILE_BYTES, BACKUP_FORMAT, type Backup } from './backup';
import { GAME_FORMATS, type SavedGame } from './saved-game';
import { DESIGN_FORMATS, EVENT_FORMATS, type WorkWithFile } from './work';

export type AnyFile = WorkWithFile | SavedGame | Backup;

const FORMATS: readonly FileFormat<AnyFile>[] = [...DESIGN_FORMATS, ...GAME_FORMATS, ...EVENT_FORMATS, BACKUP_FORMAT];

const LIMIT_BYTES: Partial<Record<FileKind, number>> = {
  backup: BACKUP_FILE_BYTES,
  event: EVENT_FILE_BYTES,
  game: GAME_FILE_BYTES,
};

export const limitFor = (kind: FileKind): number => LIMIT_BYTES[kind] ?? LIMITS.fileBytes;

export const parseAnyFile = (text: string): Result<AnyFile> => readFormat(text, FORMATS, BACKUP_FILE_BYTES);
