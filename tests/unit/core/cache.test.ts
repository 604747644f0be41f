import { expect, test, vi } from 'vitest';
import { cached } from '../../../lib/core/cache';

test.each([7, undefined])('a cached function that gives %s runs once for each object', (result) => {
  const compute = vi.fn((_: object) => result);
  const [ask, first, second] = [cached(compute), {}, {}];
  expect([first, first, second, first].map(ask)).toEqual([result, result, result, result]);
  expect(compute).toHaveBeenCalledTimes(2);
});
