import { haveSameVersions, readFormat } from '../core/file/format';
import type { Result } from '../core/file/problem';
import { withBlankImages } from './images';
import type { SavedGame } from './sports';
import { ALL_SPORTS, sportOf } from './sports';

/** Each design has two places for a game, so that a playtest never ends the family's match. */
export const GAME_SLOTS = ['game', 'playtest'] as const;
export type GameSlot = (typeof GAME_SLOTS)[number];

export const GAME_FORMATS = ALL_SPORTS.map(({ savedGames }) => savedGames);

/** Reads a game that Hexlinks itself has stored, whatever its size. */
export const parseSavedGame = (text: string): Result<SavedGame> =>
  readFormat(withBlankImages(text), GAME_FORMATS, Infinity);

export const writeSavedGame = (game: SavedGame): string => sportOf(game.design).savedGames.write(game);

function rewritten(text: string): string {
  const read = parseSavedGame(text);
  return read.ok ? writeSavedGame(read.value) : text;
}

/** Whether one written game is the other, as it is or played on. The answers come last, so its text tells. */
export function continues(later: string, earlier: string): boolean {
  const [whole, start] = haveSameVersions(later, earlier) ? [later, earlier] : [later, earlier].map(rewritten);
  const end = start.lastIndexOf(']');
  return end >= 0 && whole.startsWith(start.slice(0, end).trimEnd());
}
