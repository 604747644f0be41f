import { expect, test } from 'vitest';
import { grayOf } from '../../../../lib/core/drawing/color';
import { leavesOf } from '../../../../lib/core/drawing/shapes';
import { toSvg } from '../../../../lib/core/drawing/svg';
import { hexName } from '../../../../lib/core/hex/names';
import { PATH_STYLES } from '../../../../lib/golf/course/decorations/decorations';
import { DRAWING_NAMES } from '../../../../lib/golf/course/decorations/drawing-names';
import { THEMES } from '../../../../lib/golf/course/look';
import { colorClashes, viewsConfusing } from '../../../../lib/golf/drawing/color-clashes';
import { drawDecorations } from '../../../../lib/golf/drawing/decorations';
import { hiddenHexes } from '../../../../lib/golf/drawing/peepholes';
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

function peepholesOn(fields, decoration = { picture: 'own', hex: 'F6', size: 3 }) {
  const sheet = decorated({ ...fields, decorations: [decoration] });
  return hiddenHexes(sheet, sheet.decorations).inDoubt.flat().map(hexName);
}

test('a drawing on ground of one kind needs no peephole', () => {
  expect([peepholesOn({}), peepholesOn({ terrain: plainRows(12, 'w') })]).toEqual([[], []]);
});

test.each([
  ['one hex of water', { terrain: plainRows(12).with(5, '.....w......') }],
  ['a wedge of sand', { mixed: { F6: 's.....' } }],
  ['another hole’s fairway', { terrain: plainRows(12, 'f'), areas: plainRows(12, '1').with(5, '111112111111') }],
])('with %s under it, each hex that it hides has one', (_, fields) => {
  expect(peepholesOn(fields)).toEqual(expect.arrayContaining(['F6', 'F5', 'F7', 'E6', 'G7']));
  expect(peepholesOn(fields, { name: 'hotel', hex: 'F6' })).toContain('F6');
});

test('a picture over all of a sheet has one in every hex', () => {
  const sheet = decorated({ terrain: plainRows(4, 'w'), decorations: [{ picture: 'own', hex: 'B2', size: 12 }] });
  expect(hiddenHexes(sheet, sheet.decorations).inDoubt.flat()).toHaveLength(16);
});
