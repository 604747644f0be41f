import { Clipper } from 'clipper2-ts';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { leavesOf } from '../../../lib/core/drawing/shapes';
import { shifting } from '../../../lib/core/geometry/moves';
import { probeAt } from '../../../lib/core/geometry/region';
import { areaAt, facesOf } from '../../../lib/darts/board/faces';
import { layoutKeyOf, layoutOf, withLayout } from '../../../lib/darts/board/layout';
import { touchedAreas } from '../../../lib/darts/board/touching';
import { drawBoard, drawPreview } from '../../../lib/darts/drawing/board';
import { moveAreas, removeAreas, updateArea } from '../../../lib/darts/edit/areas';
import { setColor, setScore } from '../../../lib/darts/edit/scores';
import { holds } from '../support';
import { box, CLASSIC, disc, drawn, hole, tenths } from './boards';

afterEach(() => vi.restoreAllMocks());

/** It has a frame with a hole, a hidden shape, a star that crosses itself, and both covered and whole sectors. */
const mixed = () =>
  drawn(
    [
      [5, box(-40, -40, 0, 0) + hole(-30, -30, -10, -10)],
      [6, disc(20, 20, 4)],
      [7, disc(20, 20, 12), { name: 'Moon' }],
      [8, 'M-25 10L-13 46L-44 24H-6L-37 46Z'],
    ],
    [50, [1, 2, 3], -100],
    [90, [4, 0, 4, 0], 20],
  );

const LANDING = { x: 5, y: 5, turnDeg: 30 };

test('a board with the layout that a worker has sent draws and scores the same, and is not cut again', () => {
  const original = mixed();
  const sent = structuredClone(layoutOf(original));
  const [picture, touched] = [drawBoard(original, 'color'), touchedAreas(original, LANDING)];
  // The last board that was cut is remembered, which a page would not have.
  facesOf({ ...CLASSIC });
  const cutting = vi.spyOn(Clipper, 'booleanOp');
  const laidOut = withLayout(mixed(), sent);
  expect(drawBoard(laidOut, 'color')).toEqual(picture);
  expect(touchedAreas(laidOut, LANDING)).toEqual(touched);
  expect(touchedAreas(setScore(mixed(), { area: 0 }, 9), LANDING)).toEqual(touched);
  expect(cutting).not.toHaveBeenCalled();
  facesOf(moveAreas(mixed(), [0], shifting({ x: 1, y: 0 })));
  expect(cutting).toHaveBeenCalled();
});

test('a layout is kept for other colors and scores, but not for more digits, a name or other lines', () => {
  const board = mixed();
  const keeps = (edited) => layoutKeyOf(edited) === layoutKeyOf(board);
  expect([setColor(board, { area: 0 }, '#123456'), setScore(board, { area: 0 }, 9)].map(keeps)).toEqual([true, true]);
  const others = [
    setScore(board, { area: 0 }, 10),
    updateArea(board, 0, { name: 'Frame' }),
    moveAreas(board, [0], shifting({ x: 1, y: 0 })),
    { ...board, rings: board.rings.with(0, { ...board.rings[0], turnDeg: 5 }) },
  ];
  expect(others.filter(keeps)).toEqual([]);
});

test('the area at a point is the one whose face shows there', () => {
  const board = mixed();
  holds(
    fc.property(fc.record({ x: tenths(-95, 95), y: tenths(-95, 95) }), (point) => {
      fc.pre(!facesOf(board).some(({ region }) => region.meets(probeAt(point, 0.2))));
      expect(areaAt(board, point)).toEqual(facesOf(board).find(({ region }) => region.contains(point))?.area ?? null);
    }),
    1000,
  );
});

test('until a board is laid out again, the shapes that an edit has left alone keep their scores', () => {
  const board = drawn([
    [1, disc(-50, 0, 20)],
    [2, disc(0, 0, 20)],
    [3, disc(50, 0, 20)],
  ]);
  const scoresOn = (draft, settled) => leavesOf(drawPreview(draft, settled, 'color')).flatMap(({ text }) => text ?? []);
  expect(scoresOn(removeAreas(board, [0]), board)).toEqual(['2', '3']);
  expect(scoresOn(moveAreas(board, [1], shifting({ x: 0, y: 9 })), board)).toEqual(['1', '3']);
  expect(scoresOn(board, null)).toEqual([]);
});
