import { expect, test } from 'vitest';
import { differingCards, mergeFixtures } from '../../../../lib/golf/events/merge';
import { newTour } from '../../../../lib/golf/events/tour';
import { eventOn, withCards } from './support';

const BLANK = [null, null];
const HANDED_IN = { scores: [1, 1], round: { id: 'one' } };
const copy = (cards) => withCards(eventOn(), cards);

test.each([
  [
    'each side’s scores are kept',
    { A: BLANK, B: BLANK },
    { A: [3, 3], B: BLANK },
    { A: BLANK, B: [4, 4], C: [5, 5] },
    { A: [3, 3], B: [4, 4], C: [5, 5] },
  ],
  [
    'what one side removed or cleared stays so',
    { A: [3, 3], B: [4, 4] },
    { B: [4, 4] },
    { A: [3, 3], B: BLANK },
    { B: BLANK },
  ],
  ['new scores outlive a removal', { A: BLANK }, {}, { A: [3, 3] }, { A: [3, 3] }],
  ['a round goes before typed scores', { A: BLANK }, { A: [3, null] }, { A: HANDED_IN }, { A: HANDED_IN }],
  [
    'without a base, ours stay and theirs fill the gaps',
    null,
    { A: [3, 3], B: BLANK },
    { A: [9, 9], B: [4, 4] },
    { A: [3, 3], B: [4, 4] },
  ],
  ['a round under two names counts once', null, { Zoë: HANDED_IN }, { Ace: HANDED_IN }, { Zoë: HANDED_IN }],
])('%s', (_rule, base, ours, theirs, both) => {
  expect(mergeFixtures(base && copy(base), copy(ours), copy(theirs))).toEqual(copy(both));
});

test('a tour takes in events and names, and tells which cards differ', () => {
  const [first, second] = [copy({ A: [3, 3] }), { ...eventOn(), key: 'second' }];
  const [base, theirs] = [newTour('Year', [first]), newTour('Spring', [first, second])];
  const ours = newTour('Year', [copy({ A: [4, 4] })]);
  expect(mergeFixtures(base, ours, theirs)).toEqual(newTour('Spring', [...ours.events, second]));
  expect([differingCards(ours, theirs), differingCards(base, theirs)]).toEqual([['A'], []]);
});
