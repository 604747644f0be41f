import { expect, test } from 'vitest';
import { difference, distinctRolls, FACES } from '../../../lib/core/dice/odds';
import { seededRandom } from '../../../lib/core/dice/random';
import { mean, sum } from '../../../lib/core/numbers';

test.each([
  ['sum', sum, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]],
  ['difference', difference, [6, 10, 8, 6, 4, 2]],
])('the %s of two dice has its known odds', (_name, read, ways) => {
  expect(distinctRolls(2, read).map(({ chance }) => chance)).toEqual(ways.map((each) => each / 36));
});

test('a seed always gives the same dice, and each stream others', () => {
  expect(seededRandom(18).dice(12).join('')).toMatchInlineSnapshot(`"313441444433"`);
  expect(seededRandom(18, 'wind').dice(12)).not.toEqual(seededRandom(18).dice(12));
});

test('dice are fair, also on the first roll of neighboring seeds', () => {
  const rolls = Array.from({ length: 6000 }, (_, seed) => seededRandom(seed).dice(1)[0]);
  for (const face of FACES) expect(Math.abs(rolls.filter((roll) => roll === face).length - 1000)).toBeLessThan(110);
});

test('normal noise has a mean of 0 and a variance of 1', () => {
  const noise = Array.from({ length: 20_000 }, seededRandom(1).normal);
  expect(mean(noise)).toBeCloseTo(0, 1);
  expect(mean(noise.map((each) => each ** 2))).toBeCloseTo(1, 1);
});

test('a shuffle changes the order and nothing else', () => {
  const shuffled = seededRandom(1).shuffle(FACES);
  expect(shuffled).not.toEqual(FACES);
  expect(shuffled.toSorted()).toEqual(FACES);
});

test('dice show the same faces as whole numbers from 1 to 6', () => {
  const [dice, numbers] = [seededRandom('same'), seededRandom('same')];
  const faces = Array.from({ length: 2000 }, (_, roll) => dice.dice(roll % 5)).flat();
  expect(faces).toEqual(faces.map(() => numbers.int(1, 6)));
});
