import { expect, test } from 'vitest';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { centerOf } from '../../../../lib/core/hex/positions';
import { tileAt } from '../../../../lib/golf/course/course';
import { placeMarkers } from '../../../../lib/golf/course/markers';
import { terrainOf } from '../../../../lib/golf/course/terrain';
import { addHole } from '../../../../lib/golf/edit/holes';
import { layHole } from '../../../../lib/golf/edit/lay-hole';
import { changedHexes, paintWedge } from '../../../../lib/golf/edit/paint';
import { sameTerrainAround } from '../../../../lib/golf/edit/picking';
import { softenEdges } from '../../../../lib/golf/edit/soften';
import { placeStamp } from '../../../../lib/golf/edit/stamps';
import { hex } from '../../support';
import { ground } from '../support';
import { fieldsOf, hexes, sheetWith } from './sheet-fields';

const OUT = sheetWith({ terrain: ground(15, 15, 'x') });

test('a wedge of out of bounds takes the whole hex', () =>
  expect(fieldsOf(paintWedge(sheetWith({ terrain: ['ff'], mixed: { A1: 'ffsfff' } }), hex('A1'), 3, 'out'))).toEqual({
    terrain: ['xf'],
    holes: [],
  }));

test('a wedge of other ground brings a hex back in bounds, as rough', () =>
  expect(fieldsOf(paintWedge(sheetWith({ terrain: ['xx'] }), hex('A1'), 1, 'sand'))).toMatchObject({
    terrain: ['.x'],
    mixed: { A1: '.s....' },
  }));

test('a stamp takes only the hexes that it mostly covers', () => {
  const stamped = placeStamp(OUT, 'pond', hex('H8'), 0);
  const changed = changedHexes(OUT, stamped).map((each) => terrainOf(tileAt(stamped, each).wedges));
  expect(new Set(changed)).toEqual(new Set(['water']));
});

test('softening leaves the boundary as it is', () => {
  const sheet = sheetWith({ terrain: ground(7, 7, 'x', { f: 'D3 D4 C4 E4 D5' }) });
  expect(softenEdges(sheet, hexesIn(sheet))).toBe(sheet);
});

test('a new hole carries over a road', () => {
  const road = 'A9 B9 C9 D9 E9 F9 G9';
  const sheet = addHole(sheetWith({ terrain: ground(7, 20, '.', { x: road }) }));
  const { terrain } = fieldsOf(layHole(sheet, 0, [hex('D19'), hex('D3')].map(centerOf)));
  expect([terrain[7][3], terrain[8], terrain[9][3]]).toEqual(['f', 'xxxxxxx', 'f']);
});

test('a fill takes a stretch of it', () =>
  expect(sameTerrainAround(sheetWith({ terrain: ['xx.x'] }), hex('A1'))).toEqual(hexes('A1 B1')));

test('a marker stands out of bounds where there is no rough for it', () => {
  const sheet = sheetWith({
    terrain: ground(15, 15, 'x', { f: 'H12', g: 'H4' }),
    holes: [{ par: 3, tees: ['H12'], cup: 'H4' }],
  });
  expect(tileAt(sheet, placeMarkers(sheet)[0]).wedges[0]).toBe('out');
});
