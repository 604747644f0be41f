import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { unwrap } from '../../../lib/core/file/problem';
import { boardSchema, parseBoard, writeBoard } from '../../../lib/darts/board/file';
import { findBoardProblems } from '../../../lib/darts/board/problems';
import { addRing, cutRing, removeRing, setRadius, splitRing, turnRing } from '../../../lib/darts/edit/rings';
import { setScore } from '../../../lib/darts/edit/scores';
import { answerDarts, startDarts } from '../../../lib/darts/rules/game';
import { parseSavedGame, writeSavedGame } from '../../../lib/work/saved-game';
import { holds, readProjectFile, readProjectText, withTodaysVersion } from '../support';
import { anyBoard, BUNDLED, boardWith, CLASSIC, tenths } from './boards';

const BOARD = readProjectText('tests/fixtures/frozen/version-1.darts.json');
const GAME = readProjectText('tests/fixtures/frozen/version-1.darts-game.json');

test('a board of version 1 reads, and is written as it was', () => {
  const board = unwrap(parseBoard(BOARD));
  expect(board).toMatchObject({ dieMm: 12.5, theme: 'harbor', rings: [{}, { outerMm: 55.5, turnDeg: 45 }, {}] });
  expect(writeBoard(board)).toBe(withTodaysVersion(BOARD));
});

test('a saved game of version 1 replays to its result, and survives a save', () => {
  const record = unwrap(parseSavedGame(GAME));
  const game = record.answers.reduce(answerDarts, startDarts(record.design, record.setup.players));
  expect(game).toMatchObject({ left: [4, 60], winner: 0 });
  expect(unwrap(parseSavedGame(writeSavedGame(record)))).toEqual(record);
});

test('a board that was typed by hand reads as the clean one', () => {
  const typed = `\uFEFF// mine\r\n${BOARD.replace('[9]', '9').replace('55.5', '"55.5"').replace('harbor', ' Harbor').replace('5]', '5,]')}`;
  expect(unwrap(parseBoard(typed))).toEqual(unwrap(parseBoard(BOARD)));
});

test('an unknown field is named, and survives a save', () => {
  const { value, warnings } = parseBoard(BOARD.replace('"turnDeg"', '"felt": "red", "turnDeg"'));
  expect(warnings).toMatchObject([{ message: expect.stringContaining('"felt"') }]);
  expect(writeBoard(value)).toContain('"felt": "red"');
});

test.each([
  ['55.5', '20', 'rings[1].outerMm'],
  ['90', '501', 'rings[2].outerMm'],
  ['[9]', '[]', 'rings[0].scores'],
  ['[9]', '[-1]', 'rings[0].scores[0]'],
  ['[9]', `[${Array(41).fill(1)}]`, 'rings[0].scores'],
  ['"rings": [', `"rings": [${'{ "outerMm": 1, "scores": [1] },'.repeat(10)}`, 'rings'],
  ['12.5', '0', 'dieMm'],
  ['"version": 1', '"version": 3', 'version'],
])('a board with a bad %s is refused at its place (%#)', (from, to, path) => {
  expect(parseBoard(BOARD.replace(from, to)).problems).toMatchObject([{ path }]);
});

test.each([
  ['"1 on"', '"7 on"', 'answers[2]'],
  ['"1 on"', '"1 on 3:1"', 'answers[2]'],
  ['"1 on"', '"1 at 0 NaN 0"', 'answers[2]'],
  ['2:1"]', '2:1", "1 on"]', 'answers[7]'],
  ['"dieMm": 16', '"dieMm": 0', 'board.dieMm'],
])('a saved game with %s changed to %s is refused at %s', (from, to, path) => {
  expect(parseSavedGame(GAME.replace(from, to)).problems).toMatchObject([{ path }]);
});

test('a board that cannot be played opens, with its problems listed', () => {
  expect(findBoardProblems(boardWith([8, [0]])).map(({ code }) => code)).toEqual(['no-score', 'die-too-large']);
});

test.each([
  ['board', BOARD, parseBoard, writeBoard],
  [
    'board of shapes',
    readProjectText('courses/moon-rocket.darts.json').replace(/"color": "#\w+",/g, ''),
    parseBoard,
    writeBoard,
  ],
  ['saved game', GAME, parseSavedGame, writeSavedGame],
])('a damaged %s is refused with a reason, or reads and can be saved', (_, text, parse, write) => {
  const values = [...text.matchAll(/"[^"]*"|[\d.]+|\[[^[\]]*\]|\{[^{}]*\}/g)];
  const replacement = fc.oneof(
    fc.json({ maxDepth: 2 }),
    fc.string(),
    fc.constantFrom('1e999', '-0', '"0 at 0 0 0"', '3'),
  );
  holds(
    fc.property(fc.constantFrom(...values), replacement, ({ 0: old, index }, put) => {
      const read = parse(text.slice(0, index) + put + text.slice(index + old.length));
      if (read.ok) expect(write(unwrap(parse(write(read.value))))).toBe(write(read.value));
      else expect(read.problems[0].message).toMatch(/\w+ \w+/);
    }),
    1000,
  );
});

const EDITS = [
  addRing,
  removeRing,
  splitRing,
  setRadius,
  turnRing,
  (board, ring, value) => cutRing(board, ring, Math.round(value)),
  (board, ring, value) => setScore(board, { ring, sector: 0 }, value),
];

test('whatever the edits, a board reads back as it was saved', () => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(), tenths(-50, 1200)), {
    maxLength: 60,
    size: 'max',
  });
  holds(
    fc.property(anyBoard, edits, (start, steps) => {
      const board = steps.reduce((each, [edit, ring, value]) => edit(each, ring % each.rings.length, value), start);
      expect(unwrap(parseBoard(writeBoard(board)))).toEqual(board);
    }),
  );
});

test('a ring keeps between its neighbors, is split in its middle, and repeats its scores when cut', () => {
  const radii = ({ rings }) => rings.map(({ outerMm }) => outerMm);
  expect([0, 500].map((mm) => setRadius(CLASSIC, 1, mm).rings[1].outerMm)).toEqual([21, 89]);
  expect(radii(splitRing(CLASSIC, 1))).toEqual([20, 37.5, 55, 90]);
  expect(cutRing(CLASSIC, 1, 6).rings[1].scores).toEqual([2, 4, 3, 5, 2, 4]);
});

const jsonSchema = z.toJSONSchema(boardSchema, { unrepresentable: 'any' });

test('the served JSON Schema is up to date (renew it with vitest --update)', async () => {
  await expect(`${JSON.stringify(jsonSchema, null, 2)}\n`).toMatchFileSnapshot(
    '../../../public/schema/darts.schema.json',
  );
});

test('the JSON Schema accepts the bundled boards, and objects to a wrong one', () => {
  const validator = z.fromJSONSchema(JSON.parse(JSON.stringify(jsonSchema)));
  for (const text of [
    BOARD,
    readProjectFile('tests/fixtures/frozen/drawn.darts.json'),
    ...BUNDLED.map((name) => readProjectFile(`courses/${name}.darts.json`)),
  ])
    expect(validator.safeParse(JSON.parse(text)).error).toBeUndefined();
  expect(validator.safeParse(JSON.parse(BOARD.replace('90', '900'))).success).toBe(false);
});
