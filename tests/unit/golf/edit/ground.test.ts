import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gap } from '../../../../lib/core/geometry/plane';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { centerOf } from '../../../../lib/core/hex/positions';
import { blankSheet, courseOf } from '../../../../lib/golf/course/course';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { terrainOf } from '../../../../lib/golf/course/terrain';
import { assignAreas, withMissingAreas } from '../../../../lib/golf/edit/areas';
import { addHole, removeHole, reorderHole } from '../../../../lib/golf/edit/holes';
import { layHole, SHORTEST_HOLE } from '../../../../lib/golf/edit/lay-hole';
import { changedHexes, paintTerrain } from '../../../../lib/golf/edit/paint';
import { hexesOfOwner, sameTerrainAround } from '../../../../lib/golf/edit/picking';
import { paintZone } from '../../../../lib/golf/edit/range';
import { softenEdges } from '../../../../lib/golf/edit/soften';
import { anySheetFields, hex, holds } from '../../support';
import { fieldsOf, hexes, sheetWith } from './sheet-fields';

const holes = [
  { par: 3, tees: ['A1'], cup: 'B1' },
  { par: 4, tees: ['E1'], cup: 'F1' },
];

test('painting shares the rows that it leaves alone, and the sheet if it changes nothing', () => {
  const sheet = sheetWith({ terrain: ['..', 'ff'] });
  const painted = paintTerrain(sheet, hexes('A1 A2 Z9'), 'fairway');
  expect(changedHexes(sheet, painted)).toEqual([hex('A1')]);
  expect(painted.tiles[1]).toBe(sheet.tiles[1]);
  expect(paintTerrain(painted, hexes('A1'), 'fairway')).toBe(painted);
});

test('softening rounds a corner', () => {
  const sheet = sheetWith({ terrain: ['www', 'w.w', '...'] });
  expect(fieldsOf(softenEdges(sheet, hexes('B2'))).mixed).toEqual({ B2: 'ww...w' });
});

test('softening keeps the standard terrain of every hex', () => {
  const standard = (sheet) => sheet.tiles.flat().map(({ wedges }) => terrainOf(wedges));
  holds(
    fc.property(anySheetFields().map(sheetWith), (sheet) => {
      expect(standard(softenEdges(sheet, hexesIn(sheet)))).toEqual(standard(sheet));
    }),
  );
});

test('a hole drawn anywhere on an empty sheet has no design problem', () => {
  const blank = addHole(blankSheet({ cols: 20, rows: 20 }));
  const place = fc.constantFrom(...hexesIn(blank)).map(centerOf);
  holds(
    fc.property(place, place, (tee, cup) => {
      fc.pre(gap(tee, cup) >= SHORTEST_HOLE);
      expect(findDesignProblems(courseOf('Drawn', [layHole(blank, 0, [tee, cup])]))).toEqual([]);
    }),
    40,
  );
});

test('automatic areas follow the short grass, then share out the rest', () => {
  expect(fieldsOf(assignAreas(sheetWith({ terrain: ['fg..fg.f'], holes }))).areas).toEqual(['11122222']);
});

test.each([
  ['two holes without areas get theirs', { holes }, ['11122222']],
  ['a painted area stays as it is', { holes, areas: ['1.......'] }, ['1..22222']],
  ['a new hole takes its share of a sheet that one hole had', { holes, areas: ['11111111'] }, ['11122222']],
  [
    'a hole and a range get theirs',
    { holes: [holes[0]], range: { tees: ['E1'], zones: [{ points: 1, hexes: ['F1'] }] } },
    ['111rrrrr'],
  ],
  ['a hole alone needs none', { holes: [holes[0]] }, undefined],
  ['an unfinished hole has to wait', { holes: [holes[0], { par: 3, tees: ['E1'] }] }, undefined],
])('%s', (_what, fields, areas) => {
  expect(fieldsOf(withMissingAreas(sheetWith({ terrain: ['fg..fg.f'], ...fields }))).areas).toEqual(areas);
});

test('areas follow their holes when those are reordered or removed', () => {
  const sheet = sheetWith({ terrain: ['fg..fg'], areas: ['11r.22'], holes });
  expect(fieldsOf(reorderHole(sheet, 0, 1))).toMatchObject({ areas: ['22r.11'], holes: holes.toReversed() });
  expect(fieldsOf(removeHole(sheet, 0))).toMatchObject({ areas: ['..r.11'], holes: [holes[1]] });
});

test('regions are picked by terrain, or by hole even without areas', () => {
  const sheet = sheetWith({ terrain: ['fgf.fg'], holes });
  expect(sameTerrainAround(sheet, hex('A1'))).toEqual(hexes('A1'));
  expect(hexesOfOwner(sheet, 0)).toEqual(hexes('A1 B1 C1'));
});

test('a hex belongs to one zone at most', () => {
  const zones = [
    { points: 1, hexes: ['A1', 'B1'] },
    { points: 2, hexes: [] },
  ];
  const painted = paintZone(sheetWith({ terrain: ['...'], range: { zones } }), hexes('B1 C1 D1'), 1);
  expect(fieldsOf(painted).range.zones).toMatchObject([{ hexes: ['A1'] }, { hexes: ['B1', 'C1'] }]);
});
