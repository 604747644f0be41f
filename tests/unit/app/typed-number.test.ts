import { expect, test } from 'vitest';
import { describeRefusal, readNumber } from '../../../app/_ui/typed-number';

const RADIUS = { min: -5, max: 500, step: 0.5 };

test.each([
  [' 22.5 ', 22.5],
  ['22,5', 22.5],
  ['２２', 22],
  ['−3', -3],
  ['.5', 0.5],
  ['1,000', null],
  ['600', null],
  ['1e2', null],
  ['0x10', null],
  ['-', null],
  [',', null],
  ['', null],
])('%j is read as %s', (typed, value) => expect(readNumber(typed, RADIUS)).toBe(value));

test('a fraction is refused where whole numbers are asked for, with the reason', () => {
  const bounds = { min: 0, max: 999 };
  expect(readNumber('2.5', bounds)).toBeNull();
  expect(describeRefusal('A score', '2.5', bounds, 4)).toBe(
    'A score has to be a whole number from 0 to 999, not "2.5". It stays 4.',
  );
});
