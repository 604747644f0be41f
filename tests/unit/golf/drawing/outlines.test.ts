import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, inPolygon, plus, polar } from '../../../../lib/core/geometry/plane';
import { disc, ring } from '../../../../lib/core/hex/figures';
import { contains, growBlock, hexesIn } from '../../../../lib/core/hex/grid';
import { centerOf, hexUnder } from '../../../../lib/core/hex/positions';
import { tileAt } from '../../../../lib/golf/course/course';
import { parseCourse } from '../../../../lib/golf/course/read';
import { TERRAINS, terrainOf } from '../../../../lib/golf/course/terrain';
import { FLOW_REACH, flowingOutline } from '../../../../lib/golf/drawing/flowing-outline';
import { exactOutline, outlineOfHexes, terrainLoops } from '../../../../lib/golf/drawing/outlines';
import { anyCourse, hex, holds, readProjectText } from '../../support';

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

const covers = (polygons, point) => polygons.filter((polygon) => inPolygon(polygon, point)).length % 2 === 1;

/** Offsets from a hex's center, evenly spread over it and clear of its lines of symmetry. */
const SAMPLES = Array.from({ length: 15 * 15 }, (_, index) => ({
  x: ((index % 15) - 7) / 12 + 0.0031,
  y: (Math.floor(index / 15) - 7) / 12 + 0.0047,
})).filter((offset) => hexUnder(plus(centerOf(hex('C3')), offset)) === hex('C3'));

test('outlines cover each hex once, with only its own terrains, and most of it with the standard one', () => {
  holds(
    fc.property(anyCourse(4), ({ sheets: [sheet] }) => {
      const ground = new Map(hexesIn(sheet).map((each) => [each, tileAt(sheet, each).wedges]));
      const loops = terrainLoops(ground);
      const regions = TERRAINS.map((terrain) => [terrain, polygonsOf(exactOutline(loops[terrain], ground))]);
      for (const [each, wedges] of ground) {
        const shown = SAMPLES.map((offset) =>
          regions
            .flatMap(([terrain, polygons]) => (covers(polygons, plus(centerOf(each), offset)) ? terrain : []))
            .join(),
        );
        const share = (terrain) => shown.filter((other) => other === terrain).length / shown.length;
        expect(shown.filter((terrain) => !wedges.includes(terrain))).toEqual([]);
        // Three wedges against three is a tie, which the samples may tip either way.
        expect(share(terrainOf(wedges))).toBeGreaterThan(Math.max(...TERRAINS.map(share)) - 0.1);
      }
    }),
    60,
  );
}, 60_000);

test('a set of hexes has one loop around it, and one for each gap', () => {
  const loops = (hexes) => polygonsOf(outlineOfHexes(hexes)).length;
  expect([disc(hex('E5'), 2), ring(hex('E5'), 2), []].map(loops)).toEqual([1, 2, 0]);
});

const groundOf = (sheet, hexes = hexesIn(sheet)) => new Map(hexes.map((each) => [each, tileAt(sheet, each).wedges]));
const flowOf = (ground, terrain) => polygonsOf(flowingOutline(terrainLoops(ground)[terrain], ground, terrain, 0.03));
const WOODS = parseCourse(readProjectText('tests/fixtures/deep-woods.course.json')).value.sheets[0];
const FLOWING = ['green', 'fairway', 'sand', 'trees', 'water'];

/** The points of a flowing line that lie in a hex with none of its terrain. */
const trespassesOn = (sheet) =>
  FLOWING.flatMap((terrain) =>
    flowOf(groundOf(sheet), terrain)
      .flat()
      .filter((point) =>
        NEARBY.every((offset) => tileAt(sheet, hexUnder(plus(point, offset)))?.wedges.includes(terrain) === false),
      ),
  );

/** Less than half the width of the line itself. */
const NEARBY = [{ x: 0, y: 0 }, ...[0, 60, 120, 180, 240, 300].map((angle) => polar(0.025, angle))];

test('a flowing line never enters a hex that has none of its terrain', () => {
  expect(trespassesOn(WOODS)).toEqual([]);
  holds(
    fc.property(anyCourse(8), ({ sheets: [sheet] }) => {
      expect(trespassesOn(sheet)).toEqual([]);
    }),
    100,
  );
}, 60_000);

test('most of a hex of one terrain lies inside its flowing line', () => {
  const ground = groundOf(WOODS);
  for (const terrain of ['green', 'sand', 'fairway']) {
    const polygons = flowOf(ground, terrain);
    const whole = hexesIn(WOODS).filter((each) => ground.get(each).every((wedge) => wedge === terrain));
    const shares = whole.map(
      (each) => SAMPLES.filter((offset) => covers(polygons, plus(centerOf(each), offset))).length / SAMPLES.length,
    );
    expect(Math.min(...shares), terrain).toBeGreaterThan(0.5);
  }
}, 60_000);

test('a part of a map flows just as the whole map does', () => {
  const part = { col: 8, row: 20, cols: 14, rows: 12 };
  const inPart = (ground) =>
    new Set(
      FLOWING.flatMap((terrain) => flowOf(ground, terrain).flat())
        .filter((point) => contains(part, hexUnder(point)))
        .map(({ x, y }) => `${x.toFixed(4)} ${y.toFixed(4)}`),
    );
  const whole = inPart(groundOf(WOODS));
  expect(whole.size).toBeGreaterThan(500);
  expect(inPart(groundOf(WOODS, hexesIn(growBlock(part, FLOW_REACH, WOODS))))).toEqual(whole);
});
