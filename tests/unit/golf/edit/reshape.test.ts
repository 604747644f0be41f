import { describe, expect, test } from 'vitest';
import { shifting, stretching } from '../../../../lib/core/geometry/moves';
import { gap, minus } from '../../../../lib/core/geometry/plane';
import { disc, line, patchesOf } from '../../../../lib/core/hex/figures';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { colOf, DIRECTIONS, distance, rowOf } from '../../../../lib/core/hex/hex';
import { hexName } from '../../../../lib/core/hex/names';
import { centerOf } from '../../../../lib/core/hex/positions';
import { floodWedges, wedgeOf } from '../../../../lib/core/hex/wedges';
import { blankSheet, terrainAt, tileAt } from '../../../../lib/golf/course/course';
import { pageIndexOf } from '../../../../lib/golf/course/pages';
import { placeFrame } from '../../../../lib/golf/edit/frames';
import { addHole, updateHole } from '../../../../lib/golf/edit/holes';
import { layHole } from '../../../../lib/golf/edit/lay-hole';
import { changedHexes, paintHill, paintTerrain } from '../../../../lib/golf/edit/paint';
import { paintOutline, paintWedges, terrainOfWedge } from '../../../../lib/golf/edit/paint-shapes';
import * as shapes from '../../../../lib/golf/edit/reshape/hole-shape';
import { liftHole, obstacleTo, withFlagMoved } from '../../../../lib/golf/edit/reshape/lift-hole';
import { liftPatch, middleOfPatch, movedPatch, withEdgePulled } from '../../../../lib/golf/edit/reshape/lift-patch';
import { carriedOver } from '../../../../lib/golf/edit/reshape/reshaping';
import { hex } from '../../support';
import { dragged } from './drags';

const BLANK = blankSheet({ cols: 36, rows: 32 });

const at = (name) => centerOf(hex(name));
const way = (from, to) => minus(at(to), at(from));
const terrainsAt = (sheet, names) => names.split(' ').map((name) => terrainAt(sheet, hex(name)));
const all = (sheet, terrain) => hexesIn(sheet).filter((each) => terrainAt(sheet, each) === terrain);
const piecesOf = ({ holes: [{ tees, cup }] }) => [...tees, cup].map(hexName).join(' ');
const withDisc = (sheet, name, radius, terrain) => paintTerrain(sheet, disc(hex(name), radius), terrain);
const withBand = (sheet, from, to, terrain) =>
  paintTerrain(
    sheet,
    line(hex(from), hex(to)).flatMap((each) => disc(each, 1)),
    terrain,
  );
const drawn = (sheet, ...names) => layHole(addHole(sheet), sheet.holes.length, names.map(at));

/** Paints a straight hole by brush, with a bunker beside its fairway, one at its green, and a hill. */
function painted(land = BLANK) {
  const grass = withDisc(withBand(land, 'K27', 'K9', 'fairway'), 'K6', 2, 'green');
  const ground = paintHill(withDisc(withDisc(grass, 'O6', 1, 'sand'), 'I17', 1, 'sand'), [hex('K21')], 0);
  return updateHole(addHole(ground), 0, { tees: [hex('K27')], cup: hex('K6'), marker: hex('E27') });
}

const reshape = (sheet, ...changes) => changes.reduce(dragged, liftHole(sheet, 0));
const moveBy = (from, to) => (shape) => shapes.movedHole(shape, shifting(way(from, to)));
const bendTo = (from, to) => (shape) => shapes.withWaypointMoved(shapes.withBend(shape, 0, at(from)), 1, way(from, to));

