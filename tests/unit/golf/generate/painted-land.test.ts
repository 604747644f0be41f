import { describe, expect, test } from 'vitest';
import { disc, line } from '../../../../lib/core/hex/figures';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { centerOf } from '../../../../lib/core/hex/positions';
import { blankSheet, courseOf, hasShortGrass, terrainAt, tileAt } from '../../../../lib/golf/course/course';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { pageOfOwner } from '../../../../lib/golf/course/pages';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { addHole, updateHole } from '../../../../lib/golf/edit/holes';
import { layHole } from '../../../../lib/golf/edit/lay-hole';
import { paintTerrain } from '../../../../lib/golf/edit/paint';
import { rerollHole } from '../../../../lib/golf/generate/generate';
import { hex } from '../../support';
import { expectSound, expectWorthPlaying, generate } from './support';

const into = (sheet, request) => generate({ ...request, into: { course: courseOf('Mine', [sheet]), sheetIndex: 0 } });

const LAND = [
  ['trees', disc(hex('AT14'), 7)],
  ['water', line(hex('A30'), hex('BH22')).flatMap((each) => disc(each, 1))],
  ['out', disc(hex('F46'), 5)],
].reduce((sheet, [terrain, hexes]) => paintTerrain(sheet, hexes, terrain), addHole(blankSheet({ cols: 60, rows: 52 })));

describe('holes in painted land', () => {
  const generated = into(LAND, { holes: 3 });
  const { course } = generated;
  const [sheet] = course.sheets;

  test('take the place of an empty draft, and meet the standard', () => {
    expect([course.name, sheet.holes.length]).toEqual(['Mine', 3]);
    expectSound(course);
    expectWorthPlaying(generated);
    expect(parseCourse(writeCourse(course)).value).toEqual(course);
  });

  test('leave its water and its boundary, and add no scenery', () => {
    const kept = hexesIn(LAND).filter((each) => ['water', 'out'].includes(terrainAt(LAND, each)));
    expect(kept.map((each) => tileAt(sheet, each).wedges)).toEqual(kept.map((each) => tileAt(LAND, each).wedges));
    expect(sheet.decorations).toBeUndefined();
  });
});

test('a hole that is there keeps its grass, its name and its page, and cannot be rerolled', () => {
  const before = updateHole(layHole(LAND, 0, ['H6', 'AB6'].map(hex).map(centerOf)), 0, { name: 'Mine too' });
  const generated = into(before, { holes: 1 });
  const [after] = generated.course.sheets;
  const grass = hexesIn(before).filter((each) => hasShortGrass(before, each));
  expect(grass.map((each) => tileAt(after, each))).toEqual(grass.map((each) => tileAt(before, each)));
  expect(after.holes[0]).toMatchObject(before.holes[0]);
  expect(pageOfOwner(after, 0)).toMatchObject({ cols: 60, rows: 52 });
  expect(findDesignProblems(generated.course)).toEqual([]);
  expect(() => rerollHole(generated, 1)).toThrow('Hole 1 was there before');
  expect(rerollHole(generated, 2).course.sheets[0].holes[1].name).not.toBe(after.holes[1].name);
});

test('a sheet that fits the paper stays one page', () => {
  expect(into(blankSheet({ cols: 36, rows: 36 }), { holes: 2 }).course.sheets[0].pages).toBeUndefined();
});

test.each([
  [{ holes: 2 }, 'This sheet has no room for 2 more holes. Ask for fewer holes'],
  [{ holes: 19 }, 'This sheet can take 18 more holes at most.'],
])('a small sheet refuses %o', (request, message) => {
  expect(() => into(blankSheet({ cols: 14, rows: 14 }), request)).toThrow(message);
});

test('a draft that has a name stays', () => {
  const named = updateHole(addHole(blankSheet({ cols: 36, rows: 36 })), 0, { name: 'Later' });
  expect(into(named, { holes: 1 }).course.sheets[0].holes).toMatchObject([{ name: 'Later', cup: null }, { par: 4 }]);
});
