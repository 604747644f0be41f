import { expect, test } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { encloses, inset } from '../../../../lib/core/geometry/plane';
import { boxOfBlock, centerOf } from '../../../../lib/core/hex/positions';
import { boxOfView, coverViewOf, FRAME_SHAPE, withCoverView } from '../../../../lib/golf/course/cover-view';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { joinSheets } from '../../../../lib/golf/edit/join-sheets';
import { removeSheet, resizeSheet } from '../../../../lib/golf/edit/sheets';
import { courseWith, plainRows } from '../../support';

const SHEET = { terrain: plainRows(20), holes: [{ par: 3, tees: ['C18'], cup: 'P4' }] };
const PLAIN = courseWith(SHEET, SHEET);
const FRAMED = withCoverView(PLAIN, { ...centerOf(PLAIN.sheets[1].holes[0].cup), width: 6, sheetIndex: 1 });

const saved = (course) => unwrap(parseCourse(writeCourse(course)));
const resized = (growth) => ({
  ...FRAMED,
  sheets: [resizeSheet(FRAMED.sheets[1], { left: 0, right: 0, top: 0, bottom: 0, ...growth })],
});

test.each([
  ['a resize', resized({ left: 3, top: 2 })],
  ['a join', joinSheets(FRAMED)],
  ['the removal of another sheet', removeSheet(FRAMED, 0)],
])('a view stays on its green through %s', (_, edited) => {
  const course = saved(edited);
  const { x, y } = centerOf(course.sheets[0].holes.at(-1).cup);
  expect(coverViewOf(course)).toEqual({
    x: expect.closeTo(x, 0),
    y: expect.closeTo(y, 0),
    width: 6,
    sheetIndex: 0,
  });
});

test('a view whose ground is cut off moves onto what is left', () => {
  const course = saved(resized({ right: -16 }));
  const [sheet] = course.sheets;
  expect(encloses(inset(boxOfBlock(sheet), 0.4), boxOfView(sheet, coverViewOf(course), FRAME_SHAPE))).toBe(true);
});

test('a course has one view at most', () => {
  const moved = withCoverView(FRAMED, { x: 1, y: 2, width: 8, sheetIndex: 0 });
  expect(moved.sheets.map(({ coverView }) => coverView)).toEqual([{ x: 1, y: 2, width: 8 }, undefined]);
  expect(withCoverView(moved)).toEqual(PLAIN);
});
