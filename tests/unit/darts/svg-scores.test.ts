import { expect, test } from 'vitest';
import { unwrap } from '../../../lib/core/file/problem';
import { polar } from '../../../lib/core/geometry/plane';
import { readProjectFile } from '../support';
import { drawnAt, GROUND, importDrawing, importFile, notesOf, onGround, wedge, withOutlinedText } from './drawings';

const scoresOf = ({ areas }) => areas.map(({ score }) => score);

test.each([
  ['numbers-in-nested-tspans', [7, 12]],
  ['numbers-on-rim', [0, 20, 6, 3, 11]],
])('%s scores %j', (name, scores) => {
  expect(scoresOf(unwrap(importFile(readProjectFile(`tests/fixtures/drawings/${name}.svg`))))).toEqual(scores);
});

test('an area without a number scores the more, the smaller it is', () => {
  expect(scoresOf(onGround('<circle cx="-40" r="25"/><circle r="6"/>'))).toEqual([1, 3, 6]);
});

test.each([
  '<text x="50" y="4" text-anchor="middle">25</text>',
  '<text x="59" y="4" text-anchor="end">25</text>',
  '<text x="50" y="-8" text-anchor="middle" font-size="14"><tspan dominant-baseline="hanging">25</tspan></text>',
  '<text transform="rotate(90)" x="-9" y="-46">25</text>',
  '<text style="font: bold 6px Arial; transform: translate(41px, 2px)">25 pts</text>',
  '<text y="4"><tspan x="41">2</tspan><tspan x="49">5</tspan></text>',
  '<text font-size="5" text-anchor="middle"><tspan x="50" y="-2">Duck</tspan><tspan x="50" dy="1.2em">25 points</tspan></text>',
  '<text x="40" y="2" font-size="4">Bonus: 25</text>',
  '<text x="42" y="4" font-size="8">２５</text>',
  '<defs><text id="n" x="-9" y="4">25</text></defs><use href="#n" x="50"/>',
  '<path id="p" d="M0 4H90" fill="none"/><text><textPath href="#p" startOffset="41">25</textPath></text>',
  '<text x="41" y="4" stroke="white" fill="none">25</text><text x="41" y="4">25</text>',
])('%s is the score of the small circle that it stands in', (text) => {
  const read = importDrawing(`${GROUND}<circle cx="50" r="8" fill="red"/>${text}`);
  expect(scoresOf(read.value)).toEqual([1, 25]);
  expect(notesOf(read)).not.toContain('found no area');
});

test('one text can hold the numbers of several areas, and a shape that shows in two places can have two scores', () => {
  const board = onGround('<rect x="-9" y="-90" width="18" height="180"/><text x="-50 -4 50" y="0">789</text>');
  expect([-50, 0, 50].map((x) => drawnAt(board, { x, y: 50 }).score)).toEqual([7, 8, 9]);
});

test('every number that is no area’s score is named', () => {
  const read =
    importDrawing(`<circle r="60" fill="red"/><text>4</text><text y="30">5</text><text x="70" y="90">17</text>
    <text y="-30">-2</text><text x="-50">2.5</text><text x="-90" y="-80" font-size="5">The board of class 3 in room 12</text>`);
  expect(scoresOf(read.value)).toEqual([4]);
  expect(notesOf(read)).toContain('The numbers 5, 17, -2 and 2.5 found no area');
});

const SECTORS = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5];

const around = (write) => SECTORS.map((number, index) => write(18 * index, index, number)).join('');
const disc = (radius, fill) => `<circle r="${radius}" fill="${fill}"/>`;
const oddWedges = (radius, fill) => around((at, index) => (index % 2 ? wedge(radius, at - 9, at + 9, fill) : ''));
const rimNumbers = around(
  (at, _, number) =>
    `<text y="-82" font-size="11" text-anchor="middle" fill="gray" transform="rotate(${at})">${number}</text>`,
);
const spokes = around(
  (at) => `<line y1="-7" y2="-75" stroke="silver" stroke-width=".4" transform="rotate(${at + 9})"/>`,
);
const ring = (radius, look) => `<circle r="${radius}" fill="none" ${look}/>`;
const dashedRing = (radius, color, turn) =>
  ring(radius, `stroke="${color}" stroke-width="4" pathLength="20" stroke-dasharray="1" transform="rotate(${turn})"`);
const bulls = disc(7, 'green') + disc(3, 'red');

const DARTBOARDS = {
  'wedges over discs': [
    disc(99, 'black') + disc(75, 'red') + disc(71, 'black') + disc(47, 'red') + disc(43, 'black'),
    oddWedges(75, 'green') + oddWedges(71, 'ivory') + oddWedges(47, 'green') + oddWedges(43, 'ivory') + bulls,
  ],
  'wires over strokes': [
    disc(99, 'black') + disc(75, 'ivory'),
    [73, 45].map((radius) => ring(radius, 'stroke="red" stroke-width="4"')).join('') + spokes + bulls,
  ],
  'dashed rings over wedges': [
    disc(99, 'gray') + around((at, index) => wedge(75, at - 9, at + 9, index % 2 ? 'ivory' : 'black')),
    [73, 45].map((radius) => dashedRing(radius, 'red', -9) + dashedRing(radius, 'green', 9)).join('') + bulls,
  ],
  'lines alone': [99, 75, 71, 47, 43, 7, 3]
    .map((radius) => ring(radius, 'stroke="black" stroke-width=".4"'))
    .concat(spokes),
};

