/** A search for a better hole starts with one tweak, adds what helps most, and keeps the par by moving the tee. */

import { type Random, seededRandom } from '../../../core/dice/random';
import { lowest } from '../../../core/numbers';
import { FAR_FROM_PAR, MOST_PICK_UPS, UNFAIR_WIND, worstWind } from '../../analysis/fairness';
import type { HoleToSolve } from '../../analysis/hole-analysis';
import { suggestedPar } from '../../analysis/par';
import { courseOf, type Sheet } from '../../course/course';
import { findDesignProblems } from '../../course/design-problems';
import type { Difficulty } from '../../course/terrain';
import { updateHole } from '../../edit/holes';
import { rulesOf } from '../../rules/house-rules';
import { hasWind } from '../../rules/wind';
import { type Measures, measuresIn } from '../coaching';
import { withAreaGrown } from '../own-ground';
import { usualDrive } from '../two-ways';
import { inItsWindow } from '../window';
import { type Change, described, type Step } from './changes';
import { EditableHole, type Surroundings } from './editable-hole';
import { type Evaluation, Evaluator } from './evaluator';
import { GOAL_SETTINGS, type Goal, type GoalSettings, SECOND_WAY_TWEAKS, type Yardstick } from './goals';
import { spoilsNeighbors } from './neighbors';
import { editableGroundOf, keepsLocks, withPageEdited } from './on-the-land';
import { FORK_TWEAKS, hasWayAround, wayAround } from './second-way-tweaks';
import { withTeesMoved } from './tee-and-cup-tweaks';
import type { Edit, Tweak } from './tweak';

export interface SearchRequest {
  readonly goal: Goal;
  readonly difficulty: Difficulty;
  readonly seed: string;
}

export interface Proposal {
  /** This is the whole sheet, and not only the hole's page. */
  readonly sheet: Sheet;
  readonly changes: readonly Change[];
  /** These measures are exact. */
  readonly measures: Measures;
  /** Searches that began with the same tweak have the same number. */
  readonly lead: number;
  /** This says how the proposal falls short of the goal. It is null if the goal is met. */
  readonly lack: string | null;
  /** The gain says how much nearer the goal the hole has come, and ranks the proposals. */
  readonly gain: number;
}

/** A search looks for one more edit this many times. */
const MOST_ROUNDS = 3;
/** At each step, so many variations are drawn, so many of those with room are estimated, and the best few are evaluated. */
const DRAWN = 40;
const ESTIMATED = 6;
const EVALUATED = 2;
/** Few variations of a second way make a real choice. */
const ESTIMATED_SECOND_WAYS = 8;
/** An edit has to earn its place. */
const LEAST_GAIN = 0.04;
/** Within this many strokes, the par that a search sees is that of the exact solution too. */
const NEAR_PAR = 0.44;
const WAY_AROUND_GAIN = 0.4;
const COST_OF_A_FORK = 0.4;
const HEXES_PER_STROKE = 10;
/** A second way, or a moved tee or cup, takes the play up to this many hexes beyond where it was. */
const ROOM_TO_EDIT = 4;

interface Candidate {
  readonly evaluation: Evaluation;
  readonly steps: readonly Step[];
}

class Search {
  /** The search tries its edits in the hole's window, where they are quick to solve. */
  private readonly hole: HoleToSolve;
  private readonly evaluator: Evaluator;
  private readonly settings: GoalSettings;
  private readonly surroundings: Surroundings;
  private readonly start: Evaluation;
  private readonly yardstick: Yardstick;

  constructor(
    private readonly onLand: HoleToSolve,
    private readonly request: SearchRequest,
    private readonly random: Random,
  ) {
    const roomFor = (expected: number): number =>
      ROOM_TO_EDIT + HEXES_PER_STROKE * Math.abs(expected - request.goal.par);
    const hole = inItsWindow(onLand, request.difficulty, roomFor);
    this.hole = hole;
    this.evaluator = new Evaluator(hole, request.difficulty);
    this.settings = GOAL_SETTINGS[request.goal.name];
    const [rules, { holeIndex, sheet }] = [rulesOf(hole), hole];
    this.surroundings = { holeIndex, original: sheet, isOwn: editableGroundOf(onLand), drive: usualDrive(rules) };
    this.start = this.evaluator.evaluate(hole.sheet, this.evaluator.waypointsOn(hole.sheet));
    this.yardstick = { before: this.start, par: request.goal.par, isWindy: hasWind(rules) };
  }

