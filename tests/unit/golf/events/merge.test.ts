import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { blankCard, distinctCards, includesCard, isBlank } from '../../../../lib/golf/events/cards';
import { heldEntrants } from '../../../../lib/golf/events/counted';
import { withAdmitted, withChosenCard, withNamesake } from '../../../../lib/golf/events/decisions';
import { changeCard, renamed, withoutEntrant } from '../../../../lib/golf/events/entrants';
import { regrouped } from '../../../../lib/golf/events/groups';
import { renamedTo } from '../../../../lib/golf/events/identity';
import { mergeCopies, mergeSince } from '../../../../lib/golf/events/merge';
import { describeNews } from '../../../../lib/golf/events/merge-news';
import { entrantsOf, entrantWith, joinedWith } from '../../../../lib/golf/events/people';
import { countResult } from '../../../../lib/golf/events/result';
import { newTour, renamedThroughout, seasonOf, withNextEvent } from '../../../../lib/golf/events/tour';
import { parseWork, writeWork } from '../../../../lib/work/work';
import { holds } from '../../support';
import {
  cardsIn,
  eventOn,
  groupsIn,
  handedIn,
  idOf,
  listed,
  scripted,
  TWO_ACES,
  typed,
  WORSE,
  withCards,
} from './support';

const merged = (...copies) => copies.reduce((ours, theirs) => unwrap(mergeCopies(ours, theirs)));
const cleared = (event, name) => changeCard(event, { id: idOf(event, name), index: 0 }, blankCard.bind(null, event));
const reopened = (eventOrTour) => unwrap(parseWork(writeWork(eventOrTour)));
const CLASS = listed(eventOn(), 'Ann', 'Bob');

