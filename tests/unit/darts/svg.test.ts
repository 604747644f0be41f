import { expect, test } from 'vitest';
import { unwrap } from '../../../lib/core/file/problem';
import { describeSize } from '../../../lib/darts/board/extent';
import { areaAt } from '../../../lib/darts/board/faces';
import { parseBoard, writeBoard } from '../../../lib/darts/board/file';
import { findLayoutFaults } from '../../../lib/darts/board/layout-findings';
import { boxOfAreas } from '../../../lib/darts/edit/areas';
import { nameForDrawing } from '../../../lib/darts/import/name';
import { boardFromSvg } from '../../../lib/darts/import/svg';

const ON_PAPER = 'width="200mm" height="200mm" viewBox="-100 -100 200 200"';
const GROUND = '<rect x="-90" y="-90" width="180" height="180" fill="tan"/>';

const svg = (content, page = ON_PAPER) => `<svg xmlns="http://www.w3.org/2000/svg" ${page}>${content}</svg>`;
const open = (content, page) => boardFromSvg(svg(content, page), 'Test');
const onGround = (content) => unwrap(open(GROUND + content));

test.each([
  ['<circle cx="10" cy="20" r="5"/>', [5, 15, 10, 10]],
  ['<ellipse rx="20" ry="10" transform="translate(5 5) rotate(90)"/>', [-5, -15, 20, 40]],
  [
    '<g transform="scale(2)"><g transform="translate(10)"><rect width="5" height="10" rx="2"/></g></g>',
    [20, 0, 10, 20],
  ],
  ['<rect width="10%" height="0.25in"/>', [0, 0, 20, 24]],
  ['<polygon points="0,0 30,0 0,20"/>', [0, 0, 30, 20]],
  ['<path d="m0 0h20v20z" transform="matrix(-1 0 0 1 0 0)"/>', [-20, 0, 20, 20]],
  ['<defs><circle id="a" r="4"/></defs><use xlink:href="#a" x="30"/>', [26, -4, 8, 8]],
])('%s lies where a browser draws it', (content, [x, y, width, height]) => {
  const board = onGround(content);
  expect(board.areas).toHaveLength(2);
  for (const [key, value] of Object.entries({ x, y, width, height }))
    expect(boxOfAreas(board, [1])[key]).toBeCloseTo(value, 1);
});

test.each([
  ['<circle r="9"/>', '#000000'],
  ['<circle r="9" fill="Red"/>', '#ff0000'],
  ['<g fill="#0f0"><circle r="9"/></g>', '#00ff00'],
  ['<circle r="9" fill="red" style="stroke:none; fill: rgb(1, 2, 3)"/>', '#010203'],
  ['<circle r="9" class="b st0" fill="red"/><style><![CDATA[ /* x */ .a, .st0{fill:#ABCDEF;} ]]></style>', '#abcdef'],
  ['<circle r="9" fill="hsl(240, 100%, 50%)"/>', '#0000ff'],
  [
    '<linearGradient id="a"><stop style="stop-color:#123456"/></linearGradient><linearGradient id="b" href="#a"/><circle r="9" fill="url(#b)"/>',
    '#123456',
  ],
  ['<circle r="9" fill="none" stroke="black"/>', '#d2b48c'],
])('%s has the color %s', (content, color) => {
  expect(onGround(content).areas[1].color).toBe(color);
});

test('names come from the drawing, and scores from its numbers or else by size', () => {
  const { areas } = onGround(`<circle id="path12" cx="-40" r="25"/><circle id="left_eye" r="6"/>
    <circle cx="50" r="20"><title>Nose &amp; all</title></circle><text x="45" y="5" font-size="12"><tspan>12</tspan></text>`);
  expect(areas.map(({ name, score }) => [name, score])).toEqual([
    [undefined, 1],
    [undefined, 3],
    ['left eye', 6],
    ['Nose & all', 12],
  ]);
});

test('a closed line hides nothing that it runs around, and a shape’s own border makes no second area', () => {
  const line = 'fill="none" stroke="black"';
  const { areas } = unwrap(
    open(`<circle id="Eye" r="9" fill="red"/><circle r="8.5" ${line}/><circle id="Head" r="60" ${line}/>`),
  );
  expect(areas.map(({ name, color }) => [name, color])).toEqual([
    ['Head', undefined],
    ['Eye', '#ff0000'],
  ]);
});

