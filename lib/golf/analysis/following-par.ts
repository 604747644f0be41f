/**
 * A par follows the solver unless the designer has set it. A file need not say so: a par that differed from the solver's
 * before an edit was somebody's choice, and stays.
 */

import { type Course, DRAFT_HOLE, isPlayable, teesAndCupOf } from '../course/course';
import { type CourseHole, findHole, holesOf } from '../course/holes-of-course';
import { rulesOf } from '../rules/house-rules';
import { suggestedPar } from './par';

/** A hole as an edit has left it, and as it was before if it was there. */
export interface HoleChange {
  readonly before: CourseHole | undefined;
  readonly after: CourseHole;
}

const haveSamePieces = (a: CourseHole, b: CourseHole): boolean =>
  String(teesAndCupOf(a.hole)) === String(teesAndCupOf(b.hole));

/** Holes have no ids. One is known by its tees and cup, or by its place in the list if those have moved. */
function paired(earlier: readonly CourseHole[], later: readonly CourseHole[]): HoleChange[] {
  const unmoved = later.map((hole) => {
    const alike = earlier.filter((each) => haveSamePieces(each, hole));
    return (
      alike.find(({ sheet }) => sheet.tiles === hole.sheet.tiles) ??
      alike.find(({ sheetIndex, pageIndex }) => sheetIndex === hole.sheetIndex && pageIndex === hole.pageIndex)
    );
  });
  const others = earlier.filter((each) => !unmoved.includes(each));
  return later.map((after, index) => ({
    before: unmoved[index] ?? findHole(others, after.sheetIndex, after.holeIndex),
    after,
  }));
}

/** Returns the holes that may play differently. Adding, removing or joining sheets changes none. */
export function changedHoles(before: Course, after: Course): HoleChange[] {
  if (before.sheets.length !== after.sheets.length) return [];
  const isSame = ({ before: was, after: now }: HoleChange): boolean =>
    was?.sheet.tiles === now.sheet.tiles && was.rules === now.rules && haveSamePieces(was, now);
  return paired(holesOf(before), holesOf(after)).filter((change) => isPlayable(change.after.hole) && !isSame(change));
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
