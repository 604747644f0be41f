import { expect, test } from 'vitest';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { bendLine, moveCup, moveTee, newHole, placeHole } from '../../../../lib/golf/import/corrections';
import { importCourse } from '../../../../lib/golf/import/import';
import { CLUB, green, tee } from '../../../fixtures/maps';
import { metersOf, placeIn, realCourseWith, said } from './support';

const realCourse = realCourseWith([...CLUB, tee([0, 50]), green([120, 0])]);
const [first] = realCourse.holes;
const pointing = (...place) => ({ ...placeIn(realCourse, place), reach: 15 });
const lengthOf = (hole) => metersOf({ holes: [hole] })[0];

test('a tee snaps to one that is mapped, and may stand anywhere else', () => {
  expect([pointing(8, 56), pointing(4, 100)].map((at) => lengthOf(moveTee(realCourse, first, at)))).toEqual([304, 254]);
});

test('a cup goes to the middle of the green that is meant', () =>
  expect(lengthOf(moveCup(realCourse, first, pointing(128, 9)))).toBe(120));

test('no hole gets too short to play', () => {
  expect(moveTee(realCourse, first, pointing(0, 340))).toBe(first);
  expect(newHole(realCourse, pointing(110, 0), pointing(120, 0))).toBeNull();
});

test('a bend is pulled out of a line, and goes when it is pushed back', () => {
  const bent = bendLine(realCourse, first, [0, 1], pointing(60, 200));
  expect(bent.line).toHaveLength(3);
  expect(bendLine(realCourse, bent, [0, 2], pointing(3, 200))).toEqual({ ...first, isBentByHand: true });
});

test('a bend that was put by hand stays, however far an end moves', () => {
  const bent = bendLine(realCourse, first, [0, 1], pointing(60, 200));
  expect(moveTee(realCourse, bent, pointing(-100, 60)).line[1]).toEqual(bent.line[1]);
  expect(moveCup(realCourse, bent, pointing(120, 0)).line[1]).toEqual(bent.line[1]);
});

test('nothing snaps without a reach, or the small steps of the keys would get nowhere', () => {
  const exactly = (...place) => ({ ...pointing(...place), reach: 0 });
  expect(lengthOf(moveTee(realCourse, first, exactly(0, 52)))).toBe(302);
  expect(moveCup(realCourse, first, exactly(140, 0)).line.at(-1)).toEqual(placeIn(realCourse, [140, 0]));
});

test('the sheets follow the corrections, and what was put right is no longer called a guess', () => {
  const guessed = { ...realCourse.holes[1], isTeeGuessed: true, isOrderGuessed: true };
  const added = { ...newHole(realCourse, pointing(220, 150), pointing(120, 0)), par: 4, name: 'New' };
  const holes = placeHole([added, moveTee(realCourse, guessed, pointing(120, 360))], 1, 0);
  const imported = importCourse(realCourse, { holes });
  expect(holesOf(imported.course).map(({ hole }) => [hole.name, hole.par])).toEqual([
    ['(no. 2)', 3],
    ['New', 4],
  ]);
  expect(said(imported)).not.toMatch(/Guessed|Numbered|Took the par/);
});