describe('a hole', () => {
  test('has a bend where its fairway has one, and none where that is straight', () => {
    expect(liftHole(painted(), 0).shape.line).toHaveLength(2);
    const { line: dogleg } = liftHole(drawn(BLANK, 'E28', 'E10', 'W6'), 0).shape;
    expect(dogleg).toHaveLength(3);
    expect(gap(dogleg[1], at('E10'))).toBeLessThan(3);
  });

  test('has no handles without a cup', () => {
    expect(liftHole(updateHole(painted(), 0, { cup: null }), 0)).toBeNull();
  });

  test('moves with every hex of its grass, bunkers and hills, and with its marker', () => {
    const { sheet } = reshape(painted(), moveBy('K6', 'W8'));
    for (const terrain of ['fairway', 'green', 'sand'])
      expect(all(sheet, terrain).map((each) => [colOf(each) - 12, rowOf(each) - 2])).toEqual(
        all(painted(), terrain).map((each) => [colOf(each), rowOf(each)]),
      );
    expect(hexesIn(sheet).filter((each) => tileAt(sheet, each).hill === 0)).toEqual([hex('W23')]);
    expect([piecesOf(sheet), hexName(sheet.holes[0].marker)]).toEqual(['W29 W8', 'Q29']);
  });

  test('bends in one piece, and takes its bunker along without stretching it', () => {
    const { sheet } = reshape(painted(), bendTo('K17', 'S17'));
    expect(terrainsAt(sheet, 'K17 I17 S17')).toEqual(['rough', 'rough', 'fairway']);
    expect(patchesOf(hexesIn(sheet), (each) => terrainAt(sheet, each) === 'fairway')).toHaveLength(1);
    expect(all(sheet, 'sand').filter((each) => distance(each, hex('Q17')) <= 2)).toHaveLength(7);
    expect(piecesOf(sheet)).toBe('K27 K6');
  });

  test('keeps a small bunker and its tee box whole at any angle', () => {
    const pot = DIRECTIONS.slice(0, 4).map((side) => wedgeOf(hex('V17'), side));
    const sheet = paintWedges(drawn(BLANK, 'S26', 'S8'), pot, 'sand');
    const boxOf = (each) =>
      floodWedges(wedgeOf(each.holes[0].tees[0], 0), (wedge) => terrainOfWedge(each, wedge) === 'fairway').size;
    for (const mirror of [(shape) => shape, shapes.mirroredHole]) {
      for (let degrees = 10; degrees < 360; degrees += 17) {
        const turned = reshape(sheet, (shape) => shapes.turnedHole(mirror(shape), degrees)).sheet;
        expect([all(turned, 'sand').length, boxOf(turned)]).toEqual([1, boxOf(sheet)]);
      }
    }
  });

  test('runs straight again without its bend', () => {
    const straight = reshape(drawn(BLANK, 'E28', 'E10', 'W6'), (shape) => shapes.withoutBend(shape, 1)).sheet;
    expect(terrainsAt(straight, 'E12 N17')).toEqual(['rough', 'fairway']);
  });

  test('turns with the way that its hills roll, and mirrors its bunkers to the other side', () => {
    const turned = reshape(painted(), moveBy('K6', 'S6'), (shape) => shapes.turnedHole(shape, 60)).sheet;
    expect(hexesIn(turned).flatMap((each) => tileAt(turned, each).hill ?? [])).toEqual([1]);
    expect(terrainsAt(reshape(painted(), shapes.mirroredHole).sheet, 'G6 O6 M17')).toEqual(['sand', 'rough', 'sand']);
  });

  test('gets a larger green that is round, and pushes the bunker aside', () => {
    const { sheet } = reshape(painted(), (shape) => shapes.withGreenGrown(shape, { x: 2, y: 2 }));
    const reaches = (test) =>
      hexesIn(sheet)
        .filter(test)
        .map((each) => gap(centerOf(each), at('K6')));
    const [inside, outside] = [true, false].map((isGreen) =>
      reaches((each) => (terrainAt(sheet, each) === 'green') === isGreen),
    );
    expect(Math.min(...outside)).toBeGreaterThan(3.9);
    expect(Math.max(...inside)).toBeLessThan(5);
    expect(all(sheet, 'sand').filter((each) => rowOf(each) < 11).length).toBeGreaterThanOrEqual(7);
  });

  test('gets a wider fairway, but no longer one', () => {
    const { sheet } = reshape(painted(), (shape) => shapes.widenedHole(shape, 2));
    expect(terrainsAt(sheet, 'N23 H23 P23 K30')).toEqual(['fairway', 'fairway', 'rough', 'rough']);
  });

  test('has a flag that moves on the green, and takes the green along beyond it', () => {
    const lifted = liftHole(painted(), 0);
    const flagged = (from, ...names) => dragged(from, () => withFlagMoved(from, way(...names)));
    const near = flagged(lifted, 'K6', 'K4').sheet;
    expect([piecesOf(near), changedHexes(lifted.home, near)]).toEqual(['K27 K4', []]);
    const far = flagged(lifted, 'K6', 'W6');
    expect([piecesOf(far.sheet), ...terrainsAt(far.sheet, 'W5 K6')]).toEqual(['K27 W6', 'green', 'rough']);
    expect(flagged(far, 'W6', 'K6').sheet).toBe(lifted.home);
  });
});

describe('the land', () => {
  test('keeps every hex of a river that a hole is moved along and across', () => {
    const sheet = withBand(painted(), 'A13', 'AJ13', 'water');
    for (const change of [moveBy('K6', 'W8'), bendTo('K17', 'S17'), (shape) => shapes.turnedHole(shape, 25)])
      expect(all(reshape(sheet, change).sheet, 'water')).toEqual(expect.arrayContaining(all(sheet, 'water')));
  });

  test('closes over where a hole was: a wood, a lake, and a shore that stays where it is', () => {
    const bare = (land) => liftHole(painted(land), 0).land;
    for (const terrain of ['trees', 'water'])
      expect(all(bare(paintTerrain(BLANK, hexesIn(BLANK), terrain)), terrain)).toHaveLength(36 * 32);
    const coast = paintTerrain(BLANK, hexesIn({ col: 0, row: 18, cols: 9, rows: 14 }), 'water');
    expect(terrainsAt(bare(coast), 'I24 J24 K24')).toEqual(['water', 'rough', 'rough']);
  });

  test('comes back when a hole has passed over it, even after other edits', () => {
    const sheet = withDisc(painted(), 'U16', 2, 'trees');
    const over = reshape(sheet, moveBy('K6', 'U6'));
    expect(terrainsAt(over.sheet, 'U16')).toEqual(['fairway']);
    const edit = (each) => updateHole(withDisc(each, 'AH30', 1, 'water'), 0, { name: 'Oaks', par: 5 });
    expect(dragged(carriedOver(over, edit(over.sheet)), moveBy('U6', 'K6')).sheet).toEqual(edit(sheet));
    expect(carriedOver(over, withDisc(over.sheet, 'U8', 0, 'sand'))).toBeNull();
  });
});

