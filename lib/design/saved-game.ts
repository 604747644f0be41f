import { type FileFormat, readFormat } from '../core/file/format';
import { MEGABYTE } from '../core/file/limits';
import type { Result } from '../core/file/problem';
import { decodeText, type FileContent } from '../core/file/text';
import { DARTS_GAME_FORMAT, type DartsRecord } from '../darts/rules/saved-game';
import { GOLF_GAME_FORMAT, type GolfRecord } from '../golf/rules/saved-game';
import { type Design, parseDesign } from './design';

export type SavedGame = GolfRecord | DartsRecord;

/** Room for the largest course and the longest game on it. */
export const GAME_FILE_BYTES = 16 * MEGABYTE;

const GAME_FORMATS: readonly FileFormat<SavedGame>[] = [GOLF_GAME_FORMAT, DARTS_GAME_FORMAT];

export const parseSavedGame = (content: FileContent): Result<SavedGame> =>
  readFormat(content, GAME_FORMATS, GAME_FILE_BYTES);

/** Reads whatever a user opens: a design, or a game on one. */
export const parseDesignOrGame = (content: FileContent): Result<Design | SavedGame> =>
  isSavedGameFile(content) ? parseSavedGame(content) : parseDesign(content);

/** The writer puts the format first. */
function isSavedGameFile(content: FileContent): boolean {
  const start = decodeText(content.slice(0, 400));
  return start.ok && GAME_FORMATS.some(({ id }) => start.value.includes(`"${id}"`));
}

export const writeSavedGame = (game: SavedGame): string =>
  game.kind === 'golf-game' ? GOLF_GAME_FORMAT.write(game) : DARTS_GAME_FORMAT.write(game);
