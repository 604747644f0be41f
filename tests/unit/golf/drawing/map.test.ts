import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centered } from '../../../../lib/core/drawing/shapes';
import { toSvg } from '../../../../lib/core/drawing/svg';
import { inBox, inset, plus } from '../../../../lib/core/geometry/plane';
import { MARKER_SIZE } from '../../../../lib/golf/course/markers';
import { drawMap } from '../../../../lib/golf/drawing/map';
import { layOutMap } from '../../../../lib/golf/drawing/map-layout';
import { drawMarker } from '../../../../lib/golf/drawing/marker';
import { MAP_PALETTES } from '../../../../lib/golf/drawing/palette';
import { drawPieces } from '../../../../lib/golf/drawing/pieces';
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
      const corners = [...markers.values()].flatMap((center) =>
        [-0.5, 0.5].map((half) => plus(center, { x: half * MARKER_SIZE.width, y: half * MARKER_SIZE.height })),
      );
      expect(corners.map((corner) => inBox(inset(box, -1e-9), corner))).toEqual([true, true, true, true]);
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
    const { shapes } = drawMarker({ x: 0, y: 0 }, { number: 1, par: 3, parWord: 'PAR', wind: 2 }, palette, 1);
    expect(shapes.filter(({ fill, opacity = 1 }) => fill && opacity > 0.6)).toEqual([]);
  }
});
