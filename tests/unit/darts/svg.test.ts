import { expect, test } from 'vitest';
import { unwrap } from '../../../lib/core/file/problem';
import { describeSize } from '../../../lib/darts/board/extent';
import { parseBoard, writeBoard } from '../../../lib/darts/board/file';
import { boxOfAreas } from '../../../lib/darts/edit/areas';
import { nameForDrawing } from '../../../lib/darts/import/name';
import { readProjectFile } from '../support';
import { GROUND, importDrawing, importFile, notesOf, onGround, svg } from './drawings';

const [BLUE, YELLOW, RED, WHITE] = ['#3366cc', '#ffcc33', '#dd3333', '#ffffff'];

test.each([
  ['see-through-shadow', '180 × 180 mm', [RED, WHITE, RED], 'faint shadows'],
  ['gradient-sheen', '180 × 180 mm', [YELLOW, '#222222', '#222222', '#cc2222'], 'faint shadows'],
  ['circles-made-by-clipping', '180 × 180 mm', [BLUE, YELLOW], 'the page behind it'],
  ['shape-off-the-page', '180 × 180 mm', [BLUE, YELLOW], 'shapes beside the page'],
  ['symbol-viewbox', '180 × 180 mm', [BLUE, YELLOW, YELLOW], 'set to 180 mm'],
  ['css-transform', '180 × 180 mm', [BLUE, YELLOW], 'by size'],
  ['css-descendant', '180 × 180 mm', [BLUE, YELLOW], 'by size'],
  ['illustrator-entities', '180 × 180 mm', [BLUE, YELLOW], 'by size'],
  ['rings-as-thick-strokes', '200 × 200 mm', ['#ff0000', '#0000ff', '#ffd700'], 'by size'],
  ['size-in-points', '150 × 150 mm', ['#ff0000'], 'by size'],
  ['numbers-as-outlines', '180 × 180 mm', ['#ffdd00', '#ff3333'], 'type those scores'],
  ['rings-cut-by-lines', '180 × 180 mm', Array(8).fill(WHITE), 'by size'],
  ['outline-in-two-strokes', '180 × 177 mm', [WHITE], 'by size'],
])('%s makes a board of %s that saves and opens again', (name, size, colors, note) => {
  const read = importFile(readProjectFile(`tests/fixtures/drawings/${name}.svg`));
  const board = unwrap(read);
  expect([describeSize(board), board.areas.map(({ color }) => color)]).toEqual([size, colors]);
  expect(notesOf(read)).toContain(note);
  expect(parseBoard(writeBoard(board))).toEqual({ ok: true, value: board, warnings: [] });
});

test.each([
  ['<circle cx="10" cy="20" r="5"/>', [5, 15, 10, 10]],
  ['<ellipse rx="20" ry="10" transform="translate(5 5) rotate(90)"/>', [-5, -15, 20, 40]],
  ['<rect width="10%" height="0.25in"/>', [0, 0, 20, 24]],
  ['<defs><circle id="a" r="4"/></defs><use xlink:href="#a" x="30"/>', [26, -4, 8, 8]],
  ['<rect width="200000" height="100000" transform="scale(0.0001)"/>', [0, 0, 20, 10]],
  ['<path d="M0 0H20" stroke="red" stroke-width="10" stroke-linecap="square"/>', [-5, -5, 30, 10]],
  ['<circle r="20" fill="red" stroke="red" stroke-width="10"/>', [-25, -25, 50, 50]],
])('%s lies where a browser draws it', (content, [x, y, width, height]) => {
  const board = onGround(content);
  expect(board.areas).toHaveLength(2);
  for (const [key, value] of Object.entries({ x, y, width, height }))
    expect(boxOfAreas(board, [1])[key]).toBeCloseTo(value, 1);
});