describe('three organizers do what they like with their copies, and now and then swap them', () => {
  const NAMES = ['Ann', 'Ann Lee', 'Bob', 'Cy'];
  const ROUNDS = NAMES.flatMap((name) => [TWO_ACES, WORSE].map((script) => scripted(CLASS, name, script)));
  const pick = (items, number) => items[number % items.length];

  /** Each takes a copy, the player that it is about, and a number that settles all else. */
  const STEPS = {
    list: (event, _, number) => listed(event, pick(NAMES, number)),
    link: (event, _, number) => countResult(event, pick(ROUNDS, number)).event,
    type: (event, { id }, number) =>
      changeCard(event, { id, index: 0 }, (card) =>
        card.round ? card : { ...card, scores: card.scores.with(number % 2, 2 + (number % 3)) },
      ),
    rename: (event, { id }, number) => renamed(event, id, pick(NAMES, number)),
    clear: (event, { id }) => changeCard(event, { id, index: 0 }, () => blankCard(event)),
    remove: (event, { id }) => withoutEntrant(event, id),
    join: (event, { id }, number) => joinedWith(event, id, pick(entrantsOf(event), number).id),
    admit: (event, { id }) => withAdmitted(event, id),
    choose: (event, entrant, number) =>
      entrant.cards.length > 1 ? withChosenCard(event, entrant.id, pick(distinctCards(entrant), number)) : event,
    namesake: (event, entrant, number) =>
      distinctCards(entrant).length > 1 ? withNamesake(event, entrant.id, pick(distinctCards(entrant), number)) : event,
    swap: (event, _, number, copies) => merged(event, pick(copies, number)),
  };

  const cardsOf = (event) => entrantsOf(event).flatMap(({ cards }) => cards.filter((card) => !isBlank(card)));
  const lacks = (event, card) => !cardsOf(event).some((each) => includesCard(each, card));

  /** `overruled` has the cards that someone corrected, decided against, or cleared and then typed anew. */
  const anyCopies = fc
    .tuple(
      fc.boolean(),
      fc.array(
        fc.tuple(fc.nat(2), fc.constantFrom(...Object.keys(STEPS), 'link', 'type', 'swap'), fc.nat(9), fc.nat(23)),
        {
          minLength: 10,
          maxLength: 40,
          size: 'max',
        },
      ),
    )
    .map(([isPlaytest, steps]) => {
      const copies = Array(3).fill({ ...CLASS, isPlaytest });
      const [overruled, wiped] = [[], []];
      for (const [who, step, player, number] of steps) {
        const event = copies[who].entries.length > 0 ? copies[who] : listed(copies[who], 'Ann');
        const entrant = pick(entrantsOf(event), player);
        copies[who] = STEPS[step](event, entrant, number, copies);
        const after = entrantWith(copies[who], entrant.id);
        if (step === 'clear') wiped.push(...entrant.cards);
        if (!['type', 'choose', 'namesake'].includes(step)) continue;
        if (entrant.cards.some(isBlank)) overruled.push(...wiped);
        overruled.push(...entrant.cards.filter((card) => !after.cards.some((each) => includesCard(each, card))));
      }
      return { copies, overruled };
    });

  /** Without the order of the list and the groups, which stay as the first copy has them. */
  const resultsIn = (event) =>
    entrantsOf(event)
      .map((entrant) => {
        const ids = entrant.entries.map(({ id, sameAs }) => `${id} ${sameAs}`).sort();
        const cards = distinctCards(entrant).map(({ scores, round }) => JSON.stringify([scores, round]));
        return JSON.stringify([ids, entrant.name, entrant.isUnlisted, cards.sort()]);
      })
      .sort();

  test('the order of merging makes no difference', () => {
    holds(
      fc.property(anyCopies, ({ copies: [a, b, c] }) => {
        const orders = [merged(b, a, c), merged(c, b, a), merged(a, c, b), merged(a, merged(b, c))];
        for (const other of orders) expect(resultsIn(other)).toEqual(resultsIn(merged(a, b, c)));
      }),
      400,
    );
  });

  test('a copy that comes in again changes nothing', () => {
    holds(
      fc.property(anyCopies, ({ copies }) => {
        const all = merged(...copies);
        for (const copy of [...copies, all]) expect(merged(all, reopened(copy))).toBe(all);
      }),
      200,
    );
  });

  test('no card disappears that nobody has overruled', () => {
    holds(
      fc.property(anyCopies, ({ copies, overruled }) => {
        const all = merged(...copies);
        const lost = copies.flatMap(cardsOf).filter((card) => lacks(all, card));
        expect(lost.filter((card) => !overruled.some((each) => includesCard(each, card)))).toEqual([]);
      }),
      400,
    );
  });

  test('whatever is stored reads back as it was', () => {
    holds(
      fc.property(anyCopies, ({ copies }) => {
        for (const event of [copies[0], merged(...copies)])
          expect({ ...reopened(event), course: event.course }).toEqual(event);
      }),
    );
  });

  test('what two tabs add at once is all kept', () => {
    holds(
      fc.property(anyCopies, ({ copies: [a, b] }) => {
        const base = { ...CLASS, isPlaytest: a.isPlaytest };
        const both = unwrap(mergeSince(base, a, b));
        expect(cardsOf(merged(a, b)).filter((card) => lacks(both, card))).toEqual([]);
      }),
    );
  });
});

test('each copy’s cards are kept, and the news names them', () => {
  const ours = handedIn(typed(CLASS, 'Ann', [3, 3]), 'Bob');
  const both = merged(ours, typed(listed(CLASS, 'Cat', 'Di'), 'Cat', [4, 4]));
  expect(cardsIn(both)).toEqual({ Ann: '3,3', Bob: '1,1', Cat: '4,4', Di: ',' });
  expect(describeNews(ours, both)).toEqual(['It adds scores for Cat.', 'It adds Di to the players.']);
});

describe('typed scores and a round from a screen', () => {
  const [paper, screen] = [typed(CLASS, 'Ann', [5, 5]), handedIn(CLASS, 'Ann')];
  const both = merged(paper, screen);
  const [ann] = heldEntrants(both);

  test('are both kept, and neither counts', () => {
    expect([ann.cards.map(({ scores }) => scores.join()), cardsIn(both).Ann]).toEqual([['5,5', '1,1'], 'held']);
    expect(describeNews(paper, both)).toEqual(['You have to decide what counts for Ann.']);
  });

  test('stay decided when either copy comes in again', () => {
    const decided = withChosenCard(both, ann.id, ann.cards[0]);
    expect(cardsIn(merged(decided, screen, paper, both)).Ann).toBe('5,5');
    expect(cardsIn(merged(screen, decided)).Ann).toBe('5,5');
    const apart = withNamesake(both, ann.id, ann.cards[1]);
    expect(cardsIn(merged(apart, screen, paper, both))).toEqual({ Ann: '5,5', Bob: ',', 'Ann 2': '1,1' });
  });

  test('are held again if two organizers have decided differently', () => {
    expect(cardsIn(merged(...ann.cards.map((card) => withChosenCard(both, ann.id, card)))).Ann).toBe('held');
  });

  test('are no clash if they agree', () => {
    expect(cardsIn(merged(typed(CLASS, 'Ann', [1, null]), screen)).Ann).toBe('1,1');
    expect(cardsIn(merged(paper, withCards(CLASS, { Ann: [5, 5] }))).Ann).toBe('5,5');
  });
});

