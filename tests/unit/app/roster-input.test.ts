import { expect, test } from 'vitest';
import { inputFromNames, inputFromText, listedIn, withText } from '../../../app/_shell/roster/input';

const namesOf = (input) => listedIn(input).map(({ name }) => name);

test.each([
  [['Zoë', 'Ben']],
  [['Roy, Zoë']],
  [['Roy; Zoë', '"Ace"']],
  [['Cher', 'Zoë Roy', 'Ben Lee', 'Ida Berg']],
  [['Name', 'Al', 'Total']],
  [[]],
])('the settled names %j come back as they were', (names) => {
  expect(namesOf(inputFromNames(names))).toEqual(names);
});

test('a tick follows its row while the text is edited, and another list starts afresh', () => {
  const input = { ...inputFromText('Al\nBo'), corrections: { ticks: { 1: false } } };
  expect(namesOf(withText(input, 'Al\nCy\nBo'))).toEqual(['Al', 'Cy']);
  expect(namesOf(withText(input, 'Di\nBo'))).toEqual(['Di', 'Bo']);
});
