import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loopsOf, parsePathData } from '../../../lib/core/drawing/path-data';
import { writePathData } from '../../../lib/core/drawing/paths';
import { unwrap } from '../../../lib/core/file/problem';
import { sizeOf } from '../../../lib/core/geometry/loops';
import { shifting, stretching, turning } from '../../../lib/core/geometry/moves';
import { CENTER } from '../../../lib/darts/board/board';
import { parseBoard, writeBoard } from '../../../lib/darts/board/file';
import { boxOfAreas, moveAreas, removeAreas, repeatAreas, restack, whyNotKept } from '../../../lib/darts/edit/areas';
import {
  addCorner,
  canRemoveCorner,
  cornersOfPath,
  moveCorner,
  pathOfCorners,
  removeCorner,
  toggleRounding,
} from '../../../lib/darts/edit/corners';
import { outlineOfStroke } from '../../../lib/darts/edit/figures';
import { addRing, cutRing, removeAllRings, removeRing } from '../../../lib/darts/edit/rings';
import { setColor } from '../../../lib/darts/edit/scores';
import { holds } from '../support';
import { box, CLASSIC, disc, drawn, hole, tenths } from './boards';

const FOUR = drawn([1, 2, 3, 4].map((score) => [score, box(10, -50, 30, -40)]));
const sizeOfPath = (path) => sizeOf(loopsOf(path, 0.001));

test('a shape is turned, mirrored and repeated around the center', () => {
  const boxAfter = (move) => boxOfAreas(moveAreas(FOUR, [0], move), [0]);
  expect(boxAfter(turning({ x: 20, y: -45 }, 90))).toEqual({ x: 15, y: -55, width: 10, height: 20 });
  expect(boxAfter(stretching(CENTER, -1, 1))).toEqual({ x: -30, y: -50, width: 20, height: 10 });
  const round = repeatAreas(FOUR, [1], 4);
  expect(round.areas.map(({ score }) => score)).toEqual([1, 2, 3, 4, 2, 2, 2]);
  expect(boxOfAreas(round, [4])).toEqual({ x: 40, y: 10, width: 10, height: 20 });
});

test('repeating a round again fills it up, and lays no shape on its twin', () => {
  const six = repeatAreas(drawn([[1, disc(0, -60, 8)]]), [0], 6);
  expect(repeatAreas(six, [0, 1, 2, 3, 4, 5], 12).areas).toHaveLength(12);
  expect(repeatAreas(six, [0], 3)).toBe(six);
});

test.each([
  [[0], 1, '2134', [1]],
  [[3], 1, '1234', [3]],
  [[2], -1, '1324', [1]],
  [[0, 2], Infinity, '2413', [2, 3]],
  [[1, 3], -Infinity, '2413', [0, 1]],
])('shapes %j go %d steps up the pile', (chosen, steps, order, after) => {
  const result = restack(FOUR, chosen, steps);
  expect([result.board.areas.map(({ score }) => score).join(''), result.chosen]).toEqual([order, after]);
});

test('a board never loses its last area, and its first ring lies around its shapes', () => {
  expect(removeAreas(FOUR, [0, 1, 2, 3])).toBe(FOUR);
  expect(removeAllRings(CLASSIC)).toBe(CLASSIC);
  const ringed = addRing(drawn([[1, disc(0, 0, 60)]]));
  expect([ringed.rings[0].outerMm, removeRing(ringed, 0).rings, removeAreas(ringed, [0]).areas]).toEqual([
    80,
    [],
    undefined,
  ]);
});

test('a sector’s color is repeated when its ring is cut, and leaves no trace once dropped', () => {
  const sector = { ring: 1, sector: 1 };
  const colored = setColor(CLASSIC, sector, '#123456');
  expect(cutRing(colored, 1, 6).rings[1].colors).toEqual([null, '#123456', null, null, null, '#123456']);
  expect(writeBoard(setColor(colored, sector, undefined))).toBe(writeBoard(CLASSIC));
});

test('a new point leaves the outline as it was, on a line and on a curve', () => {
  for (const outline of [disc(0, 0, 30) + hole(-5, -5, 5, 5), box(0, 0, 20, 10)]) {
    const corners = cornersOfPath(parsePathData(outline));
    expect(corners[0]).toHaveLength(4);
    const more = addCorner(corners, { loop: 0, corner: 3 });
    expect(more[0]).toHaveLength(5);
    expect(sizeOfPath(pathOfCorners(more))).toBeCloseTo(sizeOfPath(parsePathData(outline)), 1);
  }
});

test('points are moved, removed and rounded', () => {
  const [corners, at] = [cornersOfPath(parsePathData(box(0, 0, 20, 10))), { loop: 0, corner: 2 }];
  const written = (changed) => writePathData(pathOfCorners(changed));
  expect(written(moveCorner(corners, at, 'at', { x: 25, y: 15 }))).toBe('M0 0L20 0L25 15L0 10Z');
  expect(written(removeCorner(corners, at))).toBe('M0 0L20 0L0 10Z');
  expect(canRemoveCorner(removeCorner(corners, at), at)).toBe(false);
  expect(written(toggleRounding(corners, at)).match(/C/g)).toHaveLength(2);
  expect(written(toggleRounding(toggleRounding(corners, at), at))).toBe(written(corners));
});

test('a shaky circle becomes a few smooth points, and a drawn square keeps its corners', () => {
  const shaky = Array.from({ length: 400 }, (_, at) => {
    const radius = 30 + 0.2 * Math.sin(at * 7);
    return { x: radius * Math.cos(at / 64), y: radius * Math.sin(at / 64) };
  });
  const round = outlineOfStroke(shaky, 0.7);
  expect(round.length).toBeLessThan(25);
  expect(sizeOfPath(round) / (Math.PI * 900)).toBeCloseTo(1, 1);
  const square = [
    [0, 0],
    [20, 0],
    [40, 0],
    [40, 40],
    [0, 40],
    [0, 1],
  ].map(([x, y]) => ({ x, y }));
  expect(writePathData(outlineOfStroke(square, 0.7))).toBe('M0 0L40 0L40 40L0 40Z');
});

const EDITS = [
  (board, chosen, value) => moveAreas(board, chosen, shifting({ x: value, y: -value })),
  (board, chosen, value) => moveAreas(board, chosen, turning(CENTER, value)),
  (board, chosen, value) => moveAreas(board, chosen, stretching(CENTER, value / 100, 1)),
  (board, chosen) => repeatAreas(board, chosen, 3),
  (board, chosen, value) => restack(board, chosen, Math.sign(value)).board,
  removeAreas,
];

test('whatever edits the editor keeps, the board reads back as it was saved', () => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(), tenths(-400, 400)), {
    maxLength: 15,
    size: 'max',
  });
  holds(
    fc.property(edits, (steps) => {
      const board = steps.reduce(
        (each, [edit, area, value]) => {
          const edited = edit(each, [area % each.areas.length], value);
          return whyNotKept(edited) ? each : edited;
        },
        drawn([
          [1, disc(0, 0, 30) + hole(-5, -5, 5, 5)],
          [2, box(10, 10, 50, 20)],
        ]),
      );
      expect(unwrap(parseBoard(writeBoard(board)))).toEqual(board);
    }),
  );
});
