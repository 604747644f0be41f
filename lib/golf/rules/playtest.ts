/** A playtest is a designer's trial of one hole, or of the range. */

import { Refusal } from '../../core/file/problem';
import type { Course } from '../course/course';
import type { Answer } from './answers';
import { answerGame, type Game, startGame } from './game';
import { rulesOf } from './house-rules';
import type { GolfRecord } from './saved-game';
import { defaultSetup, type GameSetup, playerNamed } from './setup';

export type PlaytestOptions = Partial<Pick<GameSetup, 'competition' | 'holes' | 'rangeSheet' | 'focusPerHole'>> & {
  /** The ball starts where the last playtest left it, or on the tee. Without this it starts on the last drop, if any. */
  readonly from?: 'lie' | 'tee';
};

const venueKey = ({ competition, holes, rangeSheet }: GameSetup): string =>
  competition === 'range' ? `range ${rangeSheet}` : `${holes}`;

/** Returns the opening rolls, for focus and wind, and the last answer of some kinds that the designer gave. */
function conditionsIn(answers: readonly Answer[], kinds: readonly Answer['kind'][]): Answer[] {
  const firstChoice = answers.findIndex(({ kind }) => kind !== 'roll');
  const fixed = kinds.flatMap((kind) => answers.findLast((answer) => answer.kind === kind) ?? []);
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
 * Returns the answers that bring the ball back to the lie that it had in a playtest. These are the same strokes if they
 * still lead there, and else a drop. A hole that was finished has no lie.
 */
function backToTheLie(start: Game, { design, setup, answers }: GolfRecord): Answer[] | null {
  const states = [startGame(design, setup)];
  for (const answer of answers) states.push(answerGame(states[states.length - 1], answer));
  const { shot, hole } = states[answers.length];
  if (!shot || !hole || hole.venue.number === null) return null;
  const hex = shot.setup.from;
  const wasTeedUp = hole.balls[0].shots.length === 0 && !answers.some(({ kind }) => kind === 'drop');
  // A tee that was moved takes the ball along.
  if (wasTeedUp) return null;
  const before = answers.slice(
    0,
    states.findLastIndex((state) => state.shot?.events.length === 0 && state.shot.club === null),
  );
  const same = stillAllowed(start, [...before, ...answers.slice(before.length).filter(({ kind }) => kind === 'wind')]);
  const reached = same.reduce(answerGame, start).shot;
  const isSame =
    before.every((answer) => same.includes(answer)) && reached?.ball === hex && reached.events.length === 0;
  return isSame ? same : [...conditionsIn(answers, ['wind']), { kind: 'drop', hex }];
}

/**
 * On the same hole as `previous`, the playtest starts under the same conditions, so that the two can be compared.
 * Throws a `Refusal` if there is nothing to play.
 */
export function startPlaytest(
  course: Course,
  { from, ...trial }: PlaytestOptions,
  previous: GolfRecord | null,
): GolfRecord {
  const fresh = { ...defaultSetup(course), players: [playerNamed(rulesOf(course), 'Designer')], ...trial };
  const last = previous && venueKey(previous.setup) === venueKey(fresh) ? previous : null;
  const setup = { ...fresh, focusPerHole: (last?.setup ?? fresh).focusPerHole, ...trial };
  const start = startGame(course, setup);
  const toTheLie = last && from === 'lie' ? backToTheLie(start, last) : null;
  const answers = stillAllowed(
    start,
    toTheLie ?? conditionsIn(last?.answers ?? [], from === 'tee' ? ['wind'] : ['wind', 'drop']),
  );
  return { kind: 'golf-game', design: course, setup, dice: { real: false, seed: '' }, answers };
}

export function playtestOptionsOf({ setup }: GolfRecord): PlaytestOptions {
  const { competition, holes, rangeSheet } = setup;
  return { competition, holes, rangeSheet };
}
