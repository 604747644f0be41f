import { describe, expect, test } from 'vitest';
import { inLoops } from '../../../../lib/core/geometry/loops';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { colOf, distance, hexAt, rowOf } from '../../../../lib/core/hex/hex';
import { meanScoreOf } from '../../../../lib/golf/analysis/hole-analysis';
import { coachHole } from '../../../../lib/golf/coach/coaching';
import { characterOf } from '../../../../lib/golf/coach/verdict';
import { terrainAt, tileAt } from '../../../../lib/golf/course/course';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { importCourse } from '../../../../lib/golf/import/import';
import { lacksWoods } from '../../../../lib/golf/import/land/tree-linings';
import { area, box, CLUB, green, node, tee, way } from '../../../fixtures/maps';
import { importThings, placeIn, realCourseWith, said } from './support';

/** A par 4 that plays east, so that north is to the left on its sheet. */
const EAST = [
  way({ golf: 'hole', par: '4' }, [0, 0], [340, 0]),
  tee([0, 0]),
  green([340, 0]),
  area({ golf: 'fairway' }, box(110, -17, 320, 17)),
];

const holeWith = (...things) => holesOf(importThings([...EAST, ...things]).course)[0];
const hexesOf = ({ sheet }, terrain) => hexesIn(sheet).filter((hex) => terrainAt(sheet, hex) === terrain);

/** Says on which sides of the line of play some hexes lie. */
const sidesOf = ({ hole }, hexes) =>
  [...new Set(hexes.map((hex) => ['left', 'middle', 'right'][Math.sign(colOf(hex) - colOf(hole.cup)) + 1]))].sort();

const drawingsOn = ({ sheet }) => sheet.decorations.filter(({ kind }) => kind === 'drawing');

test('every hole has a sheet, plays up it, and has a compass that points to the real north', () => {
  const holes = holesOf(importThings(CLUB).course);
  expect(holes.map(({ sheetIndex }) => sheetIndex)).toEqual([0, 1, 2]);
  for (const { hole } of holes) {
    expect(colOf(hole.cup)).toBe(colOf(hole.tees[0]));
    expect(rowOf(hole.cup)).toBeLessThan(rowOf(hole.tees[0]));
  }
  expect(holes.map((each) => drawingsOn(each).find(({ figure }) => figure === 'compass').turn)).toEqual([-1, 180, -89]);
  expect(holes.map(({ hole }) => hole.lengthM)).toEqual([354, 150, 486]);
});

test.each([
  ['left', 60],
  ['right', -60],
])('a dogleg bulges to the %s, as the real one does', (side, north) => {
  const [placed] = holesOf(importThings([way({ golf: 'hole' }, [0, 0], [200, north], [380, 0])]).course);
  const middle = Math.round((rowOf(placed.hole.cup) + rowOf(placed.hole.tees[0])) / 2);
  const halfway = hexesOf(placed, 'fairway').filter((hex) => rowOf(hex) === middle);
  expect(sidesOf(placed, halfway)).toEqual([side]);
});

describe('hazards', () => {
  const pot = (east, north) => area({ golf: 'bunker' }, box(east - 3, north - 3, east + 3, north + 3));

  test('a pot bunker by the green stays on its side, and grows until it costs strokes', () => {
    const placed = holeWith(pot(335, 21), pot(318, 22));
    const sand = hexesOf(placed, 'sand');
    expect(sidesOf(placed, sand)).toEqual(['left']);
    expect(Math.min(...sand.map((hex) => distance(hex, placed.hole.cup)))).toBe(2);
    expect(sand.length).toBeGreaterThanOrEqual(3);
  });

  test('bunkers all around a green make a hole that is not dull, and plays to its par', () => {
    const placed = holeWith(pot(338, 21), pot(338, -21), pot(362, 0), pot(250, 22));
    expect(characterOf(coachHole(placed, 'standard'))).not.toBe('dull');
    expect(Math.abs(meanScoreOf(placed) - 4)).toBeLessThan(0.5);
  });

  test.each([
    ['by the tee', [pot(40, 25)]],
    ['of the next hole', [way({ golf: 'hole' }, [340, 70], [0, 70]), pot(200, 52)]],
  ])('a bunker %s gets one hex', (_, things) => expect(hexesOf(holeWith(...things), 'sand')).toHaveLength(1));

  test('a ditch that is narrower than a hex crosses the sheet without a gap', () => {
    const placed = holeWith(area({ natural: 'water' }, box(200, -300, 202, 300)));
    expect(new Set(hexesOf(placed, 'water').map(colOf)).size).toBe(placed.sheet.cols);
  });
});