test.each(Object.keys(DARTBOARDS))('a real dartboard of %s scores as one', (kind) => {
  const read = importDrawing(DARTBOARDS[kind].join('') + rimNumbers);
  const scoreAt = (radius, degrees) => drawnAt(read.value, polar(radius, degrees)).score;
  expect(SECTORS.map((_, index) => [90, 73, 60, 45, 25, 5, 1].map((radius) => scoreAt(radius, 18 * index)))).toEqual(
    SECTORS.map((number) => [0, 2 * number, number, 3 * number, number, 25, 50]),
  );
  expect(notesOf(read)).toMatch(/^The drawing is scored like a real dartboard[^.]*\.$/);
});

test('the strip of the rim beyond the numbers’ wire scores 0 too', () => {
  const wire = '<circle r="95" fill="none" stroke="silver" stroke-width=".5"/>';
  const board = unwrap(importDrawing(Object.values(DARTBOARDS)[0].join('') + wire + rimNumbers));
  expect(drawnAt(board, polar(97, 0)).score).toBe(0);
});

test('a hole between thick rings is an area if a number stands in it, and "x2" is no score', () => {
  const ring = '<circle r="80" fill="none" stroke="red" stroke-width="20"/>';
  const read = importDrawing(`${ring}${disc(20, 'red')}<text y="-40">7</text><text x="-8" y="5">x2</text>`);
  expect(drawnAt(read.value, polar(45, 90))).toMatchObject({ score: 7, color: '#ffffff' });
  expect(notesOf(read)).toContain('The number x2 found no area');
});

test('numbers on the paper around a wheel go to its sectors', () => {
  const sectors = [0, 1, 2, 3, 4, 5].map((index) => {
    const { x, y } = polar(85, 60 * index + 30);
    return `${wedge(70, 60 * index, 60 * index + 60, 'gold')}<text x="${x}" y="${y}">${index + 4}</text>`;
  });
  expect(scoresOf(unwrap(importDrawing(sectors.join(''))))).toEqual([4, 5, 6, 7, 8, 9]);
});

const TARGET = disc(99, 'gold') + disc(30, 'red');

test.each(['NotoSans-Regular', 'NotoSans-Bold', 'Alegreya-ExtraBold', 'AlfaSlabOne-Regular'])(
  'no digit or word in the outlines of %s becomes an area',
  (font) => {
    const texts = [...'0123456789', '100', 'Bonus'].map((text) => `<text y="-50" font-size="20">${text}</text>`);
    for (const text of [...texts, rimNumbers]) {
      const read = importFile(withOutlinedText(TARGET + text, font));
      expect(read.value.areas, text).toHaveLength(2);
      expect(notesOf(read)).toContain('type those scores');
    }
  },
);

test('letters are areas where they are the whole drawing, but not in a ring of lines', () => {
  const areasOf = (content) => unwrap(importFile(withOutlinedText(content, 'NotoSans-Bold'))).areas;
  const name = '<text x="-60" font-size="20">Bonus Round</text>';
  expect(areasOf(name).length).toBeGreaterThan(0);
  expect(areasOf(`<circle r="95" fill="none" stroke="black"/>${name}`)).toHaveLength(1);
});

test('an outlined digit that runs over the edge of its area is no area either', () => {
  const texts = '<text y="-50">3</text><text y="35">5</text>';
  expect(unwrap(importFile(withOutlinedText(TARGET + texts, 'NotoSans-Bold'))).areas).toHaveLength(2);
});

test.each([
  ['a star', 'M0 -70L4 -57H18L7 -49L11 -36L0 -44L-11 -36L-7 -49L-18 -57H-4Z'],
  ['a bar', 'M0 -70h5v30h-5z'],
  ['a smile', 'M-20 50Q0 70 20 50v5Q0 75 -20 55Z'],
  ['a cross', 'M-3 -75h6v12h12v6h-12v12h-6v-12h-12v-6h12z'],
])('%s is not taken for a digit', (_, data) => {
  expect(unwrap(importDrawing(`${TARGET}<path d="${data}"/>`)).areas).toHaveLength(3);
});

test('outlines that are named after their number give that score', () => {
  const read = importDrawing(`${TARGET}<path aria-label="7" d="M-5 -8h10v2l-5.5 12.5h-3l5.5 -12h-7z"/>`);
  expect(scoresOf(read.value)).toEqual([1, 7]);
  expect(notesOf(read)).not.toContain('type those scores');
});
