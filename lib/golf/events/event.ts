/** A round that many play apart. They share only its terms, so nothing has to pass between them during play. */
import { seededRandom } from '../../core/dice/random';
import type { About } from '../../core/file/about';
import { sum } from '../../core/numbers';
import { MOST_NAMES } from '../../core/roster/names';
import type { Course } from '../course/course';
import { type CourseHole, holesOf } from '../course/holes-of-course';
import type { Difficulty } from '../course/terrain';
import { allowsHandicaps, defaultSetup, type GameSetup, type Player } from '../rules/setup';

export const EVENT_COMPETITIONS = ['stroke', 'stableford', 'match', 'speed'] as const;

/** They never change once an event is made, as its link may be anywhere by then. */
export interface Terms {
  /** An event has its own copy of the course, with the event's rules. */
  readonly course: Course;
  readonly holes: readonly number[];
  readonly competition: (typeof EVENT_COMPETITIONS)[number];
  readonly difficulty: Difficulty;
  /** The seed of the winds is empty if everyone rolls their own. */
  readonly winds: string;
}

/** A round as it was played on a screen. */
export interface PlayedRound {
  /** Tells it from any other, even one with the same dice. */
  readonly id: string;
  readonly accuracy: readonly number[];
  /** The answers are in the notation of a saved game, with commas between. */
  readonly answers: string;
}

export interface Card {
  /** Each of the event's holes has a score, or null until it is known. */
  readonly scores: readonly (number | null)[];
  /** Only speed golf has a time. */
  readonly timeMs?: number;
  /** There is no round if the scores come from paper, or from a bot. */
  readonly round?: PlayedRound;
  /** This card corrects, or was chosen over, the cards with these ids, so that an older copy does not bring them back. */
  readonly replaces?: readonly string[];
}

export interface Named {
  readonly name: string;
  /** The number of renames tells whose name is the later one when two copies meet. */
  readonly renames: number;
}

export interface Handicap {
  readonly strokes: number;
  /** The number of changes tells whose handicap is the later one when two copies meet. */
  readonly changes: number;
}

/** What an event stores about a player. `people.ts` works out which entries are the same one. */
export interface Entry extends Named {
  /** It never changes, and is the same in every copy of the event. */
  readonly id: string;
  /** The id of the player whom the organizer has said this is. There are several if copies of the event disagree. */
  readonly sameAs?: readonly string[];
  /** This group comes from a roster. */
  readonly group?: string;
  /** Hexlinks puts a player in a numbered group if the roster gave none. */
  readonly groupNumber?: number;
  /** There are several if a tester has played again, or if copies of the event disagree. */
  readonly cards: readonly Card[];
  /** The organizer gives it. A card holds the real scores, so it may change after play too. */
  readonly handicap?: Handicap;
  readonly isBot?: boolean;
  /** An unlisted player handed in under a name that is not on the list. */
  readonly isUnlisted?: boolean;
}

export interface GolfEvent extends About<'event'>, Terms, Named {
  /** Names the event in its results, and in all its copies. */
  readonly key: string;
  readonly entries: readonly Entry[];
  /** For those whom the roster gives no group. */
  readonly groupSize: number;
  /** The number of times that players were moved between groups tells whose groups are the later ones when two copies meet. */
  readonly regroupings: number;
  /** A guest's copy came from an invitation. */
  readonly isGuest: boolean;
  /** A tester may hand in any number of rounds. */
  readonly isPlaytest: boolean;
  /** The event was made from the design with this id in the library. It is empty if there is none. */
  readonly source: string;
}

export const USUAL_GROUP_SIZE = 4;

/** Leaves a full event room for a nickname and a second card from everyone. */
export const MOST_CARDS = 3 * MOST_NAMES;

const WIND_WORDS = ['breeze', 'gust', 'gale', 'storm', 'squall', 'zephyr', 'draft', 'whirl'];

/** Returns a seed for the winds that is easy to read out to a class. */
export function windWord(seed: string): string {
  const random = seededRandom(seed);
  return `${random.pick(WIND_WORDS)}${random.int(10, 99)}`;
}

export function holesIn({ course, holes }: Terms): CourseHole[] {
  const all = holesOf(course);
  return holes.map((number) => all[number - 1]);
}

export const parsOf = (terms: Terms): number[] => holesIn(terms).map(({ hole }) => hole.par);

export const parOf = (terms: Terms): number => sum(parsOf(terms));

/** A match is decided from all the cards, so each player plays every hole out. */
export const playedAs = (competition: Terms['competition']): Exclude<Terms['competition'], 'match'> =>
  competition === 'match' ? 'stroke' : competition;

/** Returns the set-up of one player's game. */
export const setupFor = ({ course, holes, competition, difficulty, winds }: Terms, player: Player): GameSetup => ({
  ...defaultSetup(course),
  competition: playedAs(competition),
  players: [player],
  holes,
  difficulty,
  ...(winds && { winds }),
});

export const handicapIn = ({ competition }: Terms, player?: Pick<Entry, 'handicap'>): number =>
  allowsHandicaps(competition) ? (player?.handicap?.strokes ?? 0) : 0;

export const hasBegun = ({ scores }: Card): boolean => scores.some((score) => score !== null);

export const hasFinished = ({ competition }: Terms, { scores, timeMs }: Card): boolean =>
  !scores.includes(null) && (competition !== 'speed' || timeMs !== undefined);
