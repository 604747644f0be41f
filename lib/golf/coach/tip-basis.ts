import { shortHash } from '../../core/dice/random';
import { HEX_ZERO, type Hex, hexAt, shift } from '../../core/hex/hex';
import { hexName } from '../../core/hex/names';
import type { HoleToSolve } from '../analysis/hole-analysis';
import { isPlayable } from '../course/course';
import { fieldOf } from '../course/field';
import type { Difficulty } from '../course/terrain';
import { changesIn, rulesOf } from '../rules/house-rules';

/**
 * Returns a digest of all that the solver reads. A neighbor's pond and the edge of the page count, as both change a
 * hole's figures. Names, par, the order of the holes and the look do not. Files store it, so a change here outdates
 * their tips.
 */
export function tipBasisOf(hole: HoleToSolve, difficulty: Difficulty): string {
  const { col, row, cols, lies, hills, tees, cup } = fieldOf(hole.sheet, hole.holeIndex, difficulty);
  // A page plays alike wherever it lies, as long as its first column stays even or odd.
  const placeOf = (hex: Hex): string => hexName(shift(hex, hexAt(col - (col % 2), row), HEX_ZERO));
  const { local: _local, ...rules } = changesIn(rulesOf(hole));
  const parts = [cols, lies, hills, tees.map(placeOf), cup === null ? '' : placeOf(cup), JSON.stringify(rules)];
  return shortHash(parts.join(' '));
}

/** Tells whether the coach writes a hole's tip. A designer's own words come first, and a draft cannot be solved. */
function isTippedByCoach({ sheet, holeIndex }: HoleToSolve): boolean {
  const hole = sheet.holes[holeIndex];
  return hole.coachTip !== undefined && !hole.tip?.trim() && isPlayable(hole);
}

/** Tells whether the coach has to work out a hole's tip before it can be shown. */
export const hasStaleTip = (hole: HoleToSolve, difficulty: Difficulty): boolean =>
  isTippedByCoach(hole) && hole.sheet.holes[hole.holeIndex].coachTip?.basis !== tipBasisOf(hole, difficulty);
