/** Takes the coach's best proposal for each hole, with nobody to ask. */

import type { Hex } from '../../../core/hex/hex';
import { lowest } from '../../../core/numbers';
import type { Sheet } from '../../course/course';
import type { CourseHole } from '../../course/holes-of-course';
import { withLocks } from '../../course/locks';
import type { Difficulty } from '../../course/terrain';
import { rulesOf } from '../../rules/house-rules';
import { hasWind } from '../../rules/wind';
import { type Measures, measuresIn } from '../coaching';
import { whyNoSecondWay } from '../room';
import { withTipsRenewed } from '../tips';
import { inItsWindow } from '../window';
import type { Change } from './changes';
import { Evaluator } from './evaluator';
import { GOAL_SETTINGS, type Goal, type GoalName } from './goals';
import { OFFERS } from './offers';
import { onItsPage } from './on-the-land';
import { attemptsFor, type Proposal, propose, type SearchRequest } from './search';

export interface ImproveOptions {
  readonly goal: GoalName;
  /** Without a par, each hole keeps its own. */
  readonly par?: number;
  readonly difficulty: Difficulty;
  readonly seed: string;
  /** These are locked for this job, beside the sheet's own locks. */
  readonly keep?: readonly Hex[];
}

export interface Improvement {
  readonly number: number;
  readonly before: Measures;
  /** This is null if the hole was left as it is. */
  readonly after: Measures | null;
  readonly changes: readonly Change[];
  /** This says how the hole falls short of the goal now. It is null if the goal is met. */
  readonly lack: string | null;
  /** This says what would make room, if the hole falls short of a choice for want of it. */
  readonly noRoom: string | null;
}

/** Returns the best proposal that meets the goal, or else the nearest. Tweaks get a second try only if none has met it. */
function bestProposal(hole: CourseHole, request: SearchRequest, onAttempt: () => void): Proposal | null {
  const found: Proposal[] = [];
  const meeting = (): Proposal[] => found.filter(({ lack }) => lack === null);
  const enoughBy = (attempt: number): number =>
    attempt < GOAL_SETTINGS[request.goal.name].firstTweaks.length ? OFFERS : 1;
  for (let attempt = 0; attempt < attemptsFor(request.goal) && meeting().length < enoughBy(attempt); attempt++) {
    const proposal = propose(hole, request, attempt);
    if (proposal) found.push(proposal);
    onAttempt();
  }
  return found.length > 0 ? lowest(meeting().length > 0 ? meeting() : found, ({ gain }) => -gain) : null;
}

/**
 * The holes must be those of `land`. Each is improved on what the one before has left. Progress counts attempts, and
 * those that a hole did not need.
 */
export function improveHoles(
  land: Sheet,
  holes: readonly CourseHole[],
  { goal: name, par, difficulty, seed, keep = [] }: ImproveOptions,
  onProgress?: (attempts: number) => void,
): { sheet: Sheet; improvements: Improvement[] } {
  const ownLocks = land.locked ?? [];
  let sheet = withLocks(land, [...ownLocks, ...keep]);
  const improvements = holes.map((placed): Improvement => {
    const { number } = placed;
    const hole = { ...placed, sheet };
    const goal: Goal = { name, par: par ?? placed.hole.par };
    const before = new Evaluator(hole, difficulty).evaluate(inItsWindow(hole, difficulty).sheet, null);
    const lackBefore = GOAL_SETTINGS[name].lack(before, { before, par: goal.par, isWindy: hasWind(rulesOf(hole)) });
    const isFine = name === 'choice' && lackBefore === null && goal.par === Math.round(before.expected);
    let attemptsLeft = attemptsFor(goal);
    const onAttempt = (): void => {
      attemptsLeft--;
      onProgress?.(1);
    };
    const proposal = isFine ? null : bestProposal(hole, { goal, difficulty, seed: `${seed}/${number}` }, onAttempt);
    sheet = proposal?.sheet ?? sheet;
    onProgress?.(attemptsLeft);
    const lack = proposal ? proposal.lack : isFine ? null : 'no edit in its own ground helps';
    return {
      number,
      before: measuresIn(before),
      after: proposal?.measures ?? null,
      changes: proposal?.changes ?? [],
      lack,
      noRoom: lack && name === 'choice' && goal.par > 3 ? whyNoSecondWay({ ...placed, ...onItsPage(hole) }) : null,
    };
  });
  const isChanged = improvements.some(({ after }) => after);
  return { sheet: isChanged ? withTipsRenewed(withLocks(sheet, ownLocks), holes[0].rules) : land, improvements };
}
