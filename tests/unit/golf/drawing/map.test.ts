import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centered, leavesOf } from '../../../../lib/core/drawing/shapes';
import { toSvg } from '../../../../lib/core/drawing/svg';
import { encloses, gap, inset } from '../../../../lib/core/geometry/plane';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { centerOf, hexUnder } from '../../../../lib/core/hex/positions';
import { mean } from '../../../../lib/core/numbers';
import { DRAFT_HOLE } from '../../../../lib/golf/course/course';
import { shownGround } from '../../../../lib/golf/drawing/lies';
import { drawMap } from '../../../../lib/golf/drawing/map';
import { layOutMap } from '../../../../lib/golf/drawing/map-layout';
import { drawMarker } from '../../../../lib/golf/drawing/marker';
import { drawOwnership } from '../../../../lib/golf/drawing/ownership';
import { MAP_PALETTES } from '../../../../lib/golf/drawing/palette';
import { drawPieces } from '../../../../lib/golf/drawing/pieces';
import { drawWoods } from '../../../../lib/golf/drawing/woods';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { anyCourse, courseWith, fixtureCourse, holds } from '../../support';

const svgOf = (sheet) =>
  toSvg(drawMap(layOutMap(sheet), { rules: RULEBOOK, palette: MAP_PALETTES.color, firstNumber: 12 }));

test('a map names its columns, rows and holes', () => {
  const texts = [...svgOf(fixtureCourse('pond-corner').sheets[0]).matchAll(/>([^<]+)<\/text>/g)].map(
    ([, text]) => text,
  );
  expect(texts).toEqual(expect.arrayContaining([...'ABCDE12345', '12']));
});

test('any map draws with real numbers, and with its markers inside the picture', () => {
  holds(
    fc.property(anyCourse(), ({ sheets: [sheet] }) => {
      const { box, markers } = layOutMap(sheet);
      expect([...markers.values()].map((marker) => encloses(inset(box, -1e-9), marker.box))).toEqual([true, true]);
      expect(svgOf(sheet)).not.toMatch(/NaN|Infinity|undefined/);
    }),
    30,
  );
});

const MEADOW = Array(20).fill('.'.repeat(20));

const flat = (shape, x = 0, y = 0) =>
  shape.kind === 'group'
    ? shape.shapes.flatMap((inner) => flat(inner, x + (shape.x ?? 0), y + (shape.y ?? 0)))
    : { ...shape, x: x + shape.x, y: y + shape.y };

const labelsOn = (fields, part) =>
  drawPieces(
    courseWith({ terrain: MEADOW, ...fields }).sheets[0],
    { firstNumber: 1, palette: MAP_PALETTES.color },
    undefined,
    part,
  )
    .flatMap((shape) => flat(shape))
    .filter(({ kind }) => kind === 'text');

test('of the tees on one hex, only the one on top is drawn', () => {
  const holes = [['A1', 'B1'], ['B1']].map((tees) => ({ par: 3, tees }));
  expect(
    labelsOn({ holes, range: { tees: ['A1', 'C1'] } })
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['1', '2', 'R']);
});

test('a part of a map has just the pieces near it, where the whole map has them', () => {
  const zones = [
    { points: 7, hexes: ['A1', 'A2', 'A3', 'A4', 'A5', 'A6', 'A7', 'A8', 'A9'] },
    { points: 8, hexes: ['T20'] },
  ];
  const fields = { holes: [{ par: 3, tees: ['D2'] }], range: { tees: ['T1'], zones } };
  expect(labelsOn(fields, { col: 0, row: 0, cols: 3, rows: 3 })).toEqual(
    labelsOn(fields).filter(({ text }) => text === '7' || text === '1'),
  );
});

test('text cannot break out of an SVG', () => {
  const shapes = [centered('<b>&', { x: 0, y: 0 }, 1, '#000000')];
  expect(toSvg({ width: 1, height: 1, shapes }, { title: '<b>' })).not.toContain('<b>');
});

test('a flag carries its hole’s number, and a marker paints over no hex but with its see-through ring', () => {
  expect(labelsOn({ holes: [{ par: 3 }, { par: 3, cup: 'D4' }] }).map(({ text }) => text)).toEqual(['2']);
  for (const palette of Object.values(MAP_PALETTES)) {
    const { shapes } = drawMarker({ x: 0, y: 0 }, { number: 1, hole: DRAFT_HOLE, parWord: 'PAR', wind: 2 }, palette, 1);
    expect(shapes.filter(({ fill, opacity = 1 }) => fill && opacity > 0.6)).toEqual([]);
  }
});

const textsOf = (shapes) => leavesOf(shapes).flatMap(({ text, outline }) => (text && !outline ? text : []));

test.each([
  ['Cove', ['Cove']],
  ['Down to the Beck and Back', ['Down to the', 'Beck and Back']],
  ['Down to the Beck and Back Again by the Mill', ['Down to the', 'Beck and Back…']],
])('the name “%s” stands under its hole’s number and par', (name, lines) => {
  const facts = { number: 7, hole: { ...DRAFT_HOLE, name }, parWord: 'PAR', wind: null };
  expect(textsOf([drawMarker({ x: 0, y: 0 }, facts, MAP_PALETTES.color, 1)])).toEqual(['7', 'PAR', '4', ...lines]);
});

/** Two holes lie side by side, with the line between their areas down the middle. */
function ownershipOn(row, fields = {}) {
  const holes = [
    { par: 3, tees: ['A1'], cup: 'A2', marker: 'C18' },
    { par: 3, tees: ['T1'], cup: 'T2', marker: 'R18' },
  ];
  const areas = Array(20).fill('1'.repeat(10) + '2'.repeat(10));
  const [sheet] = courseWith({ terrain: MEADOW.with(0, row).with(1, row), areas, holes, ...fields }).sheets;
  const shapes = drawOwnership(layOutMap(sheet), { palette: MAP_PALETTES.color, firstNumber: 1 });
  return { dashes: shapes[0].path.length / 2, numbers: textsOf(shapes) };
}

test.each([
  ['nothing where each hole’s grass has its tee', 'ffff.wwwwwwwwww.ffff', { dashes: 0, numbers: [] }],
  ['a number on grass that lies apart', 'ffff........ff..ffff', { dashes: 0, numbers: ['2'] }],
  ['dashes where two holes’ grass touches', 'f'.repeat(20), { dashes: 3, numbers: [] }],
])('a map has %s', (_, row, expected) => {
  expect(ownershipOn(row)).toEqual(expected);
});

test('no dash runs through a label', () => {
  expect(ownershipOn('f'.repeat(20), { labels: [{ text: 'The Strand', hex: 'J1', size: 2 }] }).dashes).toBe(0);
});

test('trees stand off their hexes’ centers, in several sizes, but each on its own hex', () => {
  const [sheet] = courseWith({ terrain: Array(8).fill('t'.repeat(8)) }).sheets;
  const crowns = drawWoods(hexesIn(sheet), shownGround(sheet, sheet).lies, MAP_PALETTES.color).filter(
    ({ stroke }) => stroke,
  );
  const places = crowns.flatMap(({ at }) => at);
  expect(places.map(hexUnder).sort()).toEqual(hexesIn(sheet).sort());
  expect(mean(places.map((at) => gap(at, centerOf(hexUnder(at)))))).toBeGreaterThan(0.15);
  expect(new Set(crowns.map(({ path }) => String(path))).size).toBeGreaterThan(6);
});
