/** Who plays, and the lines that they get on any scorecard. */
import { columnName } from '../../core/hex/names';
import type { PhraseKey } from '../../core/language/catalog';
import type { Course } from '../course/course';
import { holesOf } from '../course/holes-of-course';
import { pagesOfCourse } from '../course/pages';
import { type CardKind, isForPairs, isMatch } from '../teaching/card-kinds';
import { isLesson } from '../teaching/school';
import { type CourseOptions, MOST_CARD_PLAYERS } from './options';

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

const MOST_LESSON_HOLES = 3;

/** A lesson is a few holes of stroke play on one page. */
export function printsAsLesson(course: Course, { card = 'auto', competition, layout }: CourseOptions): boolean {
  const holes = holesOf(course).length;
  return (
    (card === 'auto' ? isLesson(course) : card === 'lesson') &&
    competition === 'stroke' &&
    layout !== 'hole' &&
    holes > 0 &&
    holes <= MOST_LESSON_HOLES &&
    pagesOfCourse(course).length === 1
  );
}

/** The card of a lesson has a line for as many as any card can have. */
export const lineupFor = (course: Course, options: CourseOptions): Lineup =>
  printsAsLesson(course, options) ? { ...options, players: MOST_CARD_PLAYERS } : options;
