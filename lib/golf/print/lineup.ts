/** Who plays, and the lines that they get on any scorecard. */
import { columnName } from '../../core/hex/names';
import type { PhraseKey } from '../../core/language/catalog';
import { type CardKind, isForPairs, isMatch } from '../teaching/card-kinds';
import type { CourseOptions } from './options';

export type Lineup = Pick<CourseOptions, 'competition' | 'players'>;

/** The golfers who share a ball, by their letters; or a line that is worked out from those above it. */
type Line = readonly string[] | PhraseKey;

const oneBall = (letter: string): Line[] => [[`${letter}1`, `${letter}2`]];
const twoBalls = (letter: string): Line[] => [[`${letter}1`], [`${letter}2`], 'card.betterBall'];

const LINES_OF_A_SIDE: Record<CardKind, (letter: string) => Line[]> = {
  stroke: (letter) => [[letter]],
  match: (letter) => [[letter]],
  stableford: (letter) => [[letter], 'card.points'],
  speed: (letter) => [[letter], 'card.time'],
  foursomes: oneBall,
  'four-ball': twoBalls,
  'foursomes-match': oneBall,
  'four-ball-match': twoBalls,
};

export function linesOf({ competition, players }: Lineup): Line[] {
  const isDuel = isMatch(competition) || isForPairs(competition);
  const sides = Math.max(players, isDuel ? 2 : 1);
  const lines = Array.from({ length: sides }, (_, side) =>
    LINES_OF_A_SIDE[competition](sides > 1 ? columnName(side) : ''),
  );
  return [...lines.flat(), ...(isMatch(competition) ? (['card.wonBy'] as const) : [])];
}

export const golfersOf = (lineup: Lineup): string[] =>
  linesOf(lineup).flatMap((line) => (typeof line === 'string' ? [] : line));
