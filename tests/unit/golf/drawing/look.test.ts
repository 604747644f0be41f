import { expect, test } from 'vitest';
import { grayOf } from '../../../../lib/core/drawing/color';
import { leavesOf } from '../../../../lib/core/drawing/shapes';
import { toSvg } from '../../../../lib/core/drawing/svg';
import { encloses } from '../../../../lib/core/geometry/plane';
import { boxOfBlock } from '../../../../lib/core/hex/positions';
import { PATH_STYLES } from '../../../../lib/golf/course/decorations/decorations';
import { DRAWING_NAMES } from '../../../../lib/golf/course/decorations/drawing-names';
import { boxOfDecoration } from '../../../../lib/golf/course/decorations/lines';
import { wholeLabels } from '../../../../lib/golf/course/decorations/whole-labels';
import { THEMES } from '../../../../lib/golf/course/look';
import { TERRAINS } from '../../../../lib/golf/course/terrain';
import { colorClashes, viewsConfusing } from '../../../../lib/golf/drawing/color-clashes';
import { drawDecorations } from '../../../../lib/golf/drawing/decorations';
import { drawSwatch } from '../../../../lib/golf/drawing/swatches';
import { colorsOf, paletteOf } from '../../../../lib/golf/drawing/themes';
import { pictureUrl } from '../../pictures';
import { plainRows, readWith } from '../../support';

const WHOLE = { col: 0, row: 0, cols: 12, rows: 12 };

test.each(['rough', 'sand', 'trees', 'water'])('each theme has its own symbol for %s, in ink saver too', (terrain) => {
  const swatches = THEMES.map((theme) => toSvg(drawSwatch(terrain, paletteOf({ theme }, 'ink-saver'))));
  expect(new Set(swatches).size).toBe(THEMES.length);
});

test('each theme has its own lettering and colors', () => {
  const palettes = THEMES.map((theme) => paletteOf({ theme }));
  for (const pick of [({ titleFont }) => titleFont, ({ accent }) => accent, ({ terrain }) => terrain.rough.tint])
    expect(new Set(palettes.map(pick)).size).toBe(THEMES.length);
});

test.each(THEMES)('in %s anyone can tell apart the kinds of grass, which have no symbols', (theme) => {
  const { green, fairway, rough } = colorsOf({ theme });
  expect([viewsConfusing(green, fairway), viewsConfusing(fairway, rough), colorClashes({ theme })]).toEqual([
    [],
    [],
    [],
  ]);
});

test.each([
  [{ sand: '#a3d370' }, 'Fairway and sand look alike to everyone.'],
  [{ sand: '#ff88ff' }, 'Fairway and sand look alike in gray.'],
  [{ green: '#4a7a1e', sand: '#a8601e' }, 'red-green color-blind'],
])('%j gets a warning', (colors, words) => {
  expect(colorClashes({ colors }).join(' ')).toContain(words);
});

test('a color that stands apart gets none, and a title color is kept dark enough to read', () => {
  expect(colorClashes({ colors: { water: '#123c8c' } })).toEqual([]);
  const { terrain, accent } = paletteOf({ colors: { water: '#123c8c', title: '#ffff00' } });
  expect(terrain.water.tint).toBe('#123c8c');
  expect(grayOf(accent)).toBeLessThan(0.45);
});

const decorated = (sheet) => readWith(sheet, { pictures: { own: pictureUrl(40, 40) } }).value.sheets[0];

test('every drawing and path has a form in black and white alone', () => {
  const sheet = decorated({
    decorations: DRAWING_NAMES.map((name) => ({ name, hex: 'F6' })),
    paths: PATH_STYLES.map((style) => ({ style, hexes: ['A1', 'F3', 'A1'], color: '#ff0000' })),
    labels: [{ text: 'Inn', hex: 'B2', color: '#ff0000', bend: 40 }],
  });
  const shapes = drawDecorations(sheet, WHOLE, { palette: paletteOf({}, 'ink-saver') });
  const colors = leavesOf(shapes).flatMap(({ fill, stroke, color }) => [fill, stroke, color].filter(Boolean));
  expect(new Set(colors)).toEqual(new Set(['#000000', '#ffffff']));
  expect(toSvg({ width: 12, height: 12, shapes })).not.toContain('NaN');
});

/** Returns the terrains whose tint is laid over a drawing. */
function showingThrough(fields, decoration = { picture: 'own', hex: 'F6', size: 3 }) {
  const [sheet, palette] = [decorated({ ...fields, decorations: [decoration] }), paletteOf({})];
  const veils = leavesOf(drawDecorations(sheet, sheet, { palette })).filter(({ opacity }) => opacity < 1);
  return TERRAINS.filter((terrain) => veils.some(({ fill }) => fill === palette.terrain[terrain].tint));
}

test('a drawing on ground of one kind is left solid', () => {
  expect([showingThrough({}), showingThrough({ terrain: plainRows(12, 'w') })]).toEqual([[], []]);
});

test('other ground under a drawing shows through it', () => {
  const terrain = plainRows(12).with(5, '.....w......');
  expect([showingThrough({ terrain }), showingThrough({ terrain }, { name: 'hotel', hex: 'F6' })]).toEqual([
    ['water'],
    ['water'],
  ]);
});

test('so does all the ground under a picture that covers the sheet', () => {
  expect(showingThrough({ terrain: plainRows(4, 'w') }, { picture: 'own', hex: 'B2', size: 12 })).toEqual(['water']);
});

test.each([
  ['at the edge', { text: 'The Old Harbor Wall', hex: 'A1' }],
  [
    'that is longer than the map',
    { text: 'The Longest Beach on This Whole Coast', hex: 'F6', size: 2, turn: 30, bend: 3 },
  ],
])('a label %s is drawn whole', (_, label) => {
  const sheet = decorated({ labels: [label] });
  const isWhole = (each) => encloses(boxOfBlock(sheet), boxOfDecoration(each));
  expect([...sheet.decorations, ...wholeLabels(sheet.decorations, sheet, 'classic')].map(isWhole)).toEqual([
    false,
    true,
  ]);
});

test('a label on a sheet of one column is small, and not turned inside out', () => {
  const sheet = decorated({ terrain: ['.', '.'], labels: [{ text: 'Inn', hex: 'A1' }] });
  const [label] = wholeLabels(sheet.decorations, sheet, 'classic');
  expect(label.size).toBeGreaterThan(0);
  expect(encloses(boxOfBlock(sheet), boxOfDecoration(label))).toBe(true);
});
