import fc from 'fast-check';
import { expect, test } from 'vitest';
import { heldEntrants } from '../../../../lib/golf/events/counted';
import { withAdmitted, withChosenCard } from '../../../../lib/golf/events/decisions';
import { renamed, withoutEntrant, withRoster } from '../../../../lib/golf/events/entrants';
import { EVENT_COMPETITIONS } from '../../../../lib/golf/events/event';
import { regrouped } from '../../../../lib/golf/events/groups';
import { joinedWith } from '../../../../lib/golf/events/people';
import { countOwnResult, countResult } from '../../../../lib/golf/events/result';
import { holds } from '../../support';
import { anyHouseRules } from '../support';
import {
  ace,
  cardsIn,
  eventOn,
  groupsIn,
  handedIn,
  idOf,
  LANES,
  listed,
  playedAtRandom,
  scripted,
  TWO_ACES,
  WORSE,
  withCards,
} from './support';

const EVENT = listed(eventOn(), 'Zoë Roy', 'Ben Lee', 'Ben Day', 'Søren', 'Łukasz Weiß', 'Işıl');

test('any round, under any rules, is counted with the scores of its game', () => {
  holds(
    fc.property(
      anyHouseRules,
      fc.constantFrom(...EVENT_COMPETITIONS),
      fc.constantFrom('', 'monday'),
      (rules, competition, winds) => {
        const event = eventOn({ competition, winds }, { ...LANES, rules });
        const { result, end } = playedAtRandom(event, 'Ida');
        const [{ scores, timeMs }] = countResult(event, result).event.entries[0].cards;
        expect([scores, timeMs]).toEqual([end.played.map(({ balls }) => balls[0].score), end.times.get(0)]);
      },
    ),
    40,
  );
});

test.each([
  ['roy, ZOE', 'Zoë Roy'],
  ['zoe', 'Zoë Roy'],
  ['Ben D.', 'Ben Day'],
  ['Soren', 'Søren'],
  ['lukasz weiss', 'Łukasz Weiß'],
  ['Isil', 'Işıl'],
])('the round of %j is counted for %s', (typed, name) => {
  const { event, verdict } = countResult(EVENT, scripted(EVENT, typed));
  expect([verdict.kind, cardsIn(event)]).toEqual(['counted', { ...cardsIn(EVENT), [name]: '1,1' }]);
});

test.each(['Ben', 'Ida'])(
  'the round of %s, who is not clearly on the list, is held until the organizer says who it is',
  (name) => {
    const { event, verdict } = countResult(EVENT, scripted(EVENT, name));
    expect([verdict.kind, cardsIn(event)]).toEqual(['held', cardsIn(EVENT)]);
    expect(cardsIn(withAdmitted(event, verdict.id))[name]).toBe('1,1');
    expect(cardsIn(listed(event, name))[name]).toBe('1,1');
    const joined = joinedWith(event, verdict.id, idOf(event, 'Ben Day'));
    expect(cardsIn(joined)).toEqual({ ...cardsIn(EVENT), 'Ben Day': '1,1' });
    // The next one who hands in under that name may be someone else.
    const again = countResult(joined, scripted(EVENT, name, WORSE, 'again'));
    expect([again.verdict.kind, cardsIn(again.event)]).toEqual(['held', cardsIn(joined)]);
  },
);

test('without a list, everyone who hands in a round is a player', () => {
  expect(cardsIn(handedIn(handedIn(eventOn(), 'Al'), 'Bo'))).toEqual({ Al: '1,1', Bo: '1,1' });
});

test.each([
  ['On hole 2: That hex is not one of the tees.', { answers: `${ace('B7')}, next, ${ace('F4')}` }],
  ['On hole 1: This roll needs 1 die, each showing 1 to 6.', { answers: TWO_ACES.replace('roll 4', 'roll 9') }],
  ['On hole 1: Only a designer may drop a ball or fix the wind.', { answers: `wind N, ${TWO_ACES}` }],
  ['On hole 1: Only a designer may drop a ball or fix the wind.', { answers: 'drop B4' }],
  ['On hole 1: "win" is not an answer.', { answers: 'win' }],
  ['On hole 2: Play is over.', { answers: `${TWO_ACES}, next` }],
  ['It stops on hole 2.', { answers: `${ace('B7')}, next` }],
  ['The player needs four different accuracy numbers from 1 to 6.', { accuracy: [1, 2, 3, 4, 5, 6] }],
])('an illegal round is told apart: %s', (reason, fields) => {
  expect(countResult(EVENT, { ...scripted(EVENT, 'Ida'), ...fields })).toEqual({
    event: EVENT,
    verdict: { kind: 'illegal', reason },
  });
});

