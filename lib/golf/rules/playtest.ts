/** A playtest is a designer's trial of one hole, or of the range. */

import { Refusal } from '../../core/file/problem';
import type { Course } from '../course/course';
import type { Answer } from './answers';
import { answerGame, type Game, startGame } from './game';
import { rulesOf } from './house-rules';
import type { GolfRecord } from './saved-game';
import { defaultSetup, type GameSetup, playerNamed } from './setup';

export type PlaytestOptions = Partial<Pick<GameSetup, 'competition' | 'holes' | 'rangeSheet' | 'focusPerHole'>> & {
  readonly name?: string;
};

const venueKey = ({ competition, holes, rangeSheet }: GameSetup): string =>
  competition === 'range' ? `range ${rangeSheet}` : `${holes}`;

/** Returns the opening rolls, for focus and wind, and the last wind and drop that the designer set. */
function conditionsIn(answers: readonly Answer[]): Answer[] {
  const firstChoice = answers.findIndex(({ kind }) => kind !== 'roll');
  const fixed = ['wind', 'drop'].flatMap((kind) => answers.findLast((answer) => answer.kind === kind) ?? []);
  return [...(firstChoice < 0 ? answers : answers.slice(0, firstChoice)), ...fixed];
}

/** An edit may have flooded the hex of a drop, or done away with a roll. */
function stillAllowed(start: Game, answers: readonly Answer[]): Answer[] {
  let game = start;
  return answers.filter((answer) => {
    try {
      game = answerGame(game, answer);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  });
}

/**
 * On the same hole as `previous`, the playtest starts under the same conditions, so that the two can be compared.
 * Throws a `Refusal` if there is nothing to play.
 */
export function startPlaytest(
  course: Course,
  { name = 'Designer', ...trial }: PlaytestOptions,
  previous: GolfRecord | null,
): GolfRecord {
  const fresh = { ...defaultSetup(course), players: [playerNamed(rulesOf(course), name)], ...trial };
  const last = previous && venueKey(previous.setup) === venueKey(fresh) ? previous : null;
  const setup = { ...fresh, focusPerHole: (last?.setup ?? fresh).focusPerHole, ...trial };
  const answers = stillAllowed(startGame(course, setup), conditionsIn(last?.answers ?? []));
  return { kind: 'golf-game', design: course, setup, dice: { real: false, seed: '' }, answers };
}

export function playtestOptionsOf({ setup }: GolfRecord): PlaytestOptions {
  const { competition, holes, rangeSheet, players } = setup;
  return { name: players[0].name, competition, holes, rangeSheet };
}