  run(lead: number): Proposal | null {
    const tweak = this.firstTweak(lead);
    const first = this.extended({ evaluation: this.startFor(tweak), steps: [] }, [tweak]);
    if (!first || this.gainOf(first) < LEAST_GAIN) return null;
    const completed = this.completed(first, MOST_ROUNDS);
    // A way around is worth having as it is, so hazards are added to it only if they make a choice of it.
    return this.checked(tweak === wayAround && !this.isMet(completed) ? first : completed, lead);
  }

  /** A second way is laid out for the hole's length, so the tee moves first: for a new par, or for what a fork will cost. */
  private startFor(tweak: Tweak): Evaluation {
    const { start, hole, request } = this;
    if (FORK_TWEAKS.includes(tweak)) return this.fitted(start, COST_OF_A_FORK);
    return tweak === wayAround && request.goal.par !== hole.sheet.holes[hole.holeIndex].par
      ? this.fitted(start)
      : start;
  }

  /** Where the designer has locked a carry, the second way has to lead around it, if there is land for that. */
  private firstTweak(lead: number): Tweak {
    const [hole, { firstTweaks }] = [this.editableHoleOf(this.start), this.settings];
    const goesAround = firstTweaks.includes(wayAround) && hole.carriesLock() && hasWayAround(hole);
    return goesAround ? wayAround : firstTweaks[lead];
  }

  private isSecondWay = (tweak: Tweak): boolean => SECOND_WAY_TWEAKS.includes(tweak);

  /** A way around a hazard is worth offering even where the best play has little use for it, as other players do. */
  private gainOf({ evaluation, steps }: Candidate): number {
    const isWayAround = steps.some(({ tweak }) => tweak === wayAround);
    return this.merit(evaluation) - this.merit(this.start) + (isWayAround ? WAY_AROUND_GAIN : 0);
  }

  private isMet({ evaluation }: Candidate): boolean {
    return this.settings.lack(evaluation, this.yardstick) === null;
  }

  private completed(candidate: Candidate, rounds: number): Candidate {
    return rounds === 0 || this.isMet(candidate)
      ? candidate
      : this.completed(this.improved(candidate, this.settings.furtherTweaks), rounds - 1);
  }

  private improved(candidate: Candidate, tweaks: readonly Tweak[]): Candidate {
    const next = this.extended(candidate, tweaks);
    return next && this.merit(next.evaluation) >= this.merit(candidate.evaluation) + LEAST_GAIN ? next : candidate;
  }

  private merit(measures: Measures): number {
    const { settings, request } = this;
    const offPar = settings.fitsPar ? Math.max(0, Math.abs(measures.expected - request.goal.par) - NEAR_PAR) : 0;
    return settings.merit(measures, this.yardstick) - 3 * offPar;
  }

  private editableHoleOf({ sheet, waypoints }: Evaluation): EditableHole {
    return new EditableHole(sheet, waypoints, this.surroundings);
  }

  /** Adds the best of some variations of these tweaks to the candidate. Returns null if none is fair. */
  private extended({ evaluation, steps }: Candidate, wanted: readonly Tweak[]): Candidate | null {
    const { evaluator, random, hole } = this;
    const editable = this.editableHoleOf(evaluation);
    const tweaks = random.shuffle(wanted.filter((tweak) => !steps.some((step) => step.tweak === tweak)));
    const all = [...wanted, ...steps.map(({ tweak }) => tweak)];
    const [looksForWays, mayMoveTee] = [all.some(this.isSecondWay), !all.some((tweak) => FORK_TWEAKS.includes(tweak))];
    const most = looksForWays ? ESTIMATED_SECOND_WAYS : ESTIMATED;
    const edits: (Edit & Step)[] = [];
    for (let drawn = 0; drawn < DRAWN && edits.length < most && tweaks.length > 0; drawn++) {
      const tweak = tweaks[drawn % tweaks.length];
      const edit = tweak(editable, random);
      if (!edit) continue;
      const movesTee = edit.sheet.holes[hole.holeIndex].tees !== editable.current.tees;
      const sheet = movesTee ? edit.sheet : editable.swept(edit.sheet);
      if (sheet !== editable.sheet && keepsLocks(hole.sheet, sheet)) edits.push({ ...edit, sheet, tweak, movesTee });
    }
    const candidates = edits
      .map((edit) => ({
        edit,
        estimate: evaluator.estimate(edit.sheet, evaluation.waypoints, looksForWays),
      }))
      .filter(({ estimate }) => !this.turnsUnfair(estimate.byWind))
      .map(({ edit, estimate }) => {
        // This guesses that all that new ground adds is the cost of hazards, and that the tee will keep the par if it may.
        const hazardCost = evaluation.hazardCost + (edit.movesTee ? 0 : estimate.expected - evaluation.expected);
        const guess = { ...evaluation, ...estimate, hazardCost };
        return { edit, merit: mayMoveTee ? this.settings.merit(guess, this.yardstick) : this.merit(guess) };
      })
      .sort((a, b) => b.merit - a.merit)
      .slice(0, EVALUATED)
      .map(({ edit }) => {
        const next = evaluator.evaluate(edit.sheet, evaluation.waypoints);
        return { evaluation: mayMoveTee ? this.fitted(next) : next, steps: [...steps, edit] };
      })
      .filter((candidate) => this.isFair(candidate.evaluation));
    return candidates.length > 0 ? lowest(candidates, (candidate) => -this.merit(candidate.evaluation)) : null;
  }

