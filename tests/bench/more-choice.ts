/** Counts the bare holes to which More choice gives a real choice: `npx tsx tests/bench/more-choice.ts [SEED]`. */
import { seededRandom } from '../../lib/core/dice/random';
import { anyHeading, rightOf } from '../../lib/core/geometry/headings';
import { plus, times } from '../../lib/core/geometry/plane';
import { coachHole } from '../../lib/golf/coach/coaching';
import { improveHoles } from '../../lib/golf/coach/improve/improve';
import { hasRealChoice } from '../../lib/golf/coach/verdict';
import { blankSheet, courseOf } from '../../lib/golf/course/course';
import { holesOf } from '../../lib/golf/course/holes-of-course';
import { addHole, updateHole } from '../../lib/golf/edit/holes';
import { layHole } from '../../lib/golf/edit/lay-hole';

const HOLES = 30;
const random = seededRandom(process.argv[2] ?? 'bench');
const holeOn = (sheet) => holesOf(courseOf('', [sheet]))[0];

/** Draws a hole as the editor's tool does, in any direction. Half of them bend. */
function bareHole() {
  const [heading, length] = [anyHeading(random), random.between(18.5, 27)];
  const at = (along, aside) => plus({ x: 15.5, y: 18 }, plus(times(heading, along), times(rightOf(heading), aside)));
  const line = [at(-length / 2 - 1, 0), at(0, random.int(0, 1) * random.between(-5, 5)), at(length / 2 - 1, 0)];
  const sheet = layHole(addHole(blankSheet({ cols: 36, rows: 36 })), 0, line);
  return holeOn(updateHole(sheet, 0, { par: Math.round(coachHole(holeOn(sheet), 'standard').expected) }));
}

const results = Array.from({ length: HOLES }, (_, index) => {
  const hole = bareHole();
  const { sheet } = improveHoles(hole.sheet, [hole], { goal: 'choice', difficulty: 'standard', seed: String(index) });
  return { par: hole.hole.par, isReal: hasRealChoice(coachHole(holeOn(sheet), 'standard')) };
});
for (const par of [4, 5]) {
  const some = results.filter((each) => each.par === par);
  console.log(`Par ${par}: ${some.filter(({ isReal }) => isReal).length} of ${some.length} get a real choice.`);
}
