import { expect, test } from 'vitest';
import { seededRandom } from '../../../lib/core/dice/random';
import { PALETTES } from '../../../lib/core/drawing/palette';
import { writePathData } from '../../../lib/core/drawing/paths';
import { leavesOf } from '../../../lib/core/drawing/shapes';
import { shifting } from '../../../lib/core/geometry/moves';
import { probeAt } from '../../../lib/core/geometry/region';
import { scoreOf, writeArea } from '../../../lib/darts/board/board';
import { describeSize, ontoBoard } from '../../../lib/darts/board/extent';
import { faceOf } from '../../../lib/darts/board/faces';
import { findLayoutFaults } from '../../../lib/darts/board/layout-findings';
import { findBoardProblems } from '../../../lib/darts/board/problems';
import { READABLE_MM, scorePlacesOf } from '../../../lib/darts/board/score-places';
import { touchedAreas } from '../../../lib/darts/board/touching';
import { boxOfBoard, drawBoard } from '../../../lib/darts/drawing/board';
import { moveAreas, repeatAreas } from '../../../lib/darts/edit/areas';
import { starAround } from '../../../lib/darts/edit/figures';
import { setColor } from '../../../lib/darts/edit/scores';
import { boardIn, boardWith, box, CLASSIC, disc, drawn, hole, PICTURE_BOARDS } from './boards';
import { sampledAreas } from './sampling';

const scoresUnder = (board, x, y, turnDeg = 0) =>
  touchedAreas(board, { x, y, turnDeg })
    .map((area) => scoreOf(board, area))
    .sort();

const GROUND = [1, box(-90, -90, 90, 90)];
const SQUARE = drawn([[5, box(-20, -20, 20, 20)]]);
const HORSESHOE = drawn([[5, 'M-40 -40H-10V20H10V-40H40V40H-40Z']]);
const FRAME = drawn([GROUND, [5, box(-40, -40, 40, 40) + hole(-12, -12, 12, 12)]]);
const SPECK = drawn([GROUND, [7, box(-0.1, -0.1, 0.1, 0.1)]]);
const PATCHED = drawn([[9, box(-30, -30, 30, 30)]], [20, [6]], [55, [2, 4, 3, 5], 45], [90, [1]]);
const HALF_DIAGONAL = 8 * Math.SQRT2;

test.each([
  ['inside an area', SQUARE, [0, 0], [5]],
  ['with a side on its line', SQUARE, [28, 0], [5]],
  ['just clear of that line', SQUARE, [28.001, 0], []],
  ['with a corner on its line', SQUARE, [20 + HALF_DIAGONAL, 0, 45], [5]],
  ['with a corner just clear of it', SQUARE, [20.001 + HALF_DIAGONAL, 0, 45], []],
  ['with its side over the area’s corner', SQUARE, [25.6, 25.6, 45], [5]],
  ['with its side just clear of that corner', SQUARE, [25.7, 25.7, 45], []],
  ['in a notch', HORSESHOE, [0, -10], []],
  ['turned in that notch', HORSESHOE, [0, -10, 45], [5]],
  ['in a hole', FRAME, [0, 0], [1]],
  ['on the hole’s line', FRAME, [4, 0], [1, 5]],
  ['on the part that covers the ground', FRAME, [26, 0], [5]],
  ['over a speck', SPECK, [3, -2, 20], [1, 7]],
  ['over a ring that is covered', PATCHED, [0, 0], [9]],
  ['where a sector comes out from under a shape', PATCHED, [22, 0], [2, 9]],
  ['on a sector’s outer line', PATCHED, [50, 0], [1, 2]],
  ['over both pieces of one area', drawn([[3, box(-9, -9, -2, 9) + box(2, -9, 9, 9)]]), [0, 0], [3]],
  [
    'over an area under its twin',
    drawn([
      [2, disc(0, 0, 20)],
      [3, disc(0, 0, 20)],
    ]),
    [18, 0],
    [3],
  ],
  ['over a ring under a circle of its size', drawn([[3, disc(0, 0, 85)]], [85, [2]]), [60, 60], [3]],
  ['in the middle of a star that crosses itself', drawn([[4, 'M0 -80L47 65L-76 -25H76L-47 65Z']]), [0, 0], [4]],
])('a die %s', (_, board, landing, scores) => {
  expect(scoresUnder(board, ...landing)).toEqual(scores);
});

test('the hairlines that rounding leaves between wedges do not score what lies under them', () => {
  const wedge = `M0 0L0 -70L${70 * Math.sin((2 * Math.PI) / 7)} ${-70 * Math.cos((2 * Math.PI) / 7)}Z`;
  const pie = moveAreas(repeatAreas(drawn([GROUND, [2, wedge]]), [1], 7), [2], shifting({ x: 0.01, y: 0.01 }));
  for (let angle = 0; angle < 6.3; angle += 0.1)
    expect(scoresUnder(pie, 35 * Math.cos(angle), 35 * Math.sin(angle))).not.toContain(1);
});

