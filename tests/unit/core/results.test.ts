import { expect, test } from 'vitest';
import {
  bestRounds,
  describeRound,
  KEPT_RESULTS,
  recordsOn,
  withoutPerson,
  withResults,
} from '../../../lib/core/results';

const result = (playedAt, scores, more = {}) => ({
  key: `game ${playedAt}`,
  playedAt,
  playKey: 'now',
  terms: 'usual',
  isWhole: true,
  unit: 'strokes',
  people: Object.entries(scores).map(([name, score]) => ({ name, score })),
  ...more,
});

const told = (rounds) => rounds.map((round) => `${round.name} ${describeRound(round)}`);

test('each person has one best round, and a record that is equaled stays with who set it', () => {
  const results = [result(2, { Ben: 9, ann: 11, Cy: undefined }), result(1, { Ann: 9, Ben: 12 })];
  expect(told(bestRounds(results, results[0]))).toEqual(['Ann 9 strokes', 'Ben 9 strokes']);
});

test('the records of a design leave out other holes, other rules and the design as it was', () => {
  const results = [
    result(1, { Ann: 12 }),
    result(2, { Ben: 3 }, { terms: 'one hole', isWhole: false }),
    result(3, { Cy: 5 }, { playKey: 'before' }),
  ];
  expect(told(recordsOn(results, 'now'))).toEqual(['Ann 12 strokes']);
  expect(recordsOn(results, 'later')).toEqual([]);
});

test('old results go, but a record stays', () => {
  const many = Array.from({ length: 100 }, (_, index) => result(index + 1, { Ann: 20 }));
  const kept = many.reduce((all, each) => withResults(all, [each]), [result(0, { Ben: 8 })]);
  expect(kept).toHaveLength(KEPT_RESULTS.latest + 2);
  expect(told(recordsOn(kept, 'now'))).toEqual(['Ben 8 strokes', 'Ann 20 strokes']);
});

test('a result that comes again keeps its date', () =>
  expect(withResults([result(1, { Ann: 9 })], [{ ...result(1, { Ann: 9 }), playedAt: 7 }])).toEqual([
    result(1, { Ann: 9 }),
  ]));

test('a person who is forgotten leaves no trace, and the others stay', () =>
  expect(withoutPerson([result(1, { Ann: 9, Ben: 10 }), result(2, { ANN: 8 })], 'Ann')).toEqual([
    result(1, { Ben: 10 }),
  ]));