test('of a coloring page, the places between the lines become the areas, and they meet', () => {
  const board = unwrap(open('<path fill-rule="evenodd" d="M-60 -40H60V40H-60ZM-58 -38H-1V38H-58ZM1 -38H58V38H1Z"/>'));
  expect([board.areas.length, [...findLayoutFaults(board)]]).toEqual([2, []]);
  expect(areaAt(board, { x: -30, y: 0 })).not.toEqual(areaAt(board, { x: 30, y: 0 }));
});

test('names and points are read as drawing programs write them', () => {
  const { areas } = onGround(
    '<circle id="Big_x5F_sun" r="20"/><text font-size="4">10 pts</text><g inkscape:label="Roof"><path id="path7" d="M30 0h20v20z"/></g>',
  );
  expect(areas).toMatchObject([{}, { name: 'Big sun', score: 10 }, { name: 'Roof' }]);
});

test('a hole by the even-odd rule stays a hole', () => {
  const at = (rule) =>
    areaAt(onGround(`<path fill-rule="${rule}" d="M-40 -40H40V40H-40ZM-9 -9H9V9H-9Z"/>`), { x: 0, y: 0 });
  expect([at('evenodd'), at('nonzero')]).toEqual([{ area: 0 }, { area: 1 }]);
});

test('what does not show, or is no shape, is left out, and the warnings say so', () => {
  const { value, warnings } = open(`<rect x="-100" y="-100" width="200" height="200" fill="#fff"/>${GROUND}
    <g display="none"><circle r="9"/></g><circle r="9" opacity="0"/><circle r="9" fill="none"/><script>alert(1)</script>
    <path d="M0 0L9 9 9 0" fill="none" stroke="red"/><text>Ahoy</text><image href="a.png"/>`);
  expect(value.areas).toHaveLength(1);
  expect(warnings.at(-1).message).toBe('Its open lines, text and pictures had to be left out.');
});

test.each([
  ['width="21cm" height="29.7cm" viewBox="0 0 420 594"', '100 × 50 mm'],
  ['viewBox="0 0 512 512"', '180 × 90 mm'],
  ['width="10mm" height="10mm" viewBox="0 0 512 512"', '180 × 90 mm'],
  ['', '180 × 90 mm'],
])('on a page of %s the board is %s, around its center', (page, size) => {
  const board = unwrap(open('<rect x="30" y="70" width="200" height="100"/>', page));
  expect([describeSize(board), boxOfAreas(board, [0]).x]).toEqual([size, -Number.parseInt(size, 10) / 2]);
  expect(unwrap(parseBoard(writeBoard(board)))).toEqual(board);
});

test('a file as drawing programs save it reads as the clean one', () => {
  const saved = `\uFEFF\r\n<?xml version="1.0"?>\r\n<!-- Made by hand -->\r\n<!DOCTYPE svg [<!ENTITY ns "x">]>\r\n${svg(GROUND)}\r\n`;
  for (const encoding of ['utf8', 'utf16le'])
    expect(unwrap(boardFromSvg(Buffer.from(saved, encoding), 'Test'))).toEqual(unwrap(open(GROUND)));
});

const NESTED_COPIES = Array.from(
  { length: 30 },
  (_, at) => `<g id="g${at + 1}"><use href="#g${at}"/><use href="#g${at}"/></g>`,
);

test.each([
  ['no closed shape', svg('<text>Hi</text>')],
  ['ends too early', svg(GROUND).slice(0, -9)],
  ['no SVG drawing', '{}'],
  ['The shape "nose" is damaged', svg('<path id="nose" d="M0 0L5"/>')],
  ['copies itself', svg('<g id="a"><use href="#a"/></g>')],
  ['more elements than the limit', svg(`<g id="g0"/>${NESTED_COPIES.join('')}`)],
  ['more areas than the limit of 500', svg('<circle r="9"/>'.repeat(501))],
])('a drawing is refused with "%s"', (cause, text) => {
  expect(boardFromSvg(text, 'Test').problems).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

test('a board is named after its file', () => {
  expect(nameForDrawing('art/my_big-fish.svg')).toBe('My big fish');
});
