import { expect, test } from 'vitest';
import { unwrap } from '../../../lib/core/file/problem';
import { parseBoard, writeBoard } from '../../../lib/darts/board/file';
import { answerDarts, startDarts } from '../../../lib/darts/rules/game';
import { parseSavedGame, writeSavedGame } from '../../../lib/work/saved-game';
import { parseShareLink, shareLink } from '../../../lib/work/share-link';
import { readProjectText, withTodaysVersion } from '../support';
import { boardIn, box, disc, PICTURE_BOARDS } from './boards';

const BOARD = readProjectText('tests/fixtures/frozen/drawn.darts.json');
const GAME = readProjectText('tests/fixtures/frozen/drawn.darts-game.json');
const RINGS = [{ outerMm: 90, scores: [1] }];

const read = (fields) => parseBoard(JSON.stringify({ format: 'hexlinks-darts', version: 1, name: 'Test', ...fields }));
const withOutlines = (...outlines) => read({ areas: outlines.map((outline) => ({ score: 1, outline })) });

test('a board with shapes, colors and artwork reads, and is written as it was', () => {
  const { value, warnings } = parseBoard(BOARD);
  expect(value).toMatchObject({
    rings: [{ colors: [null, '#102030'] }],
    areas: [{ score: 5, name: 'Frame', color: '#ffd23f' }, { score: 7 }],
    artwork: { x: 0, y: 5, widthMm: 150 },
  });
  expect([writeBoard(value), warnings]).toEqual([withTodaysVersion(BOARD), []]);
});

test('the frozen board of version 2 opens whole, and is written as it was', () => {
  const text = readProjectText('tests/fixtures/frozen/version-2.darts.json');
  const { value, warnings } = parseBoard(text);
  expect([writeBoard(value), value.areas.length, warnings]).toEqual([text, 2, []]);
});

test('a saved game on drawn areas replays, and names no area that the board lacks', () => {
  const record = unwrap(parseSavedGame(GAME));
  const game = record.answers.reduce(answerDarts, startDarts(record.design, record.setup.players));
  expect(game.throws.map(({ points }) => points)).toEqual([2 * (1 + 5), 3 * 7, 4 * 5]);
  expect(writeSavedGame(record)).toBe(withTodaysVersion(GAME));
  expect(parseSavedGame(GAME.replace('"3 on 2"', '"3 on 3"')).problems).toMatchObject([{ path: 'answers[1]' }]);
});

test.each(PICTURE_BOARDS)('%s comes whole through a link', (name) => {
  const board = boardIn(`courses/${name}.darts.json`);
  expect(unwrap(parseShareLink(unwrap(shareLink(board, 'https://example.org'))))).toEqual(board);
});

test('rings may be absent, and then stay so, but a board needs something', () => {
  const board = unwrap(withOutlines(box(0, 0, 20, 20)));
  expect([board.rings, JSON.parse(writeBoard(board)).rings]).toEqual([[], undefined]);
  for (const fields of [{}, { rings: [] }, { rings: [], areas: [] }])
    expect(read(fields).problems).toMatchObject([{ message: expect.stringContaining('at least one ring') }]);
});

test.each([['the kitchen'], [['north', 'south']], [{ north: 3 }], [[{ id: 1 }]]])(
  'a field "areas" that the first release kept is still kept: %j',
  (areas) => {
    const { value, warnings } = read({ rings: RINGS, areas, artwork: 'by me' });
    expect([value.areas, warnings.length]).toEqual([undefined, 2]);
    expect(JSON.parse(writeBoard(value)).setAside).toEqual({ areas, artwork: 'by me' });
    expect(read({ version: 2, rings: RINGS, areas }).problems[0].path).toMatch(/^areas/);
  },
);

test.each([
  ['commas and lower case', ' m-20,-20 l40,0 0,40 -40,0 z '],
  ['several lines', ['M-20 -20', 'H20 V20', 'H-20 Z']],
  ['no Z', 'M-20 -20H20V20H-20'],
  ['exponents', 'M-2e1-2e1H20V20H-20Z'],
])('an outline may have %s', (_, outline) => {
  expect(withOutlines(outline)).toMatchObject({ ok: true, warnings: [] });
});

test.each([
  ['M0 0L10', 'A number is missing or mistyped at character 8'],
  ['M0 0X10 10', 'no command at character 5'],
  ['L0 0 10 10 0 10', 'start with M'],
  ['M0 0A5 5 0 2 1 9 9Z', 'An arc needs a 0 or a 1'],
  ['M0 0L10 10L20 20Z', 'encloses nothing'],
  ['', 'encloses nothing'],
  ['M0 0H600V10Z', 'more than 500 mm'],
  ['M0 0H1e999V10Z', 'more than 500 mm'],
  ['M0 0C1e9 0 0 1e9 5 5Z', 'more than 500 mm'],
])('the outline "%s" is refused with its area and cause', (outline, cause) => {
  const { problems } = read({
    areas: [
      { score: 1, outline: box(0, 0, 9, 9) },
      { score: 1, name: 'Nose', outline },
    ],
  });
  expect(problems).toMatchObject([{ path: 'areas[1].outline', message: expect.stringContaining(cause) }]);
  expect(problems[0].message).toContain('area 2, "Nose",');
});

const zigzag = (points, place) => `M${Array.from({ length: points }, (_, at) => place(at)).join('L')}Z`;

test.each([
  ['more areas than the limit of 500', Array(501).fill(box(0, 0, 9, 9))],
  ['more points than the limit of 20,000', [zigzag(20_001, (at) => `${at / 100} ${at % 2}`)]],
  ['longer than the limit of 200 m', Array(100).fill(disc(0, 0, 400))],
  [
    'cross more often than the limit of 20,000',
    [zigzag(1001, (at) => `${50 * Math.sin(at * 3)} ${50 * Math.cos(at * 3)}`)],
  ],
])('a board with %s is refused', (cause, outlines) => {
  expect(withOutlines(...outlines).problems).toMatchObject([
    { path: 'areas', message: expect.stringContaining(cause) },
  ]);
});

test('a color may be given by its name', () => {
  expect(read({ areas: [{ score: 1, color: ' Navy', outline: box(0, 0, 9, 9) }] }).value.areas[0].color).toBe(
    '#000080',
  );
});

test('a hole that runs the wrong way gets a warning, and so does a color that is none', () => {
  expect(withOutlines(box(-40, -40, 40, 40) + box(-9, -9, 9, 9)).warnings).toMatchObject([
    { message: expect.stringContaining('reverse it') },
  ]);
  const { value, warnings } = read({ areas: [{ score: 1, color: 'reddish', outline: box(0, 0, 9, 9) }] });
  expect([value.areas[0].color, warnings[0].path]).toEqual([undefined, 'areas[0].color']);
  expect(writeBoard(value)).toContain('"reddish"');
});
