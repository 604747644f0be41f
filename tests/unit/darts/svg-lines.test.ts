import { expect, test } from 'vitest';
import { unwrap } from '../../../lib/core/file/problem';
import { findLayoutFaults } from '../../../lib/darts/board/layout-findings';
import { drawnAt, importDrawing, onGround } from './drawings';

const inked = (content, width = 1) => `<g fill="none" stroke="black" stroke-width="${width}">${content}</g>`;

test.each([
  ['a circle and a cross', inked('<circle r="60"/><path d="M-60 0H60M0 -60V60"/>'), 4],
  ['the same in a bold pen', inked('<circle r="60"/><path d="M-60 0H60M0 -60V60"/>', 5), 4],
  ['lines that run past each other', inked('<path d="M-60 -30H60M-60 30H60M-30 -60V60M30 -60V60"/>'), 1],
  ['lines that just miss each other', inked('<path d="M-50 50L-0.5 -50M0.5 -50L50 49M49 50H-49"/>'), 1],
  ['a line that nearly meets itself', inked('<path d="M-50 -49V50H50V-50H-49"/>'), 1],
  ['a filled disc under spokes', `<circle r="60" fill="red"/>${inked('<path d="M0 -60V0L52 30M0 0L-52 30"/>')}`, 3],
  ['a filled disc over spokes', `${inked('<path d="M-60 0H60"/>')}<circle r="60" fill="red"/>`, 1],
  [
    'a disc under a wire that is a filled shape',
    '<circle r="60" fill="red"/><rect x="-61" width="122" height=".5"/>',
    2,
  ],
  ['a coloring page', '<path fill-rule="evenodd" d="M-60 -40H60V40H-60ZM-58 -38H-1V38H-58ZM1 -38H58V38H1Z"/>', 2],
])('%s make areas that meet', (_, content, areas) => {
  const board = unwrap(importDrawing(content));
  expect([board.areas.length, [...findLayoutFaults(board)]]).toEqual([areas, []]);
});

test('a closed line hides nothing that it runs around, and a shape’s own border makes no second area', () => {
  const eye = '<circle id="Eye" r="9" fill="red"/>';
  const { areas } = unwrap(importDrawing(eye + inked('<circle r="8.5"/><circle id="Head" r="60"/>')));
  expect(areas.map(({ name, color }) => [name, color])).toEqual([
    ['Head', '#ffffff'],
    ['Eye', '#ff0000'],
  ]);
});

test('narrow rings that fill a target keep their colors', () => {
  const colors = Array.from({ length: 12 }, (_, at) => (at % 2 ? '#000000' : '#ff0000'));
  const rings = colors.map((color, at) => `<circle r="${6 * at + 3}" stroke="${color}"/>`);
  expect(unwrap(importDrawing(inked(rings.join(''), 6))).areas.map(({ color }) => color)).toEqual(colors);
});

test('a line of no length is a dot if its ends are round, and otherwise nothing', () => {
  const { areas } = onGround(inked('<path d="M0 0h0z" stroke-linecap="round"/><path d="M40 0h0z"/>', 10));
  expect(areas.map(({ color }) => color)).toEqual(['#d2b48c', '#000000']);
});

test('a bold line that parts nothing is an area itself', () => {
  const board = onGround(inked('<path d="M-40 20Q0 60 40 20"/>', 4));
  expect([board.areas.length, drawnAt(board, { x: 0, y: 40 }).color]).toEqual([2, '#000000']);
});

test.each([
  ['a wide stroke', '<circle r="50" fill="none" stroke="red" stroke-width="30"/>'],
  [
    'a shape with a border',
    '<path fill-rule="evenodd" fill="red" stroke="black" d="M-60 -60H60V60H-60ZM-9 -9H9V9H-9Z"/>',
  ],
])('the hole in %s stays bare', (_, content) => {
  const board = unwrap(importDrawing(content));
  expect([board.areas.length, drawnAt(board, { x: 0, y: 0 })]).toEqual([1, undefined]);
});

test('a shape is kept whole if its hatching would make too many areas', () => {
  const hatching = Array.from({ length: 29 }, (_, at) => `M${6 * at - 84} -90v180M-90 ${6 * at - 84}h180`);
  expect(onGround(inked(`<path d="${hatching.join('')}"/>`, 0.3)).areas.at(-1).color).toBe('#d2b48c');
});
