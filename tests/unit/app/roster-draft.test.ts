import { expect, test } from 'vitest';
import { draftOfNames, listedIn, typedDraft, withText } from '../../../app/_shell/roster/draft';

const namesOf = (draft) => listedIn(draft).map(({ name }) => name);

test.each([
  [['Zoë', 'Ben']],
  [['Roy, Zoë']],
  [['Roy; Zoë', '"Ace"']],
  [['Cher', 'Zoë Roy', 'Ben Lee', 'Ida Berg']],
  [['Name', 'Al', 'Total']],
  [[]],
])('the settled names %j come back as they were', (names) => {
  expect(namesOf(draftOfNames(names))).toEqual(names);
});

test('a tick follows its row while the text is edited, and another list starts afresh', () => {
  const draft = { ...typedDraft('Al\nBo'), corrections: { ticks: { 1: false } } };
  expect(namesOf(withText(draft, 'Al\nCy\nBo'))).toEqual(['Al', 'Cy']);
  expect(namesOf(withText(draft, 'Di\nBo'))).toEqual(['Di', 'Bo']);
});
