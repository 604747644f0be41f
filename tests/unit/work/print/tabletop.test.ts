import { createCanvas, loadImage } from '@napi-rs/canvas';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { toSvg } from '../../../../lib/core/drawing/svg';
import { boardImage } from '../../../../lib/darts/print/board-image';
import { mapImage } from '../../../../lib/golf/print/map-image';
import { tabletopMap, tabletopSettings, tabletopSize } from '../../../../lib/golf/print/tabletop';
import { courseWith, plainRows } from '../../support';
import { CLASSIC, designIn, FONTS } from './printing';

const LOOK = { style: 'color', mixed: 'drawn', sheetIndex: 0 };

/** Lone hexes of green, by column and row. */
const SPOTS = [
  [1, 1],
  [7, 2],
  [2, 5],
  [8, 8],
];
const COURSE = courseWith({
  terrain: plainRows(10).map((text, row) =>
    [...text].map((code, col) => (SPOTS.some(([x, y]) => x === col && y === row) ? 'g' : code)).join(''),
  ),
});

/** The middle of the green that lies around each point, in pixels. */
async function middlesNear(picture, points) {
  const image = await loadImage(Buffer.from(toSvg(picture, { unit: 'px' })));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return points.map(({ x, y }) => {
    const [left, top] = [Math.round(x) - 70, Math.round(y) - 70];
    const { data } = context.getImageData(left, top, 140, 140);
    const green = [...Array(140 * 140).keys()].filter((at) => data[4 * at] < 110 && data[4 * at + 1] > 170);
    const mean = (pick) => green.reduce((total, at) => total + pick(at) + 0.5, 0) / green.length;
    return { x: left + mean((at) => at % 140), y: top + mean((at) => Math.floor(at / 140)) };
  });
}

test.each([
  [false, 0, 0],
  [true, 2, 1],
])('with margins %s, hexes lie on the grids of both tabletops', async (hasMargins, cols, rows) => {
  const picture = tabletopMap(COURSE, { ...LOOK, hasMargins, hasGrid: false });
  const settings = tabletopSettings(tabletopSize(COURSE.sheets[0], hasMargins));
  const [size, width, height] = /size (\d+), scene (\d+) × (\d+)/.exec(settings.Foundry).slice(1).map(Number);
  const [across, down] = /to (\d+) × (\d+) pixels/.exec(settings.Roll20).slice(1).map(Number);
  expect([picture.width, picture.height]).toEqual([width, height]);
  const cells = SPOTS.map(([col, row]) => ({ col: col + cols, row: row + rows + (col % 2) / 2 }));
  const foundry = cells.map(({ col, row }) => ({
    x: ((0.75 * col + 0.5) * size * 2) / Math.sqrt(3),
    y: (row + 0.5) * size,
  }));
  const roll20 = cells.map(({ col, row }) => ({ x: 46.485 + 69.585 * col, y: 39.844 + 79.689 * row }));
  const near = (points) => points.map(({ x, y }) => ({ x: expect.closeTo(x, -0.5), y: expect.closeTo(y, -0.5) }));
  const found = await middlesNear(picture, foundry);
  expect(found).toEqual(near(foundry));
  expect(found.map(({ x, y }) => ({ x: (x * across) / width, y: (y * down) / height }))).toEqual(near(roll20));
});

test('a page that starts on an odd column lies on the same grid', async () => {
  const course = {
    ...COURSE,
    sheets: [{ ...COURSE.sheets[0], pages: [{ name: '', col: 5, row: 1, cols: 5, rows: 9 }] }],
  };
  const picture = tabletopMap(course, { ...LOOK, pageIndex: 0, hasMargins: false, hasGrid: false });
  // H3 is in the picture's fourth column, as a blank one comes first.
  const expected = { x: ((0.75 * 3 + 0.5) * 200) / Math.sqrt(3), y: 200 };
  expect(await middlesNear(picture, [expected])).toEqual([
    { x: expect.closeTo(expected.x, -0.5), y: expect.closeTo(200, -0.5) },
  ]);
});

test('the largest sheet fits a tablet’s canvas, with hexes of whole pixels', () => {
  const { hexPx, width, height } = tabletopSize(courseWith({ terrain: plainRows(128) }).sheets[0], true);
  expect([hexPx, Number.isInteger(height)]).toEqual([32, true]);
  expect(width * height).toBeLessThan(4096 ** 2);
});

function topLayersOf(svg) {
  const parser = new SaxesParser({ xmlns: true });
  const names = [];
  let depth = 0;
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth === 2 && name === 'g') names.push(attributes['inkscape:label']?.value);
  });
  parser.on('closetag', () => depth--);
  parser.write(svg).close();
  return names;
}

test('an SVG is named layers from top to bottom, and has the font of its labels', () => {
  const svgOf = (design, options) => toSvg(mapImage(design, { ...LOOK, ...options }), { unit: 'mm', fonts: FONTS });
  const harbor = designIn('courses/gull-harbor.course.json');
  const ground = ['Paper', 'Terrain', 'Trees', 'Grid', 'Hills'];
  expect(topLayersOf(svgOf(harbor))).toEqual([
    ...ground,
    'Paths',
    'Decorations',
    'Labels',
    'Areas',
    'Edge',
    'Pages',
    'Coordinates',
    'Tees and cups',
    'Markers',
    'Credit',
  ]);
  expect(topLayersOf(svgOf(harbor, { hasGrid: false }))).not.toContain('Grid');
  expect(topLayersOf(toSvg(boardImage(CLASSIC, 'color'), { unit: 'mm' }))).toEqual([
    'Paper',
    'Colors',
    'Lines',
    'Scores',
  ]);
  expect(svgOf(harbor).match(/(?<=@font-face\{font-family:)"\w+"/g)).toEqual(['"Cinzel"']);
});

test('a source is named on a picture without margins too', () => {
  expect(toSvg(tabletopMap({ ...COURSE, credit: '© Mappers' }, { ...LOOK, hasMargins: false }))).toContain('© Mappers');
});
