import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockOf, contains } from '../../../../lib/core/hex/grid';
import { centerOf } from '../../../../lib/core/hex/positions';
import { PAPER_NAMES } from '../../../../lib/core/print/paper';
import { meanScoreOf } from '../../../../lib/golf/analysis/hole-analysis';
import { effectsOfPages } from '../../../../lib/golf/analysis/page-effects';
import { improveHoles } from '../../../../lib/golf/coach/improve/improve';
import { blankSheet, courseOf, terrainAt, tileAt } from '../../../../lib/golf/course/course';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { fieldOf } from '../../../../lib/golf/course/field';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { pageIndexOf } from '../../../../lib/golf/course/pages';
import { orientationOf, pageSizesFor } from '../../../../lib/golf/course/sheet-for-paper';
import { assignAreas } from '../../../../lib/golf/edit/areas';
import { fitCourse } from '../../../../lib/golf/edit/fit-pages';
import { lift, moveFloating, setDown } from '../../../../lib/golf/edit/floating';
import {
  addPage,
  moveFrame,
  nearestPlace,
  placeBeside,
  placeFrame,
  removePage,
  resizeFrame,
  SIDES,
} from '../../../../lib/golf/edit/frames';
import { addHole } from '../../../../lib/golf/edit/holes';
import { joinSheets } from '../../../../lib/golf/edit/join-sheets';
import { layHole } from '../../../../lib/golf/edit/lay-hole';
import { mendPage } from '../../../../lib/golf/edit/mend-page';
import { withFrames } from '../../../../lib/golf/edit/page-choice';
import { changedHexes, paintTerrain } from '../../../../lib/golf/edit/paint';
import { hexesOfOwner } from '../../../../lib/golf/edit/picking';
import { tidied } from '../../../../lib/golf/edit/tidy';
import { estimateHexMm } from '../../../../lib/golf/print/hex-size';
import { anySheetFields, courseWith, fixtureCourse, hex, holds, plainRows } from '../../support';
import { designIn, STARTER } from '../../work/print/printing';

const NINE = fixtureCourse('frozen/landscape');
const BADGER = designIn('courses/badger-wood.course.json');

const beside = (land, index, side) => addPage(land, placeBeside(land, index, side));
const drawn = (land, ...names) => layHole(addHole(land), land.holes.length, names.map(hex).map(centerOf));
const problemsOn = (land) => findDesignProblems(courseOf('', [land])).map(({ code }) => code);
const meansOf = (course) => holesOf(course).map(meanScoreOf);

/** Two pages side by side, which meet between the columns AJ and AK. */
const PAIR = beside(blankSheet({ cols: 36, rows: 36 }), 0, 'right');

test.each(SIDES)('a page on the %s changes no hole, and removing it gives the sheet back', (side) => {
  const [sheet] = STARTER.sheets;
  const land = beside(sheet, 0, side);
  expect(land.cols * land.rows).toBe(2 * sheet.cols * sheet.rows);
  expect(meansOf({ sheets: [land] })).toEqual(meansOf({ sheets: [sheet] }));
  expect(removePage(land, 1)).toEqual(sheet);
});

test('removing a page keeps what is painted on it', () => {
  expect(terrainAt(removePage(paintTerrain(PAIR, [hex('BA5')], 'sand'), 1), hex('BA5'))).toBe('sand');
});

test('pages are added along a side until the land has its limit, and the last one overlaps', () => {
  let land = PAIR;
  while (nearestPlace(land, 0, 'right')) land = addPage(land, nearestPlace(land, 0, 'right'));
  expect(land.pages.map(({ col, row }) => [col, row])).toEqual([
    [0, 0],
    [36, 0],
    [72, 0],
    [92, 0],
  ]);
  expect(land.cols).toBe(128);
});

test('a frame that is dragged an odd way beyond the left edge leaves the holes of the others as they are', () => {
  const land = placeFrame(NINE.sheets[0], 0, { ...NINE.sheets[0].pages[0], col: -3 });
  expect(land.pages[0].col).toBe(1);
  expect(meansOf({ sheets: [land] }).slice(1, 8)).toEqual(meansOf(NINE).slice(1, 8));
});