test.each([
  ['<circle r="9"/>', '#000000'],
  ['<circle r="9" fill="Red"/>', '#ff0000'],
  ['<g color="#0f0"><circle r="9" fill="currentcolor"/></g>', '#00ff00'],
  ['<circle r="9" fill="red" style="stroke:none; fill: rgb(1 2 3)"/>', '#010203'],
  ['<circle r="9" style="fill: blue; fill: no-such-color"/>', '#0000ff'],
  ['<circle r="9" class="b st0" fill="red"/><style><![CDATA[ /* x */ .a, .st0{fill:#ABCDEF;} ]]></style>', '#abcdef'],
  ['<circle r="9" fill="hsl(240, 100%, 50%)"/>', '#0000ff'],
  [
    '<linearGradient id="a"><stop stop-color="#000"/><stop offset="1" stop-color="#008000"/></linearGradient><linearGradient id="b" href="#a"/><circle r="9" fill="url(\'#b\')"/>',
    expect.stringMatching(/^#00(3[d-f]|4[0-3])00$/),
  ],
  [
    '<pattern id="p" width=".2" height=".2"><rect width="4" height="4" fill="gold"/><circle r="1"/></pattern><circle r="9" fill="url(#p)"/>',
    '#ffd700',
  ],
  [
    '<pattern id="p" width="1" height="1"><use href="#i"/></pattern><defs><image id="i" width="9" height="9" href="a.png"/></defs><circle r="9" fill="url(#p)"/>',
    '#dddddd',
  ],
  ['<defs><circle id="a" r="9" fill="red"/><circle id="a" r="9"/></defs><use href="#a"/>', '#ff0000'],
  ['<circle r="9" fill="#f00" opacity=".5"/>', '#e95a46'],
  ['<circle r="9" fill="none" stroke="black"/>', '#d2b48c'],
])('%s has its color', (content, color) => {
  expect(onGround(content).areas[1].color).toEqual(color);
});

test('a shape keeps its curves, and so does a clip that gives it its form', () => {
  const { areas } = onGround(`<circle cx="-50" r="20"/>
    <clipPath id="c"><circle cx="50" r="20"/></clipPath><rect x="30" y="-20" width="40" height="40" clip-path="url(#c)"/>`);
  expect(areas.map(({ outline }) => outline.match(/C/g)?.length)).toEqual([undefined, 4, 4]);
});

test('names are read as drawing programs write them, also in copies', () => {
  const { areas } = onGround(`<circle id="path12" cx="-70" r="9"/><circle id="Big_x5F_sun" cx="-40" r="9"/>
    <circle r="9"><title>Nose &amp; all</title></circle><g inkscape:label="Roof"><path id="path7" d="M30 0h20v20z"/></g>
    <defs><circle id="left_eye" r="9"/></defs><use href="#left_eye" y="50"/><circle id="b" cy="-50" r="9"/>`);
  expect(areas.slice(1).map(({ name }) => name)).toEqual([
    undefined,
    'Big sun',
    'Nose & all',
    'Roof',
    'left eye',
    undefined,
  ]);
});

test('what does not show, or is no shape, is left out, and a note says so', () => {
  const read = importDrawing(`<rect x="-100" y="-100" width="200" height="200" fill="#fff"/><circle r="9"/>${GROUND}
    <g display="none"><circle r="9"/></g><circle r="9" opacity="0"/><circle r="9" fill="none"/><script>alert(1)</script>
    <filter id="f"><feGaussianBlur stdDeviation="3"/></filter><circle r="20" filter="url(#f)"/>
    <path d="M0 0L9 9 9 0" fill="none" stroke="red" marker-end="url(#m)"/><marker id="m"><circle r="3"/></marker><text>Ahoy</text><image href="a.png"/>`);
  expect(read.value.areas).toHaveLength(1);
  expect(read.warnings.at(-1).message).toBe(
    'These parts of the drawing were left out: the page behind it, faint shadows or highlights, hidden or tiny shapes, thin lines that enclose nothing, arrowheads or other marks on lines, text and pictures.',
  );
});

test.each([
  ['an off-white page', '#f5f5f5', '<circle r="30"/>', 1],
  ['a colored page behind a whole board', 'skyblue', '<circle r="90"/>', 1],
  ['a field with a small emblem', 'skyblue', '<circle r="30"/>', 2],
  ['a vivid field with a large emblem', 'red', '<circle r="80"/>', 2],
  ['a field with a score', 'skyblue', '<circle r="80"/><text x="-98" y="-85">3</text>', 2],
  ['the white half of a flag', 'white', '<rect x="-100" width="200" height="100" fill="red"/>', 2],
])('the page is kept only if it is a part of the design: %s', (_, color, content, areas) => {
  const page = `<rect x="-100" y="-100" width="100%" height="100%" fill="${color}"/>`;
  expect(unwrap(importDrawing(page + content)).areas).toHaveLength(areas);
});

test('a page that fills only the view box of a wider drawing is left out too', () => {
  const content = '<rect width="100" height="100" fill="white"/><circle cx="50" cy="50" r="40"/>';
  expect(unwrap(importDrawing(content, 'width="800" height="600" viewBox="0 0 100 100"')).areas).toHaveLength(1);
});

test('a see-through shape does not hide what it lies over', () => {
  const { areas } = onGround('<circle id="Fish" r="9"/><circle id="Glass" r="50" fill="blue" opacity=".5"/>');
  expect(areas.map(({ name }) => name)).toEqual([undefined, 'Glass', 'Fish']);
});

test('see-through shapes that cross make a third color there', () => {
  const disc = (x, color) => `<circle cx="${x}" r="50" fill="${color}" opacity=".5"/>`;
  const { areas } = unwrap(importDrawing(disc(-30, 'red') + disc(30, 'blue')));
  expect(areas.map(({ color }) => color)).toEqual(['#ff8080', '#8080ff', '#8040c0']);
});

test('a ring drawn by hand is an area though it misses its start, and a wide-open one is not', () => {
  const ringTo = (x, y) => importDrawing(`<path d="M0 -80A80 80 0 1 1 ${x} ${y}" fill="none" stroke="black"/>`);
  expect([ringTo(-10, -79.4).ok, ringTo(-80, 0).ok]).toEqual([true, false]);
});

test.each([
  [4, 2],
  [20, 7],
])('parallel strokes %i mm apart give %i areas, as hatching divides nothing', (apart, areas) => {
  const strokes = Array.from({ length: 120 / apart + 1 }, (_, at) => `M${at * apart - 60} -60v120`);
  const square = '<rect x="-60" y="-60" width="120" height="120" fill="gold"/>';
  const board = onGround(`${square}<path d="${strokes.join('')}" fill="none" stroke="blue" stroke-width=".3"/>`);
  expect(board.areas).toHaveLength(areas);
});

test('a drawing that is pale all over is no shadow', () => {
  const board = unwrap(
    importDrawing('<g opacity=".2"><circle cx="-40" r="30" fill="red"/><circle cx="40" r="30"/></g>'),
  );
  expect(board.areas.map(({ color }) => color)).toEqual(['#ffcccc', '#cccccc']);
});

test.each([
  ['width="21cm" height="29.7cm" viewBox="0 0 420 594"', '100 × 50 mm'],
  ['height="10in" viewBox="0 0 508 508"', '100 × 50 mm'],
  ['viewBox="0 0 512 512"', '180 × 90 mm'],
  ['viewBox="0 0 130 512"', '180 × 180 mm'],
  ['width="10mm" height="10mm" viewBox="0 0 512 512"', '180 × 90 mm'],
  ['width="100%" height="100%"', '180 × 90 mm'],
  ['', '180 × 90 mm'],
])('on a page of %s the board is %s, around its center', (page, size) => {
  const board = unwrap(importDrawing('<rect x="30" y="70" width="200" height="100"/>', page));
  expect([describeSize(board), boxOfAreas(board, [0]).x]).toEqual([size, -Number.parseInt(size, 10) / 2]);
});

test('a file as people and programs save it reads as the clean one', () => {
  const clean = svg(GROUND);
  const saved = `\uFEFF\r\n<?xml version="1.0"?>\r\n<!-- Made by hand -->\r\n<!DOCTYPE svg [<!ENTITY ns "x">]>\r\n${clean}\r\n`;
  const variants = [
    Buffer.from(saved, 'utf8'),
    Buffer.from(saved, 'utf16le'),
    clean.replace(/ xmlns\S*/g, ''),
    clean.replace(/<(\/?)/g, '<$1svg:').replace('xmlns=', 'xmlns:svg='),
    clean.replace('</svg>', '<desc>Fish & chips&nbsp;</desc></svg>'),
  ];
  for (const variant of variants) expect(unwrap(importFile(variant))).toEqual(unwrap(importFile(clean)));
});

const repeated = (times, write) => Array.from({ length: times }, (_, at) => write(at)).join('');

/** Each of 30 levels uses the one below it twice. */
const doubling = (tag, use) =>
  `<defs>${repeated(30, (at) => `<${tag} id="n${at + 1}">${use(at) + use(at)}</${tag}>`)}</defs>`;
const clipped = (at) => `<circle r="9" clip-path="url(#n${at})"/>`;
const patterned = (at) => `<g fill="url(#n${at})"><circle r="9"/></g>`;
const copy = (at) => `<use href="#n${at}"/>`;
const tile = (at) => `<rect x="${(at % 25) * 7 - 90}" y="${Math.floor(at / 25) * 7 - 90}" width="6" height="6"/>`;

test.each([
  ['no closed shape', svg('<text>Hi</text><path d="M0 0H50" stroke="red"/>')],
  ['ends too early', svg(GROUND).slice(0, -9)],
  ['damaged at line 3', `<!DOCTYPE svg [<!ENTITY a "b\nc">]>\n${svg('<g><circle r=9/></g>')}`],
  ['no SVG drawing', '{}'],
  ['The shape "nose" is damaged', svg('<path id="nose" d="M0 0L5"/>')],
  ['far too large', svg('<path d="M0 0A1e38 1e38 0 1 1 9 9"/>')],
  ['copies itself', svg('<g id="a"><use href="#a"/></g>')],
  [
    'copies itself',
    svg('<filter id="a" display="none" href="#b"/><filter id="b" href="#b"/><circle r="9" filter="url(#a)"/>'),
  ],
  ['more elements than the limit', svg(doubling('g', copy) + copy(30))],
  ['more elements than the limit', svg(doubling('clipPath', clipped) + clipped(30))],
  ['more elements than the limit', svg(doubling('pattern', patterned) + patterned(30))],
  [
    'more characters in entities than the limit',
    `<!DOCTYPE svg [<!ENTITY e0 "ha">${repeated(30, (at) => `<!ENTITY e${at + 1} "&e${at};&e${at};">`)}]>${svg('&e30;')}`,
  ],
  ['more levels of groups than the limit', svg('<g>'.repeat(300) + '</g>'.repeat(300))],
  ['more steps in applying its styles', svg(`<style>g{--a:${'x'.repeat(300_000)}}</style>${'<g/>'.repeat(100)}`)],
  [
    'more crossings than the limit',
    svg(repeated(250, (at) => `<path stroke="red" d="M${at / 3} 0v90M0 ${at / 3}h90"/>`)),
  ],
  ['more areas than the limit of 500', svg(repeated(501, tile))],
])('a drawing is refused with "%s"', (cause, text) => {
  expect(importFile(text).problems).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

test('after resvg has failed on one drawing, it reads the next', () => {
  expect(importFile(svg(doubling('g', copy) + GROUND)).problems[0].message).toContain('cannot be read');
  expect(onGround('').areas).toHaveLength(1);
});

test('a board is named after its file', () => {
  expect(nameForDrawing('art/my_big-fish.svg')).toBe('My big fish');
});
