import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../lib/core/dice/random';
import { unwrap } from '../../../../lib/core/file/problem';
import { disc } from '../../../../lib/core/hex/figures';
import { contains } from '../../../../lib/core/hex/grid';
import { colOf, hexAt, rowOf } from '../../../../lib/core/hex/hex';
import { hexName } from '../../../../lib/core/hex/names';
import { reportOnHole } from '../../../../lib/golf/analysis/hole-report';
import { hasStaleTip } from '../../../../lib/golf/coach/tip-basis';
import { withTips } from '../../../../lib/golf/coach/tips';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { fieldOf } from '../../../../lib/golf/course/field';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { pagesOf } from '../../../../lib/golf/course/pages';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { addPage, placeBeside } from '../../../../lib/golf/edit/frames';
import { paintTerrain } from '../../../../lib/golf/edit/paint';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { forLink, parseShareLink, shareLink } from '../../../../lib/work/share-link';
import {
  anySheetFields,
  courseWith,
  fixtureCourse,
  hex,
  holds,
  plainRows,
  readProjectText,
  readWith,
} from '../../support';
import { plainExpected } from '../analysis/plain-solver';
import { gameOn, play, playAtRandom } from '../support';

const NINE = fixtureCourse('frozen/landscape');

const cornersOf = ({ left, top, right, bottom }) => ({
  from: hexName(hexAt(left, top)),
  to: hexName(hexAt(right, bottom)),
});

/** Gives each hole a page of any size that holds it, and so pages that mostly overlap. */
const anyLandscape = fc.tuple(anySheetFields(13), fc.nat()).map(([fields, seed]) => {
  const random = seededRandom(seed);
  const frames = fields.holes.map(({ tees, cup }) => {
    const [cols, rows] = [colOf, rowOf].map((of) => [...tees, cup].map(hex).map(of));
    return {
      left: random.int(0, Math.min(...cols)),
      top: random.int(0, Math.min(...rows)),
      right: random.int(Math.max(...cols), fields.terrain[0].length - 1),
      bottom: random.int(Math.max(...rows), fields.terrain.length - 1),
    };
  });
  const holes = fields.holes.map((hole, index) => ({ ...hole, page: index + 1 }));
  return { fields, frames, course: courseWith({ ...fields, holes, pages: frames.map(cornersOf) }) };
});

/** Cuts a page out of a file's text as a person would. An odd first column gets a column of out of bounds before it. */
function cutByHand(fields, { left, top, right, bottom }, index) {
  const blank = left % 2;
  const isOnPage = (name) =>
    contains({ col: left, row: top, cols: right - left + 1, rows: bottom - top + 1 }, hex(name));
  const renamed = (name) => hexName(hexAt(colOf(hex(name)) - left + blank, rowOf(hex(name)) - top));
  const rows = (all, fill) => all.slice(top, bottom + 1).map((row) => fill.repeat(blank) + row.slice(left, right + 1));
  const byHex = (all) =>
    Object.fromEntries(
      Object.entries(all).flatMap(([name, value]) => (isOnPage(name) ? [[renamed(name), value]] : [])),
    );
  const { par, tees, cup } = fields.holes[index];
  return courseWith({
    terrain: rows(fields.terrain, 'x'),
    areas: rows(fields.areas, '.').map((row) => row.replace(/[^.]/g, (code) => (code === `${index + 1}` ? '1' : '2'))),
    mixed: byHex(fields.mixed),
    hills: byHex(fields.hills),
    holes: [{ par, tees: tees.map(renamed), cup: renamed(cup) }],
  });
}

function figuresOf(hole, conditions) {
  const { expected, casual, pickUps, byWind, byFocus, scores, tees } = reportOnHole(hole, conditions);
  const chances = Array.from({ length: 15 }, (_, score) => scores[score] ?? 0);
  return [
    expected,
    casual,
    pickUps,
    ...byFocus,
    ...chances,
    ...[{ byWind }, ...tees].flatMap((each) => Object.values(each.byWind)),
  ];
}

