import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { seatColor } from '../../../../lib/core/drawing/player-colors';
import { separatorFor, writeCsv } from '../../../../lib/core/file/csv';
import { evenGroups } from '../../../../lib/core/roster/names';
import { holds } from '../../support';

test('groups are as few and as even as can be', () => {
  holds(
    fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 40 }), fc.integer({ min: 1, max: 8 }), (people, most) => {
      const sizes = evenGroups(people, most).map((group) => group.length);
      expect(evenGroups(people, most).flat()).toEqual(people);
      expect(sizes).toHaveLength(Math.ceil(people.length / most));
      expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.min(most, Math.min(...sizes) + 1));
    }),
  );
});

test('in a CSV file names stay text, and numbers stay numbers', () => {
  const risky = ['=SUM(A1)', '+49', '-Al', '@home', '007', '1-2', 'TRUE', 'May 5'];
  const safe = ['Zoë "Ace"; Roy, Jr.', 'May'];
  const text = writeCsv(
    [...risky, ...safe].map((name) => [name, -2, null]),
    ';',
  );
  expect(text[0]).toBe('\uFEFF');
  expect(Papa.parse(text.trim(), { delimiter: ';' }).data).toEqual(
    [...risky.map((name) => `'${name}`), ...safe].map((name) => [name, '-2', '']),
  );
  expect(['en-US', 'de-DE'].map(separatorFor)).toEqual([',', ';']);
});

test('no two of 99 seats share a color', () => {
  expect(new Set(Array.from({ length: 99 }, (_, seat) => seatColor(seat))).size).toBe(99);
});
