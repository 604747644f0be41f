import { line } from '../../../core/hex/figures';
import { contains } from '../../../core/hex/grid';
import { distance, type Hex } from '../../../core/hex/hex';
import { FAR_FROM_PAR, isPlayedFairly } from '../../analysis/fairness';
import { rangeFindingsOf } from '../../analysis/findings';
import { type HoleToSolve, solve } from '../../analysis/hole-analysis';
import { suggestedPar } from '../../analysis/par';
import type { HoleSolution } from '../../analysis/solver/hole-solver';
import { isPlayable, type Sheet } from '../../course/course';
import { pageOfOwner } from '../../course/pages';
import type { Difficulty } from '../../course/terrain';
import { changedHexes, restoreTiles } from '../../edit/paint';
import { rulesOf } from '../../rules/house-rules';
import { inItsWindow } from '../window';

/** An edit may change another hole's mean score by this many strokes. */
const MOST_SIDE_EFFECT = 0.05;
/** An edit farther than this from a hole's straight way, in hexes, is out of its play. */
const OUT_OF_PLAY = 16;

/** Tells whether an edit of one hole changes how another one on its sheet plays, or closes a zone of the range. */
export function spoilsNeighbors(hole: HoleToSolve, after: Sheet, difficulty: Difficulty): boolean {
  const { sheet: before, holeIndex } = hole;
  const rules = rulesOf(hole);
  const changed = changedHexes(before, after);
  const isSpoiled = (index: number): boolean => {
    const page = pageOfOwner(before, index);
    if (!isPlayable(page.holes[index])) return false;
    const { tees, cup, par } = page.holes[index];
    const onPage = changed.filter((hex) => contains(page, hex));
    if (!line(tees[0], cup as Hex).some((hex) => onPage.some((each) => distance(hex, each) <= OUT_OF_PLAY)))
      return false;
    const neighbor = inItsWindow({ ...hole, holeIndex: index }, difficulty);
    const solveOn = (sheet: Sheet): HoleSolution => solve({ ...neighbor, sheet }, { difficulty, focus: 0 });
    return solveOn(neighbor.sheet).use((was) =>
      solveOn(restoreTiles(neighbor.sheet, changed, after)).use((now) => {
        const means = [was.mean(), now.mean()];
        const [wasOff, isOff] = means.map((each) => Math.abs(each - par) >= FAR_FROM_PAR);
        const [wasPar, isPar] = means.map((each) => suggestedPar(rules, each) === par);
        if (Math.abs(means[1] - means[0]) > MOST_SIDE_EFFECT || (isOff && !wasOff) || (wasPar && !isPar)) return true;
        return means[1] !== means[0] && !isPlayedFairly(now) && isPlayedFairly(was);
      }),
    );
  };
  return (
    before.holes.some((_, index) => index !== holeIndex && isSpoiled(index)) ||
    rangeFindingsOf(after, rules, difficulty).length > rangeFindingsOf(before, rules, difficulty).length
  );
}
