import { seededRandom } from '../../../../lib/core/dice/random';
import { isBlank } from '../../../../lib/golf/events/cards';
import { countedCards } from '../../../../lib/golf/events/counted';
import { changeCard, entrantNamed, withRoster } from '../../../../lib/golf/events/entrants';
import { setupFor } from '../../../../lib/golf/events/event';
import { groupsOf } from '../../../../lib/golf/events/groups';
import { idOfName } from '../../../../lib/golf/events/identity';
import { newEvent } from '../../../../lib/golf/events/new-event';
import { entrantsOf } from '../../../../lib/golf/events/people';
import { countResult, resultOf, roundOf } from '../../../../lib/golf/events/result';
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

/** With just these players, and their cards from paper, by name. */
export const withCards = (event, cards) => ({
  ...event,
  entries: Object.entries(cards).map(([name, given]) => {
    const { isBot, ...card } = Array.isArray(given) ? { scores: given } : given;
    return { id: idOfName(name), name, renames: 0, ...(isBot && { isBot }), cards: isBlank(card) ? [] : [card] };
  }),
});

export const idOf = (event, name) => entrantNamed(entrantsOf(event), name).id;

/** Types in a card as people do, score by score. */
export const typed = (event, name, scores) =>
  scores.reduce(
    (each, score, hole) =>
      changeCard(each, { id: idOf(each, name), index: 0 }, (card) => ({
        ...card,
        scores: card.scores.with(hole, score),
      })),
    event,
  );

/** The scores that count, by name. */
export function cardsIn(event) {
  const cards = countedCards(event).map(({ name, card, isHeld }) => [name, isHeld ? 'held' : card.scores.join()]);
  // A player who is doubled must not hide behind a namesake.
  return new Map(cards).size === cards.length ? Object.fromEntries(cards) : cards;
}

export const groupsIn = (event) =>
  groupsOf(event).map(({ name, entrants }) => `${name}:${entrants.map((each) => each.name).join('')}`);

const setupOf = (event, name) => setupFor(event, playerNamed(rulesOf(event.course), name));

export const ace = (tee) => `tee ${tee}, straight wedge, roll 4, roll 1, aim N`;

/** Into the pond, and then in from the drop. */
export const SPLASH = 'tee B7, straight wedge, roll 2, roll 1, aim N, straight wedge, roll 3, roll 1, aim N';

export const TWO_ACES = `${ace('B7')}, next, ${ace('F7')}`;

export const WORSE = `${SPLASH}, next, ${ace('F7')}`;

export const scripted = (event, name, script = TWO_ACES, id = name) =>
  resultOf(event, name, roundOf({ setup: setupOf(event, name), answers: answersIn(script) }, id));

export const handedIn = (event, ...round) => countResult(event, scripted(event, ...round)).event;

export function playedAtRandom(event, name) {
  const setup = setupOf(event, name);
  const { answers, end } = playAtRandom(startGame(event.course, setup), seededRandom(name));
  return { result: resultOf(event, name, roundOf({ setup, answers }, name)), end };
}
