import { haveSameVersions, readFormat } from '../core/file/format';
import type { Result } from '../core/file/problem';
import type { GameFormat } from '../core/file/saved-game';
import { DARTS_GAME_FORMAT, type DartsRecord } from '../darts/rules/saved-game';
import { GOLF_GAME_FORMAT, type GolfRecord } from '../golf/rules/saved-game';
import type { Design } from './sports';
import { withBlankImages } from './stored-images';

/** Each design has two places for a game, so that a playtest never ends the family's match. */
export const GAME_SLOTS = ['game', 'playtest'] as const;
export type GameSlot = (typeof GAME_SLOTS)[number];

export type SavedGame = GolfRecord | DartsRecord;

/** A game is read by replaying it, so these hold all the rules. They are kept out of the sports' records, which the home screen loads. */
const FORMAT_FOR: Record<Design['kind'], GameFormat<SavedGame>> = {
  course: GOLF_GAME_FORMAT,
  board: DARTS_GAME_FORMAT,
};

export const GAME_FORMATS = Object.values(FORMAT_FOR);

/** Reads a game that Hexlinks itself has stored, whatever its size. */
export const parseSavedGame = (text: string): Result<SavedGame> =>
  readFormat(withBlankImages(text), GAME_FORMATS, Infinity);

export const writeSavedGame = (game: SavedGame): string => FORMAT_FOR[game.design.kind].write(game);

function rewritten(text: string): string {
  const read = parseSavedGame(text);
  return read.ok ? writeSavedGame(read.value) : text;
}

/** Tells whether one written game is the other, as it is or played on. The answers come last, so its text tells. */
export function continues(later: string, earlier: string): boolean {
  const [whole, start] = haveSameVersions(later, earlier) ? [later, earlier] : [later, earlier].map(rewritten);
  const end = start.lastIndexOf(']');
  return end >= 0 && whole.startsWith(start.slice(0, end).trimEnd());
}
