import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankSheet, courseOf } from '../../../../lib/golf/course/course';
import { addHole } from '../../../../lib/golf/edit/holes';
import { insertSheet, removeSheet, resizeSheet, whatIsCut, whyNoRoom } from '../../../../lib/golf/edit/sheets';
import { anyCourse, fixtureCourse, holds } from '../../support';
import { fieldsOf, sheetWith } from './sheet-fields';

const NO_GROWTH = { left: 0, right: 0, top: 0, bottom: 0 };

test('an odd number of columns on the left keeps the shape of the ground', () => {
  const sheet = sheetWith({ terrain: ['fsg'], holes: [{ par: 3, tees: ['A1'], cup: 'C1' }] });
  expect(fieldsOf(resizeSheet(sheet, { ...NO_GROWTH, left: 1 }))).toEqual({
    terrain: ['.f.g', '..s.'],
    holes: [{ par: 3, tees: ['B1'], cup: 'D1' }],
  });
});

test('growing cuts nothing off', () => {
  const anyGrowth = fc.record({ left: fc.nat(3), right: fc.nat(3), top: fc.nat(3), bottom: fc.nat(3) });
  const painted = (sheet) => sheet.tiles.flat().filter(({ wedges }) => wedges.some((each) => each !== 'rough')).length;
  holds(
    fc.property(anyCourse(), anyGrowth, ({ sheets: [sheet] }, growth) => {
      expect([whatIsCut(sheet, growth, 1), painted(resizeSheet(sheet, growth))]).toEqual([[], painted(sheet)]);
    }),
    40,
  );
});

test('what a resize would cut off is named', () => {
  const [sheet] = fixtureCourse('frozen/version-1').sheets;
  expect(whatIsCut(sheet, { ...NO_GROWTH, top: -1, bottom: -1 }, 4)).toEqual([
    '7 painted hexes',
    '1 range tee',
    '1 zone hex',
    '2 tees of hole 4',
    'the cup of hole 4',
  ]);
});

test.each([
  ['at least one hex', { cols: 0, rows: 5 }, 0],
  ['at most 128 hexes each way', { cols: 5, rows: 129 }, 0],
  ['at most 100,000 hexes', { cols: 128, rows: 14 }, 0],
  ['at most 72 holes', { cols: 5, rows: 5 }, 67],
])('a sheet beyond a limit is refused: %s', (reason, size, holes) => {
  const course = courseOf('Large', Array(6).fill(addHole(blankSheet({ cols: 128, rows: 128 }))));
  expect(whyNoRoom(course, size, holes)).toContain(reason);
  expect(insertSheet(course, 0, { ...size, holes: Array(holes) })).toBe(course);
});

test('the last sheet stays', () => {
  expect(removeSheet(fixtureCourse('pond-corner'), 0).sheets).toHaveLength(1);
});