function randomBoard(random) {
  const at = () => random.int(-600, 600) / 10;
  const point = () => `${at()} ${at()}`;
  const figures = [
    () => disc(at(), at(), random.between(1, 40)),
    () => `M${Array.from({ length: random.int(3, 9) }, point).join('L')}Z`,
    () => `M${point()}C${point()} ${point()} ${point()}Q${point()} ${point()}Z`,
    () => writePathData(starAround({ x: at(), y: at() }, { x: at(), y: at() }, random.int(3, 8))),
    (x = at(), y = at()) => disc(x, y, 30) + hole(x - 14, y - 9, x + 12, y + 16),
    (x = at(), y = at()) => box(x, y, x + random.between(0.8, 4), y + random.between(0.8, 4)),
  ];
  const rings = random.chance(0.5)
    ? [
        [25, [1]],
        [60, [1, 2, 3, 4, 5], random.int(0, 90)],
      ]
    : [];
  const areas = Array.from({ length: random.int(1, 8) }, () => [1, random.pick(figures)()]);
  return { ...drawn(areas, ...rings), dieMm: random.int(8, 30) };
}

test('on random boards the areas touched are all that sampling finds, and none beyond a slightly larger die', {
  timeout: 60_000,
}, () => {
  const random = seededRandom('sampling');
  let several = 0;
  for (let round = 0; round < 60; round++) {
    const board = randomBoard(random);
    for (let thrown = 0; thrown < 10; thrown++) {
      const landing = { x: random.between(-65, 65), y: random.between(-65, 65), turnDeg: random.between(0, 360) };
      const touched = touchedAreas(board, landing).map(writeArea);
      const sampled = [...sampledAreas(board, landing, board.dieMm, 30)];
      expect(touched).toEqual(expect.arrayContaining(sampled));
      // Only a die that touches more than the coarse grid found needs the fine one.
      if (touched.length > sampled.length)
        expect([...sampledAreas(board, landing, board.dieMm + 0.4, 400)]).toEqual(expect.arrayContaining(touched));
      several += Number(touched.length > 1);
    }
  }
  expect(several).toBeGreaterThan(200);
});

test('a board scores the same whichever board was laid out before it', () => {
  const before = drawn([GROUND, [2, disc(0, 0, 30)], [3, disc(10, 0, 30)]]);
  expect(scoresUnder(before, 0, 0)).toEqual([3]);
  expect(scoresUnder(moveAreas(before, [2], shifting({ x: 40, y: 0 })), 0, 0)).toEqual([2]);
  expect(scoresUnder({ ...before, areas: before.areas.toReversed() }, 0, 0)).toEqual([1]);
});

test('a board that lies off the center has its own size, and aims stay over it', () => {
  const aside = drawn([[1, box(100, -20, 200, 40)]]);
  expect([describeSize(aside), describeSize(PATCHED)]).toEqual(['100 × 60 mm', '180 mm across']);
  expect(ontoBoard(aside, { x: 0, y: 0 })).toEqual({ x: 100, y: 0 });
  expect(boxOfBoard(aside)).toEqual({ x: 99.5, y: -20.5, width: 101, height: 61 });
});

const faultsOf = (board) =>
  Object.fromEntries([...findLayoutFaults(board)].map(({ code, areas }) => [code, areas.map(writeArea)]));

const GRAVEL = Array.from({ length: 81 }, (_, at) => [4 * (at % 9), 4 * Math.floor(at / 9)]).map(([x, y]) => [
  123,
  box(x, y, x + 4, y + 4),
]);

test.each([
  ['a star on a ground', drawn([GROUND, [5, writePathData(starAround({ x: 0, y: 0 }, { x: 0, y: 60 }, 5))]]), {}],
  ['a hole in one area', drawn([[5, box(-40, -40, 40, 40) + hole(-12, -12, 12, 12)]]), {}],
  [
    'areas that meet',
    drawn([
      [1, box(-50, -50, 0, 50)],
      [2, box(0, -50, 50, 50)],
    ]),
    {},
  ],
  [
    'areas far apart',
    drawn([
      [1, box(-50, -50, -10, 50)],
      [2, box(10, -50, 50, 50)],
    ]),
    {},
  ],
  ['an area under another', drawn([[5, disc(0, 0, 20)], GROUND]), { hidden: ['1'] }],
  [
    'an area under two together',
    drawn([
      [5, disc(0, 0, 20)],
      [1, box(-50, -50, 0, 50)],
      [2, box(0, -50, 50, 50)],
    ]),
    { hidden: ['1'] },
  ],
  ['a thin strip', drawn([GROUND, [5, box(-30, 0, 30, 1)]]), { 'too-thin': ['2'] }],
  ['a long, thin tail', drawn([GROUND, [5, disc(0, 0, 20) + box(0, 0, 70, 1)]]), { 'too-thin': ['2'] }],
  ['a thin rest of an area', drawn([GROUND, [5, disc(0, 0, 21)], [2, disc(0, 0, 20)]]), { 'too-thin': ['2'] }],
  [
    'a crack',
    drawn([
      [1, box(-50, -50, 0, 50)],
      [2, box(1, -50, 50, 50)],
    ]),
    { gap: ['1', '2'] },
  ],
  [
    'enclosed paper',
    drawn([
      [1, 'M-40 -40H-10V20H10V-40H40V40H-40Z'],
      [2, box(-40, -60, 40, -30)],
    ]),
    { gap: ['1', '2'] },
  ],
  ['gravel', drawn(GRAVEL), { 'unreadable-score': GRAVEL.map((_, at) => String(at + 1)) }],
])('the findings on %s', (_, board, faults) => {
  expect(faultsOf(board)).toEqual(faults);
});

