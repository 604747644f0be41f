import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../lib/core/dice/random';
import { unwrap } from '../../../../lib/core/file/problem';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { wedgesOfBlock } from '../../../../lib/core/hex/wedges';
import { courseOf, isPlayable, teesAndCupOf, terrainAt, tileAt } from '../../../../lib/golf/course/course';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { pageOfOwner } from '../../../../lib/golf/course/pages';
import { parseCourse } from '../../../../lib/golf/course/read';
import { ownersOfGrass, withMissingAreas } from '../../../../lib/golf/edit/areas';
import { changedHexes, sameGround } from '../../../../lib/golf/edit/paint';
import { terrainOfWedge } from '../../../../lib/golf/edit/paint-shapes';
import { liftHole } from '../../../../lib/golf/edit/reshape/lift-hole';
import { liftPatch } from '../../../../lib/golf/edit/reshape/lift-patch';
import { anyCourse, holds, readProjectText } from '../../support';
import { afterDrags, anyDrag, dragged } from './drags';

const sheetsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.course.json'))
    .flatMap((name) => unwrap(parseCourse(readProjectText(`${folder}/${name}`))).sheets);

const BUNDLED = sheetsIn('courses');
const REAL = [...BUNDLED, ...sheetsIn('tests/fixtures/frozen')].filter(({ holes }) => holes.some(isPlayable));

/** A sheet that somebody has designed or one of random ground, with a seed. */
const anySheet = fc.tuple(
  fc.oneof(
    fc.constantFrom(...REAL),
    anyCourse(14).map(({ sheets }) => sheets[0]),
  ),
  fc.nat(),
);

const forAny = (lift) => (check) =>
  holds(
    fc.property(anySheet, ([sheet, seed]) => {
      const random = seededRandom(seed);
      const lifted = lift(sheet, random);
      fc.pre(lifted !== null);
      check(lifted, random);
    }),
    120,
  );

const forAnyHole = forAny((sheet, random) => liftHole(sheet, random.int(0, sheet.holes.length - 1)));
const forAnyPatch = forAny((sheet, random) => liftPatch(sheet, random.pick(wedgesOfBlock(sheet))));

test('every bundled hole has handles, and its parts make up the very ground that it has', () => {
  for (const sheet of BUNDLED) {
    for (const index of sheet.holes.keys()) {
      const lifted = liftHole(sheet, index);
      const { thing, land, shape } = lifted;
      const again = thing.setDown(lifted, shape);
      expect(changedHexes(sheet, land).length).toBeGreaterThan(5);
      expect([changedHexes(withMissingAreas(sheet), again), again.holes]).toEqual([[], sheet.holes]);
    }
  }
});

describe.each([
  ['a hole', forAnyHole],
  ['a patch', forAnyPatch],
])('%s', (_name, forAnyOne) => {
  test('that is dragged there and back, one drag after the other, leaves the sheet as it was', () => {
    forAnyOne((first, random) => {
      const steps = [];
      let now = first;
      for (let drag = 0; drag < 3; drag++) {
        const [there, back] = anyDrag(now, random);
        const next = dragged(now, there);
        if (next.earlier.length > now.earlier.length) steps.unshift({ back, sheet: now.sheet });
        if (next.earlier.length > now.earlier.length) now = next;
      }
      for (const { back, sheet } of steps) {
        now = dragged(now, back);
        expect([changedHexes(sheet, now.sheet), now.sheet.holes]).toEqual([[], sheet.holes]);
      }
      expect(now.sheet).toBe(first.home);
    });
  });
});

test('a reshaped hole stays playable, with all its tees, on grass and in its own area', () => {
  const faultsOf = (sheet, index) =>
    findDesignProblems(courseOf('Test', [sheet]))
      .filter(({ hole, code }) => hole === index + 1 && code !== 'holes-cross')
      .map(({ code }) => code);
  forAnyHole((first, random) => {
    const { sheet, thing } = afterDrags(first, random, 3);
    const { holeIndex, hole } = thing;
    expect(isPlayable(pageOfOwner(sheet, holeIndex).holes[holeIndex])).toBe(true);
    expect(new Set(teesAndCupOf(sheet.holes[holeIndex])).size).toBe(hole.tees.length + 1);
    expect(faultsOf(first.home, holeIndex)).toEqual(expect.arrayContaining(faultsOf(sheet, holeIndex)));
  });
});

test('a reshaped hole leaves the grass, the tees and the cups of all others as they are', () => {
  forAnyHole((first, random) => {
    const { sheet, home, thing } = afterDrags(first, random, 3);
    const before = sheet === home ? home : withMissingAreas(home);
    const others = [...ownersOfGrass(before)].filter(([, owner]) => owner !== thing.holeIndex);
    expect(others.filter(([hex]) => !sameGround(tileAt(before, hex), tileAt(sheet, hex)))).toEqual([]);
    expect(
      others.filter(
        ([hex]) => tileAt(sheet, hex).area === thing.holeIndex && tileAt(before, hex).area !== thing.holeIndex,
      ),
    ).toEqual([]);
    const piecesOfOthers = ({ holes }) => holes.toSpliced(thing.holeIndex, 1).map(teesAndCupOf);
    expect(piecesOfOthers(sheet)).toEqual(piecesOfOthers(home));
  });
});

test('a reshaped hole leaves out of bounds where it is', () => {
  const outOf = (sheet) => hexesIn(sheet).filter((hex) => terrainAt(sheet, hex) === 'out');
  forAnyHole((first, random) => expect(outOf(afterDrags(first, random, 2).sheet)).toEqual(outOf(first.home)));
});

test('a reshaped hazard takes nothing from a green', () => {
  forAnyPatch((first, random) => {
    const { sheet, home, thing } = afterDrags(first, random, 2);
    const greens =
      thing.terrain === 'green' ? [] : wedgesOfBlock(home).filter((wedge) => terrainOfWedge(home, wedge) === 'green');
    expect(greens.filter((wedge) => terrainOfWedge(sheet, wedge) !== 'green')).toEqual([]);
    expect(sheet.holes.map(teesAndCupOf)).toEqual(home.holes.map(teesAndCupOf));
  });
});
