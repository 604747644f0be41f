import { expect, test } from 'vitest';
import { disc } from '../../../../lib/core/hex/figures';
import { hexAt } from '../../../../lib/core/hex/hex';
import { cleaned } from '../../../../lib/golf/edit/clean-ground';

const MIDDLE = hexAt(10, 10);
const all = (terrain) => Array(6).fill(terrain);

/** A round plot of one terrain, with other wedges on some hexes. */
const area = (terrain, hexes = [], wedges = []) =>
  new Map(disc(MIDDLE, 4).map((hex) => [hex, hexes.includes(hex) ? wedges : all(terrain)]));

test('a lone wedge gives in to its neighbors', () => {
  expect(cleaned(area('rough', [MIDDLE], all('rough').with(2, 'green')), [])).toEqual(area('rough'));
});

test('a crumb takes the terrain around it', () => {
  expect(cleaned(area('fairway', [MIDDLE], all('water')), [])).toEqual(area('fairway'));
});

test('a crumb never adds to a green', () => {
  expect(cleaned(area('green', [MIDDLE], all('sand')), []).get(MIDDLE)).toEqual(all('rough'));
});

test.each([
  ['a bunker of some size', area('rough', disc(MIDDLE, 1), all('sand')), []],
  ['a tee box, however small', area('rough', [MIDDLE], all('fairway')), [MIDDLE]],
  ['water that may go on in the next area', area('rough', [hexAt(10, 6)], all('water')), []],
])('%s stays', (_, ground, kept) => {
  expect(cleaned(ground, kept)).toEqual(ground);
});