test('a frame that is dragged beyond the land and back leaves the land as it was', () => {
  const [land] = NINE.sheets;
  const out = moveFrame(land, 0, { ...land.pages[0], col: -6, row: -4 });
  expect(blockOf(out)).toMatchObject({ cols: 114, rows: 40 });
  expect(moveFrame(out, 0, { ...out.pages[0], col: 6, row: 4 })).toEqual(land);
});

test('a page that is sized for large paper and then for small still holds its holes', () => {
  const sizes = ['a3', 'letter'].map((paper) => pageSizesFor(paper).portrait);
  expect(problemsOn(sizes.reduce((land, size) => resizeFrame(land, 0, size), NINE.sheets[0]))).toEqual([]);
});

test('a blank sheet that is turned is a plain sheet of the other size', () => {
  const { portrait, landscape } = pageSizesFor('a4');
  expect(resizeFrame(blankSheet(portrait), 0, landscape)).toEqual(blankSheet(landscape));
});

test('a page that is turned stays on the land where it can', () => {
  const land = resizeFrame(PAIR, 1, pageSizesFor('a4').landscape);
  expect([blockOf(land), blockOf(land.pages[1])]).toEqual([blockOf(PAIR), { col: 26, row: 3, cols: 46, rows: 29 }]);
});

test('a new hole takes the page that gives it most room, and follows when it is moved to another', () => {
  const overlapping = placeFrame(PAIR, 1, { col: 20, row: 0, cols: 36, rows: 36 });
  expect(drawn(overlapping, 'AH28', 'AH8').holes[0].page).toBe(1);
  const land = drawn(PAIR, 'K28', 'K8');
  const moved = tidied(land, setDown(moveFloating(lift(land, hexesOfOwner(land, 0)), hex('K8'), hex('BA8'))));
  expect([land, moved].map((each) => pageIndexOf(each, 0))).toEqual([0, 1]);
});

test('areas end at the edge of their hole’s page', () => {
  const land = assignAreas(drawn(drawn(PAIR, 'C28', 'C8'), 'AM28', 'AM8'));
  expect(['AJ18', 'AK18'].map((name) => tileAt(land, hex(name)).area)).toEqual([0, 1]);
});

test.each([
  ['as it is', 1, 2, (land) => ({ ...land, holes: [{ ...land.holes[0], page: 0 }] }), [['BA28', 'BA8']]],
  ['moved', 0, 2, (land) => land, [['AA18', 'AP18']]],
  [
    'added',
    2,
    3,
    (land) => land,
    [
      ['C28', 'C8'],
      ['BR28', 'BR8'],
      ['AA18', 'AP18'],
    ],
  ],
  ['stretched', 0, 2, (land) => land, [['P18', 'BF18']]],
])('a hole off its page is mended by a page that is %s', (how, pageIndex, pages, spoil, lines) => {
  const land = spoil(lines.reduce((each, line) => drawn(each, ...line), PAIR));
  const mend = mendPage(land, lines.length - 1);
  expect([problemsOn(land), problemsOn(mend.sheet)]).toEqual([['off-page'], []]);
  expect([mend.how, mend.pageIndex, mend.sheet.pages.length]).toEqual([how, pageIndex, pages]);
});

test('joined sheets play exactly as they did, whatever their sizes and areas', () => {
  const someSheets = fc.array(anySheetFields(), { minLength: 2, maxLength: 5 });
  holds(
    fc.property(someSheets, fc.nat(4), (all, ranged) => {
      // A sheet of one hole keeps the areas of a second, which then have no owner.
      const sheets = all.map(({ range, holes, ...rest }, index) => ({
        ...rest,
        holes: holes.slice(0, 1 + (index % 2)),
        ...(index === ranged && { range }),
      }));
      const course = courseWith(...sheets);
      const joined = joinSheets(course);
      expect(joined.sheets).toHaveLength(1);
      expect(meansOf(joined)).toEqual(meansOf(course));
      if (ranged < all.length)
        expect(fieldOf(joined.sheets[0], 'range', 'hard').lies).toEqual(
          fieldOf(course.sheets[ranged], 'range', 'hard').lies,
        );
    }),
    25,
  );
});