test('a finding names its area, and is a problem only where shapes are drawn', () => {
  const hidden = drawn([[5, disc(0, 0, 20), { name: 'Left\neye' }], GROUND]);
  expect(findBoardProblems(hidden)).toMatchObject([
    { code: 'hidden', message: expect.stringContaining('the 5 in “Left eye”') },
  ]);
  const thinRing = boardWith([50, [1]], [51, [2]]);
  expect([Object.keys(faultsOf(thinRing)), findBoardProblems(thinRing)]).toEqual([
    ['too-thin', 'unreadable-score'],
    [],
  ]);
});

test.each([
  ...PICTURE_BOARDS.map((name) => [name, boardIn(`courses/${name}.darts.json`)]),
  ['a horseshoe', HORSESHOE],
  ['a frame', FRAME],
  ['covered rings', PATCHED],
])('on %s every score can be read, and lies clear of all lines in its own area', (_, board) => {
  const places = scorePlacesOf(board);
  for (const place of places) {
    expect(place.size).toBeGreaterThanOrEqual(READABLE_MM);
    expect(faceOf(board, place.area).region.holds(probeAt(place, 0.7 * place.size, place.turn))).toBe(true);
  }
  expect(places.map(({ area }) => area)).toEqual(expect.arrayContaining(board.areas.map((_, area) => ({ area }))));
});

test('each piece of an area has its score, and that of a speck stands beside it', () => {
  expect(scorePlacesOf(FRAME).filter(({ area }) => area.area === 0)).toHaveLength(2);
  const beside = scorePlacesOf(SPECK).find(({ area }) => area.area === 1);
  expect(beside).toMatchObject({ size: 4, pointsAt: { x: expect.closeTo(0, 0), y: expect.closeTo(0, 0) } });
});

test('a name is printed only where its letters have room', () => {
  const isPrinted = (name) => scorePlacesOf(drawn([[1, box(0, 0, 24, 24), { name }]]))[0].name !== undefined;
  expect(['little isle', 'WWW MMM WWW', '宝宝宝宝宝宝宝宝宝宝宝'].map(isPrinted)).toEqual([true, false, false]);
});

const painted = (board, style, key) => leavesOf(drawBoard(board, style)).flatMap((shape) => shape[key] ?? []);

test('a score is written in a color that shows on its area’s own, and in black in ink saver', () => {
  const board = drawn([
    [1, box(-50, -50, 0, 50), { color: '#101040' }],
    [2, box(0, -50, 50, 50), { color: '#ffff99', name: 'Day' }],
  ]);
  expect(painted(board, 'color', 'color')).toEqual(['#ffffff', PALETTES.color.ink, PALETTES.color.ink]);
  expect(painted(board, 'color', 'text')).toEqual(['1', '2', 'Day']);
  expect([painted(board, 'ink-saver', 'fill'), new Set(painted(board, 'ink-saver', 'color'))]).toEqual([
    [],
    new Set(['#000000']),
  ]);
});

test('over artwork only what has a color of its own is filled, and the other scores get a halo', () => {
  const artwork = { x: 0, y: 20, widthMm: 200, picture: { width: 2, height: 2, source: '' } };
  const board = { ...setColor(CLASSIC, { ring: 1, sector: 2 }, '#123456'), artwork };
  expect(leavesOf(drawBoard(board, 'color'))[0]).toMatchObject({ kind: 'image', x: -100, y: -80, width: 200 });
  expect(painted(board, 'color', 'fill')).toEqual(['#123456']);
  expect(painted(board, 'color', 'outline')).toHaveLength(scorePlacesOf(board).length - 1);
  expect(boxOfBoard(board)).toEqual({ x: -100, y: -90.5, width: 200, height: 210.5 });
});
