import { hasStaleTip } from '../coach/tip-basis';
import { tipFor } from '../coach/tips';
import { totalHexes } from '../course/course';
import type { CourseHole } from '../course/holes-of-course';
import type { Difficulty } from '../course/terrain';

/** A tip is worked out on its whole page. This is enough for 72 holes on sheets of the usual size, and takes seconds. */
const MOST_SOLVED_HEXES = 120_000;

/** Renews the coach's stale tips, or leaves them out where that would take too long. */
export function withTrueTips(
  holes: readonly CourseHole[],
  difficulty: Difficulty,
  warn: (message: string) => void,
): CourseHole[] {
  let solved = 0;
  return holes.map((placed) => {
    if (!hasStaleTip(placed, difficulty)) return placed;
    solved += totalHexes([placed.sheet]);
    const hasTime = solved <= MOST_SOLVED_HEXES;
    if (!hasTime)
      warn(
        'Some of the coach’s tips are left out, as they take too long to renew on sheets this large. “Let the coach write it” in the editor renews one.',
      );
    return { ...placed, hole: { ...placed.hole, coachTip: hasTime ? tipFor(placed, difficulty) : undefined } };
  });
}
