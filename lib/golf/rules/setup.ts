import { FACES } from '../../core/dice/odds';
import { countInWords } from '../../core/words';
import { type Course, isPlayable, whatHoleLacks } from '../course/course';
import { holesOf } from '../course/holes-of-course';
import { hasPlayableRange } from '../course/pages';
import type { Difficulty } from '../course/terrain';
import { usualAccuracy } from './checks';
import { rulesOf } from './house-rules';
import type { Rules } from './rulebook';

export const COMPETITIONS = ['stroke', 'match', 'stableford', 'speed', 'range'] as const;
export type Competition = (typeof COMPETITIONS)[number];

export const SIDE_KINDS = ['singles', 'foursomes', 'four-ball'] as const;
export type SideKind = (typeof SIDE_KINDS)[number];

export const BOT_NAMES = ['best', 'casual'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const FIRST_ORDERS = ['listed', 'highest-chooses'] as const;

export const MOST_PLAYERS = 99;

export interface Player {
  readonly name: string;
  readonly accuracy: readonly number[];
  /** This is null for a person. */
  readonly bot: BotName | null;
  /** This many strokes are taken off the player's scores, over all the holes of the game. */
  readonly handicap?: number;
}

export interface GameSetup {
  readonly rules: Rules;
  readonly competition: Competition;
  /** In sides of two, players are paired in the order listed. */
  readonly sides: SideKind;
  readonly players: readonly Player[];
  /** The numbers of the holes, in the order of play. The range ignores them. */
  readonly holes: readonly number[];
  /** The index of the sheet whose range is played. */
  readonly rangeSheet: number;
  readonly difficulty: Difficulty;
  readonly firstOrder: (typeof FIRST_ORDERS)[number];
  /** A text that gives each hole its wind, which is then not rolled. */
  readonly winds?: string;
  /** For experiments, everyone starts each hole with this much focus instead of rolling once a round. */
  readonly focusPerHole: number | null;
}

export const playerNamed = (rules: Rules, name: string, bot: BotName | null = null): Player => ({
  name,
  accuracy: usualAccuracy(rules),
  bot,
});

export const playableHoles = (course: Course): number[] =>
  holesOf(course).flatMap(({ hole, number }) => (isPlayable(hole) ? number : []));

/** Sets up stroke play for one player over every playable hole, or the range if there is nothing else. */
export function defaultSetup(course: Course): GameSetup {
  const rules = rulesOf(course);
  const holes = playableHoles(course);
  const rangeSheet = course.sheets.findIndex(hasPlayableRange);
  return {
    rules,
    competition: holes.length === 0 && rangeSheet >= 0 ? 'range' : 'stroke',
    sides: 'singles',
    players: [playerNamed(rules, 'Player 1')],
    holes,
    rangeSheet: Math.max(0, rangeSheet),
    difficulty: 'standard',
    firstOrder: 'listed',
    focusPerHole: null,
  };
}

/** Players keep their accuracy numbers if the rules still allow as many. */
export const withRules = (setup: GameSetup, rules: Rules): GameSetup => ({
  ...setup,
  rules,
  players: setup.players.map((player) =>
    player.accuracy.length === rules.accuracyNumbers ? player : { ...player, accuracy: usualAccuracy(rules) },
  ),
});

export const allowsTeams = (competition: Competition): boolean => competition === 'stroke' || competition === 'match';

/** Speed golf and the range count no strokes. */
export const allowsHandicaps = (competition: Competition): boolean =>
  competition !== 'speed' && competition !== 'range';

export const handicapOf = ({ competition, players }: GameSetup, seat: number): number =>
  allowsHandicaps(competition) ? (players[seat].handicap ?? 0) : 0;

export const hasHandicaps = (setup: GameSetup): boolean => setup.players.some((_, seat) => handicapOf(setup, seat) > 0);

/** Returns each side as the indexes of its players. */
export function sidesOf({ players, sides }: GameSetup): number[][] {
  const seats = [...players.keys()];
  return sides === 'singles'
    ? seats.map((seat) => [seat])
    : seats.filter((seat) => seat % 2 === 0).map((seat) => [seat, seat + 1]);
}

export const jointName = ({ players }: GameSetup, seats: readonly number[]): string =>
  seats.map((seat) => players[seat].name).join(' & ');

export const sideName = (setup: GameSetup, side: number): string => jointName(setup, sidesOf(setup)[side]);

function whyNotPlayers(setup: GameSetup): string | null {
  const { players, sides, competition } = setup;
  const wanted = setup.rules.accuracyNumbers;
  if (players.length < 1 || players.length > MOST_PLAYERS) return `A game takes 1 to ${MOST_PLAYERS} players.`;
  const careless = players.find(
    ({ accuracy }) => accuracy.length !== wanted || FACES.filter((face) => accuracy.includes(face)).length !== wanted,
  );
  if (careless)
    return `${careless.name} needs ${countInWords(wanted, 'accuracy number', 'different accuracy numbers')} from 1 to 6.`;
  if (sides !== 'singles' && !allowsTeams(competition)) return 'Sides of two play stroke play or match play.';
  if (sides !== 'singles' && players.length % 2 !== 0) return 'Sides of two need an even number of players.';
  return competition === 'match' && sidesOf(setup).length < 2 ? 'Match play needs at least two sides.' : null;
}

function whyNotVenue(course: Course, { competition, holes, rangeSheet }: GameSetup): string | null {
  if (competition === 'range') {
    const sheet = course.sheets[rangeSheet];
    return sheet && hasPlayableRange(sheet) ? null : 'The driving range needs a tee and a zone.';
  }
  const all = holesOf(course);
  for (const number of holes) {
    if (!all[number - 1]) return `The course has no hole ${number}.`;
    const lacking = whatHoleLacks(all[number - 1].hole);
    if (lacking) return `Hole ${number} needs ${lacking} before it can be played.`;
  }
  return holes.length === 0 ? 'There is no hole to play. A hole needs a tee and a cup.' : null;
}

/** Says why a game cannot start like this, or returns null if it can. */
export const whyNotSetup = (course: Course, setup: GameSetup): string | null =>
  whyNotVenue(course, setup) ?? whyNotPlayers(setup);
