/** Takes the coach's best proposal for each hole, with nobody to ask. */

import { lowest } from '../../../core/numbers';
import type { Sheet } from '../../course/course';
import type { CourseHole } from '../../course/holes-of-course';
import type { Difficulty } from '../../course/terrain';
import { type Measures, measuresIn } from '../coaching';
import { withTipsRenewed } from '../tips';
import { Evaluator } from './evaluator';
import { GOAL_SETTINGS, type Goal, type GoalName } from './goals';
import { OFFERS } from './offers';
import { onItsPage } from './on-the-land';
import { attemptsFor, type Change, type Proposal, propose, type SearchRequest } from './search';

export interface ImproveOptions {
  readonly goal: GoalName;
  /** Without a par, each hole keeps its own. */
  readonly par?: number;
  readonly difficulty: Difficulty;
  readonly seed: string;
}

export interface Improvement {
  readonly number: number;
  readonly before: Measures;
  /** This is null if the hole was left as it is. */
  readonly after: Measures | null;
  readonly changes: readonly Change[];
  readonly meetsGoal: boolean;
}

/** Returns the best proposal that meets the goal, or else the nearest. Tweaks get a second try only if none has met it. */
function bestProposal(hole: CourseHole, request: SearchRequest): Proposal | null {
  const found: Proposal[] = [];
  const meeting = (): Proposal[] => found.filter(({ meetsGoal }) => meetsGoal);
  const enoughBy = (attempt: number): number =>
    attempt < GOAL_SETTINGS[request.goal.name].firstTweaks.length ? OFFERS : 1;
  for (let attempt = 0; attempt < attemptsFor(request.goal) && meeting().length < enoughBy(attempt); attempt++) {
    const proposal = propose(hole, request, attempt);
    if (proposal) found.push(proposal);
  }
  return found.length > 0 ? lowest(meeting().length > 0 ? meeting() : found, ({ gain }) => -gain) : null;
}

/** The holes must be those of `land`. Each is improved on what the one before has left. */
export function improveHoles(
  land: Sheet,
  holes: readonly CourseHole[],
  { goal: name, par, difficulty, seed }: ImproveOptions,
  onImproved?: () => void,
): { sheet: Sheet; improvements: Improvement[] } {
  let sheet = land;
  const improvements = holes.map((placed): Improvement => {
    const { number } = placed;
    const hole = { ...placed, sheet };
    const goal: Goal = { name, par: par ?? placed.hole.par };
    const before = new Evaluator(hole, difficulty).evaluate(onItsPage(hole).sheet, null);
    const isFine =
      name === 'choice' &&
      GOAL_SETTINGS.choice.isMet(before, before, goal.par) &&
      goal.par === Math.round(before.expected);
    const proposal = isFine ? null : bestProposal(hole, { goal, difficulty, seed: `${seed}/${number}` });
    sheet = proposal?.sheet ?? sheet;
    onImproved?.();
    return {
      number,
      before: measuresIn(before),
      after: proposal?.measures ?? null,
      changes: proposal?.changes ?? [],
      meetsGoal: isFine || Boolean(proposal?.meetsGoal),
    };
  });
  return { sheet: sheet === land ? sheet : withTipsRenewed(sheet, holes[0].rules), improvements };
}