describe('out of bounds', () => {
  const outline = (south, north) => area({ leisure: 'golf_course', name: 'Edge' }, box(-300, south, 700, north));
  const stakes = (...places) => way({ golf: 'out_of_bounds' }, ...places);

  test.each([
    ['the course’s boundary', [outline(-40, 400)], ['right']],
    ['a row of stakes', [stakes([-100, 45], [500, 45])], ['left']],
    ['a staked area', [area({ golf: 'out_of_bounds' }, box(100, -90, 250, -40))], ['right']],
    ['a ring of stakes around the course', [stakes(...box(-300, -400, 700, 40))], ['left']],
    ['an outline that misses the hole', [outline(25, 400)], []],
  ])('lies beyond %s', (_, things, sides) => {
    const placed = holeWith(...things);
    expect(sidesOf(placed, hexesOf(placed, 'out'))).toEqual(sides);
  });

  test('leaves a lake beyond the boundary as water, and takes none of the hole’s grass', () => {
    const things = [...EAST, outline(-8, 400), area({ natural: 'water' }, box(100, -300, 250, -40))];
    const { course } = importThings(things);
    const [placed] = holesOf(course);
    expect(hexesOf(placed, 'water').length).toBeGreaterThan(20);
    expect(sidesOf(placed, hexesOf(placed, 'fairway'))).toContain('right');
    expect(findDesignProblems(course)).toEqual([]);
  });
});

describe('scenery', () => {
  const things = [
    way({ highway: 'residential' }, [-900, 60], [900, 60]),
    way({ golf: 'cartpath' }, [0, -30], [340, -30]),
    way({ highway: 'primary', tunnel: 'yes' }, [100, -900], [100, 900]),
    area({ building: 'church' }, box(150, 75, 170, 85)),
    area({ golf: 'clubhouse', building: 'yes' }, box(20, -70, 50, -50)),
    area({ golf: 'driving_range' }, box(150, -80, 300, -50)),
  ];
  const placed = holeWith(...things);

  test('lies on its own side', () => {
    const shown = placed.sheet.decorations.filter(({ figure }) => figure !== 'compass');
    expect(shown.map((each) => `${each.style ?? each.figure} ${sidesOf(placed, each.hexes ?? [each.hex])}`)).toEqual([
      'trail right',
      'road left',
      'clubhouse right',
      'church left',
    ]);
    const faded = hexesIn(placed.sheet).filter((hex) => tileAt(placed.sheet, hex).isFaded);
    expect(sidesOf(placed, faded)).toEqual(['right']);
  });

  test('changes no shot', () => expect(meanScoreOf(placed)).toBe(meanScoreOf(holeWith())));
});

describe('the plan', () => {
  const realCourse = realCourseWith([...CLUB, area({ golf: 'clubhouse' }, box(40, -40, 70, -20))]);
  const { course } = importCourse(realCourse);
  const layersAt = (place) =>
    ['woods', 'fairways', 'water', 'greens', 'clubhouse'].filter((layer) =>
      inLoops(course.plan[layer], placeIn(realCourse, place)),
    );

  test.each([
    [[-50, 100], ['woods']],
    [[0, 120], ['fairways']],
    [[0, 175], []],
    [[100, 260], ['water']],
    [[120, 292], []],
    [[120, 210], ['greens']],
    [[50, -30], ['clubhouse']],
    [[500, 120], ['fairways']],
  ])('has at %j: %j', (place, layers) => expect(layersAt(place)).toEqual(layers));

  test('is read back as it was written', () => expect(parseCourse(writeCourse(course)).value).toEqual(course));

  test('of a town with more houses than a file may hold still opens', () => {
    const houses = Array.from({ length: 2000 }, (_, index) => {
      const [east, north] = [-300 + (index % 80) * 12, 100 + Math.floor(index / 80) * 10];
      return area({ building: 'yes' }, box(east, north, east + 7, north + 6));
    });
    const read = parseCourse(writeCourse(importThings([...EAST, ...houses]).course));
    expect(read.value.plan.buildings.length).toBeGreaterThan(500);
  });
});

describe('trees', () => {
  const realCourse = realCourseWith(EAST);
  const [none, parkland, forest] = ['none', 'parkland', 'forest'].map((trees) => importCourse(realCourse, { trees }));
  const treesOn = ({ course }) => hexesOf(holesOf(course)[0], 'trees');

  test('are offered where the map has hardly any', () => {
    const woods = [0, 1, 2].map((index) => area({ natural: 'wood' }, box(index * 100, 50, index * 100 + 80, 90)));
    const lacksThem = (things) => lacksWoods(realCourseWith([...EAST, ...things]).features);
    expect([[], [node({ natural: 'tree' }, [9, 50])], woods].map(lacksThem)).toEqual([true, true, false]);
  });

  test('line both sides of a hole, on its sheet and on the plan, and are named as made up', () => {
    expect(treesOn(none)).toEqual([]);
    expect(treesOn(forest).length).toBeGreaterThan(3 * treesOn(parkland).length);
    for (const imported of [parkland, forest]) {
      const [placed] = holesOf(imported.course);
      const { cup, tees } = placed.hole;
      const onTheLine = (hex) =>
        hex === hexAt(colOf(cup), rowOf(hex)) && rowOf(hex) > rowOf(cup) && rowOf(hex) < rowOf(tees[0]);
      expect(sidesOf(placed, treesOn(imported))).toEqual(expect.arrayContaining(['left', 'right']));
      expect(treesOn(imported).filter(onTheLine)).toEqual([]);
      expect(imported.course.plan.woods).not.toEqual([]);
      expect(said(imported)).toContain('Lined the holes with trees');
    }
  });
});
