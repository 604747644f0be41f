/** Holes whose character is plain. */
import { disc, line } from '../../../../lib/core/hex/figures';
import { blankSheet, courseOf, DRAFT_HOLE } from '../../../../lib/golf/course/course';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { paintTerrain } from '../../../../lib/golf/edit/paint';
import { hex } from '../../support';

/** The hexes within `radius` of a line through the named ones. */
function band(names, radius) {
  const knots = names.split(' ').map(hex);
  return knots.flatMap((knot, at) => line(knots[Math.max(0, at - 1)], knot)).flatMap((each) => disc(each, radius));
}

export function holeWith(par, tee, cup, strokes, size = { cols: 28, rows: 36 }) {
  const painted = [...strokes, ['green', cup, 2]].reduce(
    (sheet, [terrain, names, radius]) => paintTerrain(sheet, band(names, radius), terrain),
    blankSheet(size),
  );
  return holesOf(courseOf('', [{ ...painted, holes: [{ ...DRAFT_HOLE, par, tees: [hex(tee)], cup: hex(cup) }] }]))[0];
}

export const HOLES = {
  lawn: holeWith(4, 'N30', 'N9', [['fairway', 'N27 N11', 3]]),
  shortLawn: holeWith(3, 'N18', 'N10', [['fairway', 'N17 N11', 2]]),
  cape: holeWith(4, 'K30', 'V16', [
    ['fairway', 'H28 H22 L20 R21 U17', 2],
    ['water', 'L26 Q26 Z28', 2],
  ]),
  idleCape: holeWith(4, 'H30', 'H9', [
    ['water', 'W20 AA20', 4],
    ['fairway', 'H27 H11', 2],
  ]),
  island: holeWith(4, 'N22', 'N11', [
    ['water', 'N11', 6],
    ['fairway', 'N11', 3],
  ]),
  dogleg: holeWith(4, 'K30', 'V16', [
    ['fairway', 'H28 H22 L20 R21 U17', 2],
    ['trees', 'L26 Q26 Z28', 2],
  ]),
  cove: holeWith(3, 'N22', 'N13', [
    ['water', 'N18 Q18 AB18', 2],
    ['water', 'AB1 AB36', 4],
  ]),
  narrow: holeWith(4, 'E30', 'E9', [['fairway', 'E27 E11', 2]], { cols: 9, rows: 36 }),
  split: holeWith(5, 'N32', 'N7', [
    ['trees', 'M22 M16', 1],
    ['water', 'T21 T15', 1],
    ['fairway', 'M28 H23 H14 L9', 2],
    ['fairway', 'P24 P12', 1],
  ]),
};
