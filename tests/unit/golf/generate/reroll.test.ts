import { describe, expect, test } from 'vitest';
import { distance } from '../../../../lib/core/hex/hex';
import { tileAt } from '../../../../lib/golf/course/course';
import { changedHexes } from '../../../../lib/golf/edit/paint';
import { rerollHole } from '../../../../lib/golf/generate/generate';
import { expectSound, expectWorthPlaying, generate, ideasOf } from './support';

const first = generate({ holes: 6 });

describe.each([1, 2])('a reroll of hole %i', (number) => {
  const index = number - 1;
  const rerolled = rerollHole(first, number);
  const [before, after] = [first, rerolled].map(({ course }) => course.sheets[0]);

  test('changes its idea, line and name, but not its par', () => {
    const [old, fresh] = [before.holes[index], after.holes[index]];
    expect(ideasOf(rerolled)[index]).not.toBe(ideasOf(first)[index]);
    expect(distance(old.tees[0], fresh.tees[0]) + distance(old.cup, fresh.cup)).toBeGreaterThanOrEqual(2);
    expect(fresh.name).not.toBe(old.name);
    expect(fresh.par).toBe(old.par);
  });

  test('changes nothing outside its area', () => {
    const areas = changedHexes(before, after).flatMap((hex) => [tileAt(before, hex).area, tileAt(after, hex).area]);
    expect([...new Set(areas)]).toEqual([index]);
    const othersOn = ({ holes }) => holes.toSpliced(index, 1).map(({ coachTip: _renewed, ...hole }) => hole);
    expect(othersOn(after)).toEqual(othersOn(before));
    expect(after.pages).toEqual(before.pages);
  });

  test('keeps the course to its standard', () => {
    expectSound(rerolled.course);
    expectWorthPlaying(rerolled);
  });
});

test('the records list the rerolls in their order', () => {
  expect([5, 1, 5].reduce(rerollHole, first).course.records).toMatch(
    /no driving range\. Rerolled, in this order: hole 5, hole 1 and hole 5\.$/,
  );
});

test('a hole that the course lacks is refused', () => {
  expect(() => rerollHole(first, 7)).toThrow('There is no hole 7: the course has 6 holes.');
});
