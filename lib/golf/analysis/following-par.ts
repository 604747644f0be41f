/**
 * A par follows the solver unless the designer has set it. A file need not say so: a par that differed from the solver's
 * before an edit was somebody's choice, and stays.
 */

import { type Course, DRAFT_HOLE, isPlayable, teesAndCupOf } from '../course/course';
import { type CourseHole, holesOf } from '../course/holes-of-course';
import { rulesOf } from '../rules/house-rules';
import { suggestedPar } from './par';

/** A hole as an edit has left it, and as it was before if it was there. */
export interface HoleChange {
  readonly before: CourseHole | undefined;
  readonly after: CourseHole;
}

const haveSamePieces = (a: CourseHole, b: CourseHole): boolean =>
  String(teesAndCupOf(a.hole)) === String(teesAndCupOf(b.hole));

/** Returns the holes that may play differently. Where holes were removed or reordered, it leaves out those that it cannot pair. */
export function changedHoles(before: Course, after: Course): HoleChange[] {
  if (before.sheets.length !== after.sheets.length) return [];
  const earlier = holesOf(before);
  const pairs = holesOf(after).map((hole) => ({
    before: earlier.find(({ sheetIndex, holeIndex }) => sheetIndex === hole.sheetIndex && holeIndex === hole.holeIndex),
    after: hole,
  }));
  const moved = pairs.filter((pair) => pair.before && !haveSamePieces(pair.before, pair.after));
  const isClear = moved.length <= 1 && pairs.length >= earlier.length;
  return pairs.filter((pair) => {
    if (!isPlayable(pair.after.hole)) return false;
    if (moved.includes(pair)) return isClear;
    return pair.before?.sheet.tiles !== pair.after.sheet.tiles || pair.before.rules !== pair.after.rules;
  });
}

/** Returns the par that a hole should have after an edit. */
export async function parAfter(
  { before, after }: HoleChange,
  meanOf: (hole: CourseHole) => Promise<number>,
): Promise<number> {
  const { par, fixedPar } = after.hole;
  const suggestedFor = async (hole: CourseHole): Promise<number> => suggestedPar(rulesOf(hole), await meanOf(hole));
  if (fixedPar) return par;
  const suggested = await suggestedFor(after);
  if (suggested === par) return par;
  const isChosen =
    before && isPlayable(before.hole) ? before.hole.par !== (await suggestedFor(before)) : par !== DRAFT_HOLE.par;
  return isChosen ? par : suggested;
}