test('a hole has the figures of its page as a sheet of its own', () => {
  const seen = { odd: 0, even: 0, overlapping: 0, changedByItsPage: 0 };
  const conditions = fc.record({ difficulty: fc.constantFrom('easy', 'standard', 'hard'), focus: fc.nat(1) });
  holds(
    fc.property(anyLandscape, conditions, ({ fields, frames, course }, given) => {
      for (const [index, hole] of holesOf(course).entries()) {
        const [onPage, alone] = [hole, holesOf(cutByHand(fields, frames[index], index))[0]].map((each) =>
          figuresOf(each, given),
        );
        expect(onPage).toEqual(alone.map((figure) => expect.closeTo(figure, 9)));
        seen[frames[index].left % 2 ? 'odd' : 'even']++;
        if (reportOnHole(holesOf(courseWith(fields))[index], given).expected !== onPage[0]) seen.changedByItsPage++;
      }
      const [a, b] = frames;
      if (a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom) seen.overlapping++;
    }),
    80,
  );
  for (const times of Object.values(seen)) expect(times).toBeGreaterThan(25);
}, 60_000);

const TWO_PAGES = {
  terrain: plainRows(12, 'f'),
  pages: [
    { from: 'A1', to: 'F12' },
    { from: 'D3', to: 'K9', name: 'The Middle' },
  ],
};

test('on a page that starts on an odd column, the solver agrees with the engine', () => {
  const [placed] = holesOf(courseWith({ ...TWO_PAGES, holes: [{ par: 3, tees: ['D9'], cup: 'J4' }] }));
  expect(reportOnHole(placed).byWind.SE).toBeCloseTo(
    plainExpected(fieldOf(placed.sheet, 0, 'standard'), RULEBOOK, 0, 2),
    9,
  );
});

test('a ball that leaves its page is out of bounds, though the land goes on', () => {
  const course = courseWith({ ...TWO_PAGES, holes: [{ par: 3, tees: ['H5'], cup: 'J9' }] });
  const shot = 'roll 1, tee H5, straight wedge, roll 3, roll 1, aim N';
  expect(play(gameOn(course), shot).hole.balls[0]).toMatchObject({ at: hex('H5'), strokes: 2 });
});

test('in any game, balls lie only on their hole’s page, the range’s too', () => {
  holds(
    fc.property(anyLandscape, fc.nat(), ({ course }, seed) => {
      for (const { venue, balls } of playAtRandom(gameOn(course), seededRandom(seed)).end.played) {
        const frame = course.sheets[0].pages[venue.number - 1];
        expect(balls[0].shots.filter(({ shot }) => !contains(frame, shot.setup.from))).toEqual([]);
      }
    }),
    30,
  );
  const range = { tees: ['E8'], zones: [{ points: 1, hexes: ['J4'] }] };
  const [{ field }] = gameOn(courseWith({ ...TWO_PAGES, range })).venues;
  expect(field).toMatchObject({ col: 3, row: 2, cols: 8, rows: 7 });
});

test.each([
  ['the first page that holds it', { tees: ['E8'], cup: 'E4' }, 0],
  ['the only page that holds it', { tees: ['E8'], cup: 'J4' }, 1],
  ['the page that it names', { tees: ['E8'], cup: 'E4', page: 2 }, 1],
  ['the page that holds most of it', { tees: ['H8', 'J8'], cup: 'A1' }, 1],
])('a hole is played on %s', (_, hole, pageIndex) => {
  expect(holesOf(courseWith({ ...TWO_PAGES, holes: [{ par: 3, ...hole }] }))[0].pageIndex).toBe(pageIndex);
});