  /** Moves the tee toward where the hole plays to its par, as far as there is room. It may be about to cost `more`. */
  private fitted(first: Evaluation, more = 0): Evaluation {
    let evaluation = first;
    const excess = (): number => evaluation.expected + more - this.request.goal.par;
    for (let moves = 0; moves < 3 && this.settings.fitsPar && Math.abs(excess()) > NEAR_PAR; moves++) {
      const editable = this.editableHoleOf(evaluation);
      const forward = Math.sign(excess()) * (Math.abs(excess()) - NEAR_PAR / 2) * HEXES_PER_STROKE;
      let sheet: Sheet | null = null;
      for (const share of [1, 1.3, 0.7, 0.4])
        for (const aside of [0, 1.5, -1.5, 3, -3]) sheet ??= withTeesMoved(editable, forward * share, aside);
      if (!sheet || !keepsLocks(this.hole.sheet, sheet)) break;
      evaluation = this.evaluator.evaluate(sheet, [
        sheet.holes[this.hole.holeIndex].tees[0],
        ...evaluation.waypoints.slice(1),
      ]);
    }
    return evaluation;
  }

  /** A hole that was unfair to begin with may stay so, but get no worse. */
  private turnsUnfair(byWind: readonly number[], margin = 0.05): boolean {
    const was = worstWind(this.start.byWind).extra;
    return worstWind(byWind).extra >= (was >= UNFAIR_WIND + 0.05 ? was : UNFAIR_WIND - margin);
  }

  private isFair({ byWind, pickUps }: Evaluation, margin?: number): boolean {
    const was = this.start.pickUps;
    return !this.turnsUnfair(byWind, margin) && pickUps < (was >= 1.2 * MOST_PICK_UPS ? was : MOST_PICK_UPS);
  }

  /** Solves the candidate exactly, and gives it up if it misses its par, raises a serious finding or spoils another hole. */
  private checked(candidate: Candidate, lead: number): Proposal | null {
    const { hole, onLand, settings, request } = this;
    const exact = this.evaluator.evaluate(candidate.evaluation.sheet, null);
    const { expected } = exact;
    const suggested = suggestedPar(rulesOf(hole), expected);
    const par = settings.fitsPar || Math.abs(expected - request.goal.par) < FAR_FROM_PAR ? request.goal.par : suggested;
    const page = updateHole(withAreaGrown(hole, exact.sheet), hole.holeIndex, { par });
    const sheet = withPageEdited(onLand, page);
    const problemsOn = (each: Sheet): number => findDesignProblems(courseOf('', [each])).length;
    const gain = this.gainOf({ ...candidate, evaluation: exact });
    if (gain < LEAST_GAIN || !this.isFair(exact, 0) || (settings.fitsPar && suggested !== par)) return null;
    if (problemsOn(sheet) > problemsOn(onLand.sheet) || spoilsNeighbors(onLand, sheet, request.difficulty)) return null;
    return {
      sheet,
      changes: described(
        candidate.steps,
        hole.sheet.holes[hole.holeIndex],
        page.holes[hole.holeIndex],
        settings.fitsPar,
      ),
      measures: measuresIn(exact),
      lead,
      lack: settings.lack(exact, this.yardstick),
      gain,
    };
  }
}

/** Each of a goal's first tweaks starts two searches. */
export const attemptsFor = ({ name }: Pick<Goal, 'name'>): number => 2 * GOAL_SETTINGS[name].firstTweaks.length;

/**
 * Runs one search, and returns null if it comes to nothing. Attempts can run side by side. The hole has to come with its whole sheet, as holes on other pages may share its ground.
 */
export function propose(hole: HoleToSolve, request: SearchRequest, attempt: number): Proposal | null {
  const search = new Search(hole, request, seededRandom(request.seed, 'improve', attempt));
  return search.run(attempt % GOAL_SETTINGS[request.goal.name].firstTweaks.length);
}
