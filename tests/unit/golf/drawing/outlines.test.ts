import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, inPolygon, plus } from '../../../../lib/core/geometry/plane';
import { disc, ring } from '../../../../lib/core/hex/figures';
import { allHexes } from '../../../../lib/core/hex/grid';
import { centerOf, hexUnder } from '../../../../lib/core/hex/positions';
import { tileAt } from '../../../../lib/golf/course/course';
import { TERRAINS, terrainOf } from '../../../../lib/golf/course/terrain';
import { outlineOf, terrainOutlines } from '../../../../lib/golf/drawing/outlines';
import { anyCourse, hex, holds } from '../../support';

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
      const ground = new Map(allHexes(sheet).map((each) => [each, tileAt(sheet, each).wedges]));
      const outlines = terrainOutlines(ground);
      const regions = TERRAINS.map((terrain) => [terrain, polygonsOf(outlines[terrain])]);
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
  const loops = (hexes) => polygonsOf(outlineOf(hexes)).length;
  expect([disc(hex('E5'), 2), ring(hex('E5'), 2), []].map(loops)).toEqual([1, 2, 0]);
});