test('a correction holds against an older copy, also one that changes a score back', () => {
  const first = typed(CLASS, 'Ann', [5, 5]);
  const second = typed(first, 'Ann', [4, 5]);
  const third = typed(second, 'Ann', [5, 5]);
  expect(
    [merged(second, first), merged(first, second), merged(second, third)].map((each) => cardsIn(each).Ann),
  ).toEqual(['4,5', '4,5', '5,5']);
  expect(describeNews(first, merged(first, second))).toEqual(['It has later corrections to the scores of Ann.']);
});

test('scores that are typed after a card was cleared hold against an older copy', () => {
  const corrected = typed(typed(CLASS, 'Ann', [3, 4]), 'Ann', [3, 5]);
  const retyped = typed(cleared(corrected, 'Ann'), 'Ann', [3, 4]);
  expect([merged(retyped, corrected), merged(corrected, retyped)].map((each) => cardsIn(each).Ann)).toEqual([
    '3,4',
    '3,4',
  ]);
});

test('two halves of a card make one, which can be corrected', () => {
  const halves = [typed(CLASS, 'Bob', [3, null]), typed(CLASS, 'Bob', [null, 4])];
  expect(cardsIn(merged(...halves)).Bob).toBe('3,4');
  expect(cardsIn(merged(typed(merged(...halves), 'Bob', [3, 5]), ...halves)).Bob).toBe('3,5');
});

test('two organizers who give a nickname to different players are asked again, and lose nobody', () => {
  const asked = handedIn(listed(eventOn(), 'Ann Lee', 'Ann Roy'), 'Ann');
  const giveTo = (event, name) => joinedWith(event, heldEntrants(event)[0].id, idOf(event, name));
  const answers = ['Ann Lee', 'Ann Roy'].map((name) => giveTo(asked, name));
  const both = merged(...answers);
  expect([cardsIn(both), describeNews(answers[0], both)]).toEqual([
    { 'Ann Lee': ',', 'Ann Roy': ',' },
    ['You have to decide what counts for Ann.'],
  ]);
  expect(cardsIn(merged(giveTo(both, 'Ann Roy'), asked, ...answers))).toEqual({ 'Ann Lee': ',', 'Ann Roy': '1,1' });
  expect(countResult(cleared(answers[0], 'Ann Lee'), scripted(asked, 'Ann')).verdict.kind).toBe('held');
});

test('a name that a player has had by mistake does not make them someone else', () => {
  const bob = idOf(CLASS, 'Bob');
  const mistaken = renamed(renamed(typed(CLASS, 'Bob', [3, 3]), bob, 'Eve'), bob, 'Bob');
  expect(cardsIn(merged(mistaken, typed(listed(CLASS, 'Eve'), 'Eve', [4, 4])))).toEqual({
    Ann: ',',
    Bob: '3,3',
    Eve: '4,4',
  });
});

test('a nickname’s round that turns out to be a namesake’s stays so when an older copy comes in', () => {
  const asked = handedIn(typed(CLASS, 'Ann', [5, 5]), 'Ace');
  const joined = joinedWith(asked, heldEntrants(asked)[0].id, idOf(asked, 'Ann'));
  const [ann] = heldEntrants(joined);
  const apart = withNamesake(joined, ann.id, distinctCards(ann)[1]);
  expect(cardsIn(merged(apart, joined, asked))).toEqual({ Ann: '5,5', Bob: ',', 'Ann 2': '1,1' });
});

test('a card that was cleared comes back from a copy that has it', () => {
  const played = handedIn(typed(CLASS, 'Ann', [5, 5]), 'Bob');
  const empty = cleared(cleared(played, 'Ann'), 'Bob');
  expect(cardsIn(merged(empty, played))).toEqual({ Ann: '5,5', Bob: '1,1' });
  expect(describeNews(empty, merged(empty, played))).toEqual([
    'It brings back the scores that were cleared for Ann and Bob.',
  ]);
});