test('what has left its page has that one problem, and a hole that lost its cup is not played', () => {
  const course = courseWith({
    ...TWO_PAGES,
    holes: [{ par: 3, tees: ['A9'], cup: 'L2' }],
    range: { tees: ['E8'], zones: [{ points: 1, hexes: ['L12'] }], page: 2 },
  });
  expect(findDesignProblems(course)).toMatchObject([
    { code: 'off-page', hex: 'L2', message: 'Hole 1 does not lie on any one page.' },
    { code: 'off-page', hex: 'L12', message: 'The driving range has a zone at L12, beyond the edge of page 2.' },
  ]);
  expect(() => reportOnHole(holesOf(course)[0])).toThrow('needs its tee and its cup on one page');
});

test('an edit renews only the pages that it touches, also after an undo', () => {
  const [land] = NINE.sheets;
  const before = pagesOf(land);
  const renewed = (edited) => pagesOf(edited).flatMap((page, index) => (page === before[index] ? [] : index + 1));
  expect(renewed(paintTerrain(land, disc(hex('C10'), 1), 'sand'))).toEqual([1]);
  pagesOf(land);
  expect(renewed(paintTerrain(land, [hex('AE10')], 'sand'))).toEqual([1, 2]);
  pagesOf(land);
  const grown = pagesOf(addPage(land, placeBeside(land, 0, 'bottom')));
  expect(before.filter(({ tiles }, index) => tiles !== grown[index].tiles)).toEqual([]);
});

test('a coach’s tip outlasts an edit on another page, and land that is added before its own', () => {
  const land = withTips(NINE.sheets[0], undefined, ({ holeIndex }) => holeIndex === 4);
  const isStale = (sheet) => hasStaleTip(holesOf({ sheets: [sheet] })[4], 'standard');
  expect(isStale(paintTerrain(land, [hex('C10')], 'sand'))).toBe(false);
  expect(isStale(addPage(land, placeBeside(land, 0, 'top')))).toBe(false);
  expect(isStale(paintTerrain(land, [hex('CM10')], 'sand'))).toBe(true);
});

test('the frozen landscape is written as it was read, and a link carries it', () => {
  expect(writeCourse(NINE)).toBe(readProjectText('tests/fixtures/frozen/landscape.course.json'));
  expect(holesOf(NINE).map(({ pageIndex }) => pageIndex + 1)).toEqual([1, 2, 3, 4, 4, 3, 2, 2, 1]);
  expect(unwrap(parseShareLink(unwrap(shareLink(NINE, 'https://example.org'))))).toEqual(forLink(NINE));
});

test('corners may be typed in any order and case', () => {
  const pagesWith = (from, to) => unwrap(readWith({ pages: [{ from, to }] })).sheets[0].pages;
  expect(pagesWith(' k3', 'd9')).toEqual(pagesWith('D3', 'K9'));
});

const FAULTS = [
  [{ pages: [{ from: 'A1', to: 'Z9' }] }, 'Z9 is off the sheet'],
  [{ pages: [{ from: 'A1' }] }, 'This is missing.'],
  [{ pages: 'two' }, 'pages'],
  [{ pages: Array(25).fill({ from: 'A1', to: 'B2' }) }, '24'],
  [{ ...TWO_PAGES, holes: [{ par: 3, page: 3 }] }, 'There is no page 3: the sheet has 2 pages.'],
  [{ holes: [{ par: 3, page: 0 }] }, 'from 1'],
  [{ range: { page: 2 } }, 'There is no page 2: the sheet has 1 page.'],
];

test.each(FAULTS)('%j is refused, but set aside in a file of version 1', (sheet, words) => {
  expect(readWith(sheet, { version: 2 }).problems[0].message).toContain(words);
  const text = writeCourse(unwrap(readWith(sheet)));
  expect(text).toContain('"setAside"');
  expect(parseCourse(text).ok).toBe(true);
});

test('pages that overlap count toward the limit of hexes', () => {
  const pages = Array(7).fill({ from: 'A1', to: 'DX128' });
  expect(readWith({ terrain: plainRows(128), pages }, { version: 2 }).problems[0].message).toBe(
    'The pages have 114,688 hexes together, and the limit is 100,000.',
  );
});