describe('among others', () => {
  const PAIR = drawn(drawn(BLANK, 'G28', 'G6'), 'AC28', 'AC6');

  test.each([
    ['another hole', moveBy('G6', 'AC6')],
    ['off the sheet', moveBy('G8', 'G1')],
    ['too short', (shape) => shapes.withWaypointMoved(shape, 1, minus(shape.line[0], shape.line[1]))],
    ['out of bounds', moveBy('G6', 'Q6')],
  ])('a hole stops at an obstacle: %s', (obstacle, change) => {
    const lifted = liftHole(withDisc(PAIR, 'Q6', 2, 'out'), 0);
    expect(obstacleTo(lifted, change(lifted.shape))).toBe(obstacle);
  });

  test('a hole goes onto another page with its area, but never onto two', () => {
    const land = placeFrame(drawn(BLANK, 'K28', 'K6'), 1, { col: 36, row: 0, cols: 36, rows: 32 });
    const { sheet } = reshape(land, moveBy('K6', 'AW6'));
    expect([pageIndexOf(sheet, 0), tileAt(sheet, hex('AW17')).area, tileAt(sheet, hex('BA17')).area]).toEqual([
      1, 0, 0,
    ]);
    const lifted = liftHole(land, 0);
    expect(obstacleTo(lifted, shapes.withWaypointMoved(lifted.shape, 1, way('K6', 'AW6')))).toBe('off the pages');
  });
});

describe('a patch', () => {
  const patchAt = (sheet, name) => liftPatch(sheet, wedgeOf(hex(name), 0));
  const SEA = paintTerrain(BLANK, hexesIn({ col: 0, row: 26, cols: 36, rows: 6 }), 'water');

  test('is anything but rough', () => expect(patchAt(BLANK, 'C3')).toBeNull());

  test('leaves no dent in the fairway that it is moved out of', () => {
    const { sheet } = dragged(patchAt(painted(), 'I17'), (shape) => movedPatch(shape, shifting(way('I17', 'Y17'))));
    expect(terrainsAt(sheet, 'J16 J17 H17 Y17')).toEqual(['fairway', 'fairway', 'rough', 'sand']);
  });

  test('grows with its frame', () => {
    const grown = (shape) => movedPatch(shape, stretching(middleOfPatch(shape), 2, 2));
    const { sheet } = dragged(patchAt(withDisc(BLANK, 'Q16', 2, 'water'), 'Q16'), grown);
    expect(all(sheet, 'water').length / 19).toBeCloseTo(4, 0);
  });

  test('that is a sea stays at the sheet’s edge when it moves inland, and a small wood comes loose', () => {
    const moved = (sheet, from, to) =>
      dragged(patchAt(sheet, from), (shape) => movedPatch(shape, shifting(way(from, to)))).sheet;
    expect(all(moved(SEA, 'Q30', 'Q25'), 'water')).toEqual(hexesIn({ col: 0, row: 21, cols: 36, rows: 11 }));
    const wood = withDisc(BLANK, 'A1', 3, 'trees');
    expect(all(moved(wood, 'A1', 'Q16'), 'trees')).toHaveLength(all(wood, 'trees').length);
  });

  test('has an edge that is pulled into a bay, and stays as it is elsewhere', () => {
    const sea = patchAt(SEA, 'Q30');
    const point = sea.shape.loops[0].findIndex((each) => gap(each, at('S27')) < 0.7);
    const { sheet } = dragged(sea, (shape) => withEdgePulled(shape, 0, point, { x: 0, y: -4 }));
    expect(terrainsAt(sheet, 'S24 S21')).toEqual(['water', 'rough']);
    expect(changedHexes(SEA, sheet).filter((each) => distance(each, hex('S27')) > 10)).toEqual([]);
  });

  test('is drawn by its outline, either way round', () => {
    const loop = ['C3', 'M3', 'M12', 'C12'].map(at);
    const sheet = paintOutline(BLANK, loop, 'sand');
    expect(terrainsAt(sheet, 'H8 O8')).toEqual(['sand', 'rough']);
    expect(paintOutline(BLANK, loop.toReversed(), 'sand')).toEqual(sheet);
  });
});
