import fc from 'fast-check';
import { expect, test } from 'vitest';
import { common } from '../../../../lib/core/geometry/clipping';
import { gapToLine } from '../../../../lib/core/geometry/lines';
import { inLoops, sizeOf } from '../../../../lib/core/geometry/loops';
import { between, gap, plus, polar } from '../../../../lib/core/geometry/plane';
import { disc, ring } from '../../../../lib/core/hex/figures';
import { contains, growBlock, hexesIn } from '../../../../lib/core/hex/grid';
import { CORNERS, centerOf, hexUnder } from '../../../../lib/core/hex/positions';
import { sum } from '../../../../lib/core/numbers';
import { tileAt } from '../../../../lib/golf/course/course';
import { parseCourse } from '../../../../lib/golf/course/read';
import { DIFFICULTIES, terrainOf } from '../../../../lib/golf/course/terrain';
import { shownGround } from '../../../../lib/golf/drawing/lies';
import { outlineOfHexes } from '../../../../lib/golf/drawing/outlines';
import { LINE_REACH } from '../../../../lib/golf/drawing/regions/regions';
import { anyCourse, courseWith, hex, holds, readProjectText } from '../../support';

const CURVE_SHARES = [0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1];

const onCurve = (points, share) =>
  points.length === 1
    ? points[0]
    : onCurve(
        points.slice(1).map((point, index) => between(points[index], point, share)),
        share,
      );

function polygonsOf(path) {
  const polygons = [];
  for (const [verb, ...numbers] of path) {
    const points = numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] } : []));
    if (verb === 'M') polygons.push([]);
    const polygon = polygons.at(-1);
    polygon.push(...(verb === 'C' ? CURVE_SHARES.map((share) => onCurve([polygon.at(-1), ...points], share)) : points));
  }
  return polygons;
}

function shareOf(loops, each) {
  const hexagon = [CORNERS.map((corner) => plus(centerOf(each), corner))];
  return sizeOf(common(loops, hexagon)) / sizeOf(hexagon);
}

const AROUND_THE_CENTER = [0, 60, 120, 180, 240, 300].map((degrees) => polar(0.1, degrees));

function expectLiesToShow(sheet, difficulty) {
  const regions = shownGround(sheet, sheet, difficulty).regions.map(({ kind, outline }) => [kind, polygonsOf(outline)]);
  for (const each of hexesIn(sheet)) {
    const lie = terrainOf(tileAt(sheet, each).wedges, difficulty);
    const shownAt = (offset) =>
      regions.flatMap(([kind, loops]) => (inLoops(loops, plus(centerOf(each), offset)) ? kind : []));
    const shares = new Map(regions.map(([kind, loops]) => [kind, shareOf(loops, each)]));
    expect(sum([...shares.values()])).toBeCloseTo(1, 3);
    expect(shares.get(lie)).toBeGreaterThanOrEqual(0.65);
    expect(AROUND_THE_CENTER.flatMap(shownAt)).toEqual(Array(6).fill(lie));
  }
}

/** Pure noise has no long lines, so these maps are discs of terrain, with any wedges here and there. */
const anyPatches = fc
  .tuple(
    fc.array(fc.record({ x: fc.nat(70), y: fc.nat(70), radius: fc.nat(30), code: fc.constantFrom(...'gfstwx.') }), {
      minLength: 2,
      maxLength: 7,
    }),
    fc.dictionary(fc.constantFrom('C3', 'D3', 'D4', 'E4', 'E5', 'F3'), fc.stringMatching(/^[gfstw.]{6}$/)),
  )
  .map(([discs, mixed]) => {
    const codeAt = (x, y) =>
      discs.findLast((each) => gap(each, { x: x * 8.66, y: (y + (x % 2) / 2) * 10 }) < 6 + each.radius)?.code ?? '.';
    const terrain = Array.from({ length: 7 }, (_, y) => Array.from({ length: 8 }, (_, x) => codeAt(x, y)).join(''));
    return courseWith({ terrain, mixed });
  });

test.each([
  ['noise', anyCourse(6)],
  ['patches', anyPatches],
])(
  'on %s, the regions fill each hex once, and its lie covers its center and at least 65 percent',
  (_, courses) => {
    holds(
      fc.property(courses, fc.constantFrom(...DIFFICULTIES), ({ sheets: [sheet] }, difficulty) =>
        expectLiesToShow(sheet, difficulty),
      ),
      100,
    );
  },
  60_000,
);

const borderOf = (terrain, kind) => {
  const [sheet] = courseWith({ terrain }).sheets;
  return polygonsOf(shownGround(sheet, sheet).regions.find((region) => region.kind === kind).border);
};

test('a straight shore has no saw teeth', () => {
  const [shore] = borderOf(
    ['.', '.', 'w', 'w'].map((code) => code.repeat(24)),
    'water',
  );
  const heights = shore.filter(({ x }) => x > 4 && x < 17).map(({ y }) => y);
  expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(0.05);
});

test('a single hex is round', () => {
  const radii = borderOf(['...', '.s.', '...'], 'sand')[0].map((point) => gap(point, centerOf(hex('B2'))));
  expect(Math.max(...radii) - Math.min(...radii)).toBeLessThan(0.02);
});

test('a set of hexes has one loop around it, and one for each gap', () => {
  const loops = (hexes) => polygonsOf(outlineOfHexes(hexes)).length;
  expect([disc(hex('E5'), 2), ring(hex('E5'), 2), []].map(loops)).toEqual([1, 2, 0]);
});

test('a part of a map has its lines where the whole map has them, to a fraction of their width', () => {
  const [woods] = parseCourse(readProjectText('tests/fixtures/deep-woods.course.json')).value.sheets;
  const part = { col: 8, row: 20, cols: 14, rows: 12 };
  const linesOf = (block) => shownGround(woods, block).regions.flatMap(({ border }) => polygonsOf(border));
  const whole = linesOf(woods);
  const gaps = linesOf(growBlock(part, LINE_REACH, woods))
    .flat()
    .filter((point) => contains(part, hexUnder(point)))
    .map((point) => Math.min(...whole.map((line) => gapToLine(line, point))));
  expect(gaps.length).toBeGreaterThan(500);
  expect(Math.max(...gaps)).toBeLessThan(0.01);
});
