import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupsOf, renamed, withRoster } from '../../../../lib/golf/events/entrants';
import { EVENT_COMPETITIONS } from '../../../../lib/golf/events/event';
import { countResult, withOwnRound } from '../../../../lib/golf/events/result';
import { holds } from '../../support';
import { anyHouseRules } from '../support';
import { ace, eventOn, LANES, listed, playedAtRandom, SPLASH, scripted, TWO_ACES, withCards } from './support';

const EVENT = listed(eventOn(), 'Zoë Roy', 'Ben Lee', 'Ben Day');
const cardsOf = ({ entrants }) => Object.fromEntries(entrants.map(({ name, scores }) => [name, scores.join()]));
const WORSE = `${SPLASH}, next, ${ace('F7')}`;

test('any round, under any rules, is counted with the scores of its game', () => {
  holds(
    fc.property(
      anyHouseRules,
      fc.constantFrom(...EVENT_COMPETITIONS),
      fc.constantFrom('', 'monday'),
      (rules, competition, winds) => {
        const event = eventOn({ competition, winds }, { ...LANES, rules });
        const { result, end } = playedAtRandom(event, 'Ida');
        const [{ scores, timeMs }] = countResult(event, result).event.entrants;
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
  ['Ben', 'Ben'],
  ['Ida', 'Ida'],
])('the round of %j is counted for %s', (typed, name) => {
  const { event, verdict } = countResult(EVENT, scripted(EVENT, typed));
  expect([verdict, cardsOf(event)[name]]).toEqual([{ kind: 'counted', name }, '1,1']);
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
  const { event } = countResult(EVENT, scripted(EVENT, 'Zoë', TWO_ACES, 'one'));
  expect(countResult(event, scripted(EVENT, 'Ida', TWO_ACES, 'one'))).toEqual({
    event,
    verdict: { kind: 'repeated', name: 'Zoë Roy' },
  });
  expect(countResult(event, scripted(EVENT, 'Ida', TWO_ACES, 'two')).verdict.kind).toBe('counted');
});

test('a second round of one name waits for a decision, but not in a playtest', () => {
  const event = withCards(eventOn(), { Ida: [4, 5] });
  const second = scripted(event, 'ida');
  expect(countResult(event, second)).toEqual({ event, verdict: { kind: 'taken', name: 'Ida' } });
  expect(cardsOf(countResult(event, second, 'replace').event)).toEqual({ Ida: '1,1' });
  expect(cardsOf(countResult({ ...event, isPlaytest: true }, second).event)).toEqual({ Ida: '4,5', 'ida 2': '1,1' });
});

test('an own round with another ending takes the place of the first', () => {
  const event = withOwnRound(eventOn(), scripted(EVENT, 'Ida'));
  expect(withOwnRound(event, scripted(EVENT, 'Ida'))).toBe(event);
  expect(cardsOf(withOwnRound(event, scripted(EVENT, 'Ida', WORSE)))).toEqual({ Ida: '3,1' });
});

test('a full event takes nobody else', () => {
  const full = listed(eventOn(), ...Array.from({ length: 301 }, (_, index) => `Kid ${index}`));
  expect(full.entrants).toHaveLength(300);
  expect(['Kid 7', 'Ida'].map((name) => countResult(full, scripted(full, name)).verdict.kind)).toEqual([
    'counted',
    'full',
  ]);
});

test('a nickname joins its place on the roster, and never takes another’s scores', () => {
  const event = withCards(eventOn(), { Zoë: [null, null], Ben: [4, 4], Ace: [3, 3] });
  expect(cardsOf(renamed(event, 2, 'zoe'))).toEqual({ Zoë: '3,3', Ben: '4,4' });
  expect(cardsOf(renamed(event, 2, 'Ben'))).toEqual({ Zoë: ',', Ben: '4,4', 'Ben 2': '3,3' });
  expect(renamed(event, 2, ' ')).toBe(event);
});

test('a roster keeps the scores that are there, and gives groups', () => {
  const roster = [...'ABCDEFG'].map((name, index) => ({ name, group: ['2', 'Red'][index] ?? '' }));
  const event = withRoster(withCards(eventOn(), { a: [4, 4] }), roster);
  expect(event.entrants[0]).toEqual({ name: 'a', group: '2', scores: [4, 4] });
  expect(groupsOf(event).map(({ name, names }) => `${name}:${names.join('')}`)).toEqual([
    '2:a',
    'Red:B',
    '3:CDE',
    '4:FG',
  ]);
});