test('a join keeps names and decorations, and starts another landscape where one is full', () => {
  const sheet = (name) => ({
    name,
    terrain: plainRows(8),
    holes: Array(7).fill({ par: 3 }),
    labels: [{ text: name, hex: 'B2' }],
  });
  const [first, second] = joinSheets(courseWith(...['The Cove', 'Holes 8 to 14', 'The Hill'].map(sheet))).sheets;
  expect(first.pages.map(({ name }) => name)).toEqual(['The Cove', '']);
  expect(first.decorations.map((label) => label.hex)).toEqual([hex('B2'), hex('J2')]);
  expect(second).toMatchObject({ name: 'The Hill', cols: 8 });
  const wide = courseWith({ terrain: plainRows(70) }, { terrain: plainRows(70) });
  expect(joinSheets(wide)).toBe(wide);
});

test.each(PAPER_NAMES)('pages that are sized for %s print hexes of 5 mm, turned either way', (paper) => {
  const [land] = joinSheets(BADGER).sheets;
  for (const [orientation, size] of Object.entries(pageSizesFor(paper))) {
    expect(orientationOf(size)).toBe(orientation);
    expect(estimateHexMm({ ...BADGER, sheets: [resizeFrame(land, 0, size)] }, 0, paper)[0]).toBeGreaterThanOrEqual(5);
  }
});

test('one large sheet is fitted on few pages, on which its holes play much as before', () => {
  const course = { ...NINE, sheets: [withFrames(NINE.sheets[0], [])] };
  const fitted = fitCourse(course, 'a4');
  expect(fitted.sheets[0].pages).toHaveLength(3);
  expect(fitCourse(course, 'a3').sheets[0].pages).toHaveLength(2);
  expect(problemsOn(fitted.sheets[0])).toEqual([]);
  expect(Math.min(...estimateHexMm(fitted, 0, 'a4'))).toBeGreaterThan(5);
  const effects = effectsOfPages(course, fitted);
  expect(effects).toHaveLength(9);
  expect(Math.max(...effects.map(({ before, after }) => Math.abs(after - before)))).toBeLessThan(0.1);
});

test('fitting leaves pages alone that fit and could not be fewer, and otherwise keeps their names', () => {
  for (const course of [BADGER, joinSheets(BADGER)]) expect(fitCourse(course, 'a4')).toBe(course);
  expect(fitCourse(NINE, 'a3').sheets[0].pages[0].name).toBe('The Clubhouse');
});

test('a par that a page changes is reported', () => {
  const land = drawn(PAIR, 'R30', 'R6');
  const narrow = placeFrame(land, 0, { col: 16, row: 4, cols: 3, rows: 28 });
  const [effect] = effectsOfPages(courseOf('', [land]), courseOf('', [narrow]));
  expect(effect.parAfter).toBeGreaterThan(effect.parBefore);
});

test('the coach improves a hole on its own page, and leaves the rest of the land whole', () => {
  const [land] = NINE.sheets;
  const { sheet, improvements } = improveHoles(land, [holesOf(NINE)[4]], {
    goal: 'harder',
    difficulty: 'standard',
    seed: 'a',
  });
  const changed = changedHexes(land, sheet);
  expect(changed.length).toBeGreaterThan(0);
  expect(changed.filter((each) => !contains(land.pages[3], each))).toEqual([]);
  expect({ ...sheet, tiles: land.tiles, holes: sheet.holes.with(4, land.holes[4]) }).toEqual(land);
  expect(meanScoreOf(holesOf({ sheets: [sheet] })[4])).toBeCloseTo(improvements[0].after.expected, 9);
}, 30_000);
