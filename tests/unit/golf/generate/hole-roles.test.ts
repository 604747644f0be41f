import { expect, test } from 'vitest';
import { seededRandom } from '../../../../lib/core/dice/random';
import { sum } from '../../../../lib/core/numbers';
import { rolesFor } from '../../../../lib/golf/generate/hole-roles';

const round = (holes, par, seed = 'test') => rolesFor(holes, par, 'usual', seededRandom(seed));

test.each([1, 2, 3, 8, 9, 17, 18, 72])(
  '%i holes meet every total, ask enough questions, and seldom let up',
  (holes) => {
    for (let total = 3 * holes; total <= 5 * holes; total++) {
      const roles = round(holes, total);
      const pitches = roles.filter(({ isPitch }) => isPitch);
      expect([roles.length, sum(roles.map(({ par }) => par))]).toEqual([holes, total]);
      expect(roles.filter(({ isBreather }) => isBreather).length).toBeLessThan(holes / 2);
      const longs = roles.filter(({ par }) => par > 3);
      expect(roles.filter(({ hasChoice }) => hasChoice)).toEqual(longs.filter(({ hasChoice }) => hasChoice));
      expect(longs.filter(({ hasChoice }) => hasChoice).length).toBeGreaterThanOrEqual(longs.length / 2);
      expect(pitches.length).toBeLessThanOrEqual(holes / 9);
      expect(pitches.filter(({ par }) => par !== 3)).toEqual([]);
    }
  },
);

test.each(['a', 'b', 'c', 'd', 'e'])('nine holes from the seed %s have the mix and order of a real course', (seed) => {
  const pars = round(9, 36, seed).map(({ par }) => par);
  expect(pars.toSorted().join('')).toBe('334444455');
  expect(pars.join('')).not.toMatch(/33|55|444|3$/);
});

test.each([
  [4, 16, 0],
  [9, 36, 1],
  [9, 35, 1],
  [18, 72, 2],
  [9, 33, 3],
])('where every par 3 is a pitch, %i holes of par %i have %i', (holes, total, pitches) => {
  const roles = rolesFor(holes, total, 'harsh', seededRandom('test'));
  expect(sum(roles.map(({ par }) => par))).toBe(total);
  expect(roles.filter(({ isPitch }) => isPitch)).toEqual(roles.filter(({ par }) => par === 3));
  expect(roles.filter(({ isPitch }) => isPitch)).toHaveLength(pitches);
});