test('a round of another event is not counted', () => {
  expect(countResult(EVENT, { ...scripted(EVENT, 'Ida'), key: 'other' })).toEqual({
    event: EVENT,
    verdict: { kind: 'foreign' },
  });
});

test('a round counts once, under whatever name, but the same dice may fall for two', () => {
  const event = handedIn(EVENT, 'Zoë', TWO_ACES, 'one');
  const again = countResult(event, scripted(EVENT, 'Ida', TWO_ACES, 'one'));
  expect([again.event, again.verdict]).toMatchObject([event, { kind: 'repeated', id: idOf(event, 'Zoë Roy') }]);
  expect(countResult(event, scripted(EVENT, 'Ben Lee', TWO_ACES, 'two')).verdict.kind).toBe('counted');
});

test('a second round of one name waits for a decision, which holds, but not in a playtest', () => {
  const paper = withCards(eventOn(), { Ida: [4, 5] });
  const second = scripted(paper, 'ida');
  const { event, verdict } = countResult(paper, second);
  expect([verdict.kind, cardsIn(event)]).toEqual(['held', { Ida: 'held' }]);
  const decisions = heldEntrants(event)[0].cards.map((card) =>
    countResult(withChosenCard(event, verdict.id, card), second),
  );
  expect(decisions.map((each) => [each.verdict.kind, cardsIn(each.event)])).toEqual([
    ['replaced', { Ida: '4,5' }],
    ['repeated', { Ida: '1,1' }],
  ]);
  expect(cardsIn(countResult({ ...paper, isPlaytest: true }, second).event)).toEqual({ Ida: '4,5', 'Ida 2': '1,1' });
});

test('an own round with another ending takes the place of the first', () => {
  const { event } = countOwnResult(eventOn(), scripted(EVENT, 'Ida'));
  expect(countOwnResult(event, scripted(EVENT, 'Ida')).event).toBe(event);
  expect(cardsIn(countOwnResult(event, scripted(EVENT, 'Ida', WORSE)).event)).toEqual({ Ida: '3,1' });
});

test('an own round for which a paper card has come in since adds no second player', () => {
  const { event } = countOwnResult(withCards(eventOn(), { Kim: [4, 4] }), scripted(EVENT, 'Kim'));
  expect(cardsIn(event)).toEqual({ Kim: 'held' });
});

test('a full event takes nobody else', () => {
  const full = listed(eventOn(), ...Array.from({ length: 301 }, (_, index) => `Kid ${index}`));
  expect(full.entries).toHaveLength(300);
  expect(['Kid 7', 'Ida'].map((name) => countResult(full, scripted(full, name)).verdict.kind)).toEqual([
    'counted',
    'full',
  ]);
});

test('a nickname joins its place on the roster, and never takes another’s scores', () => {
  const event = withCards(eventOn(), { Zoë: [null, null], Ben: [4, 4], Ace: [3, 3] });
  const ace = idOf(event, 'Ace');
  expect(cardsIn(renamed(event, ace, 'zoe'))).toEqual({ Zoë: '3,3', Ben: '4,4' });
  expect(cardsIn(renamed(event, ace, 'Ben'))).toEqual({ Zoë: ',', Ben: '4,4', 'Ben 2': '3,3' });
  expect(renamed(event, ace, ' ')).toBe(event);
});

test('a roster keeps the scores that are there, and gives groups', () => {
  const roster = [...'ABCDEFG'].map((name, index) => ({ name, group: ['2', 'Red'][index] ?? '' }));
  const event = withRoster(withCards(eventOn(), { a: [4, 4] }), roster);
  expect([cardsIn(event).a, groupsIn(event)]).toEqual(['4,4', ['2:a', 'Red:B', '3:CDE', '4:FG']]);
});

test('nobody changes groups for a late name, a link or a removal, until they are dealt out again', () => {
  const printed = listed(eventOn(), ...'ABCDEFGH');
  const late = listed(handedIn(printed, 'Stranger'), 'X');
  expect(groupsIn(late)).toEqual(['1:ABCD', '2:EFGH', '3:X']);
  expect(groupsIn(listed(withoutEntrant(printed, idOf(printed, 'B')), 'X'))).toEqual(['1:ACDX', '2:EFGH']);
  expect(groupsIn(regrouped(late))).toEqual(['1:ABC', '2:DEF', '3:GHX']);
  expect(regrouped(printed)).toBe(printed);
});
