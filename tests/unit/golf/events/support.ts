import { seededRandom } from '../../../../lib/core/dice/random';
import { withRoster } from '../../../../lib/golf/events/entrants';
import { newEvent, setupFor } from '../../../../lib/golf/events/event';
import { resultOf, roundOf } from '../../../../lib/golf/events/result';
import { startGame } from '../../../../lib/golf/rules/game';
import { rulesOf } from '../../../../lib/golf/rules/house-rules';
import { playerNamed } from '../../../../lib/golf/rules/setup';
import { courseWith } from '../../support';
import { answersIn, ground, playAtRandom } from '../support';

/** Two holes of par 3, four hexes straight north, with a pond halfway up the first. Nobody has focus. */
export const LANES = {
  ...courseWith({
    terrain: ground(7, 9, 'f', { g: 'B3 F3', w: 'B5' }),
    areas: Array(9).fill('1111222'),
    holes: [
      { par: 3, tees: ['B7'], cup: 'B3' },
      { par: 3, tees: ['F7'], cup: 'F3' },
    ],
  }),
  rules: { focus: 0 },
};

export const eventOn = (terms = {}, course = LANES) =>
  newEvent(
    'Cup',
    'key',
    { course, holes: [1, 2], competition: 'stroke', difficulty: 'standard', winds: 'monday', ...terms },
    rulesOf(course),
  );

export const listed = (event, ...names) =>
  withRoster(
    event,
    names.map((name) => ({ name, group: '' })),
  );

/** With cards from paper, by name. */
export const withCards = (event, cards) => ({
  ...event,
  entrants: Object.entries(cards).map(([name, card]) => ({ name, ...(Array.isArray(card) ? { scores: card } : card) })),
});

const setupOf = (event, name) => setupFor(event, playerNamed(rulesOf(event.course), name));

export const ace = (tee) => `tee ${tee}, straight wedge, roll 4, roll 1, aim N`;

/** Into the pond, and then in from the drop. */
export const SPLASH = 'tee B7, straight wedge, roll 2, roll 1, aim N, straight wedge, roll 3, roll 1, aim N';

export const TWO_ACES = `${ace('B7')}, next, ${ace('F7')}`;

export const scripted = (event, name, script = TWO_ACES, id = name) =>
  resultOf(event, name, roundOf({ setup: setupOf(event, name), answers: answersIn(script) }, id));

export function playedAtRandom(event, name) {
  const setup = setupOf(event, name);
  const { answers, end } = playAtRandom(startGame(event.course, setup), seededRandom(name));
  return { result: resultOf(event, name, roundOf({ setup, answers }, name)), end };
}
