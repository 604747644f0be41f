import { describe, expect, test } from 'vitest';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { moveTee } from '../../../../lib/golf/import/corrections';
import { metersOf as statedMetersOf } from '../../../../lib/golf/import/real-hole';
import { area, box, geoJson, green, way } from '../../../fixtures/maps';
import {
  importThings,
  metersOf,
  parsOf,
  placeIn,
  readRealCourse,
  realCourseWith,
  said,
  siteNames,
  smallMap,
} from './support';

const OUTLINE = area({ leisure: 'golf_course', name: 'Elm' }, box(-200, -600, 4000, 600));

/** Holes that run north and south in turn, each a meter longer than the last. */
const round = (amount, tagsOf = () => ({})) =>
  Array.from({ length: amount }, (_, index) => {
    const ends = [0, 150 + index].map((north) => [index * 80, north]);
    const [from, to] = index % 2 === 0 ? ends : ends.toReversed();
    return [way({ golf: 'hole', ...tagsOf(index + 1) }, from, to), green(to)];
  }).flat();

describe('the holes of a round', () => {
  test('leave out a practice hole without a number', () => {
    const realCourse = readRealCourse(smallMap('practice-hole.json'));
    expect(parsOf(realCourse)).toEqual(Array(9).fill(3));
    expect(said(realCourse)).toContain('Left out 1 hole without a number, probably for practice.');
  });

  test.each([
    ['a second nine without numbers', 18, (number) => (number <= 9 ? { ref: `${number}` } : {}), 18],
    ['one missing number', 18, (number) => (number === 7 ? {} : { ref: `${number}` }), 18],
    ['a line that is named for practice', 10, (number) => (number === 10 ? { name: 'Practice hole' } : {}), 9],
  ])('are counted rightly with %s', (_, lines, tagsOf, holes) =>
    expect(realCourseWith([OUTLINE, ...round(lines, tagsOf)]).holes).toHaveLength(holes),
  );

  test('are the 18 lines, without numbers and among 34 greens', () => {
    const spare = Array.from({ length: 16 }, (_, index) => green([index * 90, -400]));
    expect(realCourseWith([OUTLINE, ...round(18), ...spare]).holes).toHaveLength(18);
  });

  test.each([
    [[0, -60], 150],
    [[240, -60], 152],
  ])('start by the practice green at %j, where no clubhouse is mapped', (place, meters) => {
    const ring = [
      way({ golf: 'hole' }, [0, 0], [0, 150]),
      way({ golf: 'hole' }, [30, 150], [181, 150]),
      way({ golf: 'hole' }, [240, 0], [88, 0]),
    ];
    const greens = ring.map(({ paths: [line] }) => green(line[1]));
    expect(metersOf(realCourseWith([OUTLINE, ...ring, ...greens, green(place)]))[0]).toBe(meters);
  });

  test('follow the shortest whole walk, where the nearest tee leads astray', () => {
    const lines = [
      [
        [0, 0],
        [0, 300],
      ],
      [
        [-40, 300],
        [-300, 300],
      ],
      [
        [-300, 340],
        [0, 341],
      ],
      [
        [30, 300],
        [30, 0],
      ],
    ];
    const things = [
      ...lines.map((line) => way({ golf: 'hole' }, ...line)),
      area({ golf: 'clubhouse' }, box(0, -40, 20, -20)),
    ];
    expect(metersOf(realCourseWith([OUTLINE, ...things]))).toEqual([300, 260, 300, 300]);
  });
});

describe('the courses of a club', () => {
  test('take their names from those of their holes', () => {
    const map = smallMap('courses-by-hole-name.json');
    expect(siteNames(map)).toEqual(['Kiln Park: Alder', 'Kiln Park: Birch']);
    expect(readRealCourse(map, 'Birch').holes.map(({ name }) => name)).toEqual(
      Array.from({ length: 9 }, (_, index) => `Birch ${index + 1}`),
    );
  });

  test.each([
    ['7 Alder', (course, number) => `${number} ${course}`],
    ['Alder, hole 7', (course, number) => `${course}, hole ${number}`],
    ['Alder #7', (course, number) => `${course} #${number}`],
  ])('also from a name such as "%s", without a number of its own', (_, nameOf) => {
    const things = round(8, (number) => ({ name: nameOf(number > 4 ? 'Birch' : 'Alder', ((number - 1) % 4) + 1) }));
    expect(siteNames(geoJson([OUTLINE, ...things]))).toEqual(['Elm: Alder', 'Elm: Birch']);
  });

  test('take their names and their holes from routes, whatever the walk suggests', () => {
    const map = smallMap('courses-by-route.osm');
    expect(siteNames(map)).toEqual(['Red', 'Blue']);
    const [first, second] = readRealCourse(map, 'Red').holes;
    expect(Math.round(second.line[0].x - first.line[0].x)).toBe(180);
  });

  test('also from routes as Overpass Turbo writes them into GeoJSON', () => {
    const things = round(4, (number) => ({ ref: `${2 - (number % 2)}`, course: number > 2 ? 'Blue' : 'Red' }));
    const properties = ({ course, ...tags }) => ({
      ...tags,
      '@relations': [{ reltags: { route: 'golf', name: course } }],
    });
    expect(siteNames(geoJson(things, { properties }))).toEqual(['Red', 'Blue']);
  });
});

describe('the card', () => {
  const holeWith = (tags) => realCourseWith([way({ golf: 'hole', ...tags }, [0, 0], [0, 350])]);

  test('takes the par of a tee', () => expect(parsOf(readRealCourse(smallMap('par-by-tee-color.osm')))).toEqual([5]));

  test.each([
    [{ par: '3', 'par:yellow': '5' }, 3],
    [{ 'par:red': '5', 'par:yellow': '3' }, 3],
    [{ 'par:ladies': '5' }, 5],
    [{ par: 'none', 'par:white': '5' }, 5],
  ])('%o is a par %i', (tags, par) => expect(parsOf(holeWith(tags))).toEqual([par]));

  test.each([
    [{}, 350],
    [{ dist: '356' }, 356],
    [{ dist: '385 yd' }, 352.04],
    [{ dist: '385' }, 352.04],
    [{ 'dist:red': '290', 'dist:white': '347m' }, 347],
    [{ dist: '3500' }, 350],
  ])('%o is %d m long', (tags, meters) => expect(statedMetersOf(holeWith(tags).holes[0])).toBe(meters));

  test('measures a hole again once its tee has moved', () => {
    const realCourse = holeWith({ dist: '356' });
    const moved = moveTee(realCourse, realCourse.holes[0], { ...placeIn(realCourse, [0, 50]), reach: 0 });
    expect(statedMetersOf(moved)).toBe(300);
  });

  const indexesOf = (things) => holesOf(importThings(things).course).map(({ hole }) => hole.strokeIndex);

  test('takes the stroke index from the map', () =>
    expect(indexesOf(round(3, (number) => ({ ref: `${number}`, handicap: `${[7, 1, 13][number - 1]}` })))).toEqual([
      7, 1, 13,
    ]));

  test('gives the hole that the dice find hardest the lowest free index', () => {
    const pond = area({ natural: 'water' }, box(130, 20, 190, 135));
    const things = round(3, (number) => ({ ref: `${number}`, ...(number === 1 && { 'handicap:yellow': '1' }) }));
    expect(indexesOf([...things, pond])).toEqual([1, 3, 2]);
  });
});