test('a tester’s rounds from two copies both count', () => {
  const playtest = { ...eventOn(), isPlaytest: true };
  expect(cardsIn(merged(handedIn(playtest, 'Sam'), handedIn(playtest, 'Sam', WORSE, 'again')))).toEqual({
    Sam: '1,1',
    'Sam 2': '3,1',
  });
});

test('a renamed player stays one player, under the later name', () => {
  const old = typed(CLASS, 'Bob', [4, 4]);
  const later = renamed(old, idOf(old, 'Bob'), 'Rob');
  for (const both of [merged(old, later), merged(later, old), merged(later, withCards(CLASS, { Rob: [4, 4] }))])
    expect(cardsIn(both)).toEqual({ Ann: ',', Rob: '4,4' });
});

test('a round that a guest has under a nickname counts once, in the organizer’s event', () => {
  const guest = handedIn({ ...eventOn(), isGuest: true }, 'zoe', TWO_ACES, 'one');
  const both = merged(guest, handedIn(listed(eventOn(), 'Zoë Roy'), 'zoe', TWO_ACES, 'one'));
  expect([cardsIn(both), both.isGuest]).toEqual([{ 'Zoë Roy': '1,1' }, false]);
});

test('everyone stays in the group that was printed, unless a copy has dealt them out again', () => {
  const start = listed(eventOn(), ...'ABCDEFG');
  expect(groupsIn(merged(listed(start, 'X'), listed(start, 'Y')))).toEqual(['1:ABCD', '2:EFGXY']);
  expect(groupsIn(merged(start, regrouped(start, 3)))).toEqual(['1:ABC', '2:DE', '3:FG']);
});

describe('a merge is refused', () => {
  const crowd = (prefix, length) => listed(eventOn(), ...Array.from({ length }, (_, index) => `${prefix} ${index}`));
  const season = (prefix, length) =>
    newTour(
      'Year',
      Array.from({ length }, (_, at) => ({ ...CLASS, key: at ? prefix + at : 'key' })),
    );
  test.each([
    ['301 players, and the limit is 300', crowd('Ann', 151), crowd('Bob', 150)],
    ['25 events, and the limit is 24', season('a', 13), season('b', 13)],
    ['differ in their holes', CLASS, eventOn({ holes: [1] })],
    ['two different events', CLASS, { ...CLASS, key: 'other' }],
  ])('for %s', (cause, ours, theirs) => {
    expect(mergeCopies(ours, theirs).problems[0].message).toContain(cause);
  });
});

test.each([
  ['a cleared card', (event) => cleared(event, 'Ann'), { Ann: ',', Bob: '1,1' }],
  ['a removed player', (event) => withoutEntrant(event, idOf(event, 'Ann')), { Bob: '1,1' }],
  ['a correction', (event) => typed(event, 'Ann', [2, 3]), { Ann: '2,3', Bob: '1,1' }],
  [
    'a removal of someone whose round comes in',
    (event) => withoutEntrant(event, idOf(event, 'Bob')),
    { Ann: '3,3', Bob: '1,1' },
  ],
])('while one tab counts a round, the other makes %s', (_change, change, cards) => {
  const base = typed(CLASS, 'Ann', [3, 3]);
  const tabs = [change(base), handedIn(base, 'Bob')];
  for (const [ours, theirs] of [tabs, tabs.toReversed()])
    expect(cardsIn(unwrap(mergeSince(base, ours, theirs)))).toEqual(cards);
});

test('a tour takes in events and names, and knows a player whom one copy has renamed', () => {
  const year = newTour('Year', [typed(CLASS, 'Ann', [3, 3])]);
  const ours = renamedThroughout(year, year.events[0].entries[0], 'Anne');
  const next = withNextEvent(renamedTo(year, 'Fall'), { ...eventOn(), key: 'second' });
  const theirs = { ...next, events: [next.events[0], typed(next.events[1], 'Ann', [4, 4])] };
  for (const both of [merged(ours, theirs), merged(theirs, ours), merged(ours.events[0], theirs)]) {
    expect(both).toMatchObject({ kind: 'tour', name: 'Fall' });
    expect(seasonOf(both).map(({ name, total }) => `${name} ${total}`)).toEqual(['Anne 200', 'Bob 0']);
  }
});
