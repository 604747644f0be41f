/** A search for a better hole starts with one tweak, adds what helps most, and keeps the par by moving the tee. */

import { type Random, seededRandom } from '../../../core/dice/random';
import { distance, type Hex } from '../../../core/hex/hex';
import { lowest } from '../../../core/numbers';
import { capitalize, count } from '../../../core/words';
import { FAR_FROM_PAR, MOST_PICK_UPS, UNFAIR_WIND, worstWind } from '../../analysis/fairness';
import type { HoleToSolve } from '../../analysis/hole-analysis';
import { suggestedPar } from '../../analysis/par';
import { courseOf, type Sheet } from '../../course/course';
import { findDesignProblems } from '../../course/design-problems';
import type { Difficulty } from '../../course/terrain';
import { updateHole } from '../../edit/holes';
import { rulesOf } from '../../rules/house-rules';
import { type Measures, measuresIn } from '../coaching';
import { withAreaGrown } from '../own-ground';
import { isRealChoice } from '../two-ways';
import { EditableHole } from './editable-hole';
import { type Evaluation, Evaluator } from './evaluator';
import { GOAL_SETTINGS, type Goal, type GoalSettings } from './goals';
import { spoilsNeighbors } from './neighbors';
import { editableGroundOf, onItsPage, withPageEdited } from './on-the-land';
import { withTeesMoved } from './tee-and-cup-tweaks';
import type { Edit, Tweak } from './tweak';

export interface SearchRequest {
  readonly goal: Goal;
  readonly difficulty: Difficulty;
  readonly seed: string;
}

export type Change = Pick<Edit, 'what' | 'why'>;

export interface Proposal {
  /** This is the whole sheet, and not only the hole's page. */
  readonly sheet: Sheet;
  readonly changes: readonly Change[];
  /** These measures are exact. */
  readonly measures: Measures;
  /** Searches that began with the same tweak have the same number. */
  readonly lead: number;
  readonly meetsGoal: boolean;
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
const ESTIMATED_SECOND_WAYS = 10;
/** An edit has to earn its place. */
const LEAST_GAIN = 0.04;
/** Within this many strokes, the par that a search sees is that of the exact solution too. */
const NEAR_PAR = 0.44;
const HEXES_PER_STROKE = 10;

interface Step extends Change {
  readonly tweak: Tweak;
  readonly movesTee: boolean;
}

interface Candidate {
  readonly evaluation: Evaluation;
  readonly steps: readonly Step[];
}

class Search {
  /** The search tries its edits on the hole's page, where they are quick to solve. */
  private readonly hole: HoleToSolve;
  private readonly evaluator: Evaluator;
  private readonly settings: GoalSettings;
  private readonly isOwn: (hex: Hex) => boolean;
  private readonly start: Evaluation;

  constructor(
    private readonly onLand: HoleToSolve,
    private readonly request: SearchRequest,
    private readonly random: Random,
  ) {
    const hole = onItsPage(onLand);
    this.hole = hole;
    this.evaluator = new Evaluator(hole, request.difficulty);
    this.settings = GOAL_SETTINGS[request.goal.name];
    this.isOwn = editableGroundOf(onLand);
    this.start = this.evaluator.evaluate(hole.sheet, this.evaluator.waypointsOn(hole.sheet));
  }

  /** A search in a hurry does not go on to look for a second way. */
  run(lead: number, isInAHurry: boolean): Proposal | null {
    const { settings, start } = this;
    const first = this.extended({ evaluation: start, steps: [] }, [settings.firstTweaks[lead]]);
    if (!first || this.merit(first.evaluation) < this.merit(start) + LEAST_GAIN) return null;
    const candidate = this.completed(first, MOST_ROUNDS);
    if (!settings.secondWayTweaks || isInAHurry || isRealChoice(candidate.evaluation.choiceStrength))
      return this.checked(candidate, lead);
    const withSecondWay = this.completed(this.improved(candidate, settings.secondWayTweaks), 1);
    return this.checked(this.isMet(candidate) && !this.isMet(withSecondWay) ? candidate : withSecondWay, lead);
  }

  private isMet({ evaluation }: Candidate): boolean {
    return this.settings.isMet(evaluation, this.start, this.request.goal.par);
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
    const { settings, start, request } = this;
    const offPar = settings.fitsPar ? Math.max(0, Math.abs(measures.expected - request.goal.par) - NEAR_PAR) : 0;
    return settings.merit(measures, start, request.goal.par) - 3 * offPar;
  }

  private editableHoleOf({ sheet, waypoints }: Evaluation): EditableHole {
    return new EditableHole(sheet, this.hole.holeIndex, this.isOwn, waypoints, this.hole.sheet);
  }

  /** Adds the best of some variations of these tweaks to the candidate. Returns null if none is fair. */
  private extended({ evaluation, steps }: Candidate, wanted: readonly Tweak[]): Candidate | null {
    const { evaluator, random, hole } = this;
    const editable = this.editableHoleOf(evaluation);
    const tweaks = random.shuffle(wanted.filter((tweak) => !steps.some((step) => step.tweak === tweak)));
    const { secondWayTweaks = [] } = this.settings;
    const most = tweaks.every((tweak) => secondWayTweaks.includes(tweak)) ? ESTIMATED_SECOND_WAYS : ESTIMATED;
    const edits: (Edit & Step)[] = [];
    for (let drawn = 0; drawn < DRAWN && edits.length < most && tweaks.length > 0; drawn++) {
      const tweak = tweaks[drawn % tweaks.length];
      const edit = tweak(editable, random);
      if (edit)
        edits.push({ ...edit, tweak, movesTee: edit.sheet.holes[hole.holeIndex].tees !== editable.current.tees });
    }
    const candidates = edits
      .map((edit) => ({
        edit,
        estimate: evaluator.estimate(edit.sheet, evaluation.waypoints, secondWayTweaks.includes(edit.tweak)),
      }))
      .filter(({ estimate }) => !this.turnsUnfair(estimate.byWind))
      .map(({ edit, estimate }) => {
        // This guesses that all that new ground adds is the cost of hazards, and that the tee will keep the par.
        const hazardCost = evaluation.hazardCost + (edit.movesTee ? 0 : estimate.expected - evaluation.expected);
        return {
          edit,
          merit: this.settings.merit({ ...evaluation, ...estimate, hazardCost }, this.start, this.request.goal.par),
        };
      })
      .sort((a, b) => b.merit - a.merit)
      .slice(0, EVALUATED)
      .map(({ edit }) => ({
        evaluation: this.fitted(evaluator.evaluate(edit.sheet, evaluation.waypoints)),
        steps: [...steps, edit],
      }))
      .filter((candidate) => this.isFair(candidate.evaluation));
    return candidates.length > 0 ? lowest(candidates, (candidate) => -this.merit(candidate.evaluation)) : null;
  }

  /** Moves the tee toward where the hole plays to its par, as far as there is room. */
  private fitted(first: Evaluation): Evaluation {
    let evaluation = first;
    const excess = (): number => evaluation.expected - this.request.goal.par;
    for (let moves = 0; moves < 3 && this.settings.fitsPar && Math.abs(excess()) > NEAR_PAR; moves++) {
      const editable = this.editableHoleOf(evaluation);
      const forward = Math.sign(excess()) * (Math.abs(excess()) - NEAR_PAR / 2) * HEXES_PER_STROKE;
      let sheet: Sheet | null = null;
      for (const share of [1, 1.3, 0.7, 0.4])
        for (const aside of [0, 1.5, -1.5, 3, -3]) sheet ??= withTeesMoved(editable, forward * share, aside);
      if (!sheet) break;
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
    const { hole, onLand, settings, start, request } = this;
    const exact = this.evaluator.evaluate(candidate.evaluation.sheet, null);
    const { expected } = exact;
    const suggested = suggestedPar(rulesOf(hole), expected);
    const par = settings.fitsPar || Math.abs(expected - request.goal.par) < FAR_FROM_PAR ? request.goal.par : suggested;
    const page = updateHole(withAreaGrown(hole, exact.sheet), hole.holeIndex, { par });
    const sheet = withPageEdited(onLand, page);
    const problemsOn = (each: Sheet): number => findDesignProblems(courseOf('', [each])).length;
    const gain = this.merit(candidate.evaluation) - this.merit(start);
    if (gain < LEAST_GAIN || !this.isFair(exact, 0) || (settings.fitsPar && suggested !== par)) return null;
    if (problemsOn(sheet) > problemsOn(onLand.sheet) || spoilsNeighbors(onLand, sheet, request.difficulty)) return null;
    return {
      sheet,
      changes: this.described(candidate.steps, page),
      measures: measuresIn(exact),
      lead,
      meetsGoal: this.isMet(candidate),
      gain,
    };
  }

  /** All moves of the tee become one change, which says where it ended up. */
  private described(steps: readonly Step[], sheet: Sheet): Change[] {
    const [before, after] = [this.hole.sheet, sheet].map(({ holes }) => holes[this.hole.holeIndex]);
    const nearer = distance(before.tees[0], after.cup as Hex) - distance(after.tees[0], after.cup as Hex);
    const tee = {
      what:
        nearer === 0
          ? 'the tee moved to one side'
          : `the tee ${count(Math.abs(nearer), 'hex', 'hexes')} ${nearer > 0 ? 'forward' : 'back'}`,
      why:
        (!this.settings.fitsPar || nearer === 0 ? steps.find(({ movesTee }) => movesTee)?.why : null) ??
        `So it plays to par ${after.par}.`,
    };
    const all = [
      ...steps.filter(({ movesTee }) => !movesTee),
      ...(String(before.tees) === String(after.tees) ? [] : [tee]),
    ];
    return all.map(({ what, why }) => ({ what: capitalize(what), why }));
  }
}

/** Each of a goal's first tweaks starts two searches. */
export const attemptsFor = ({ name }: Goal): number => 2 * GOAL_SETTINGS[name].firstTweaks.length;

/**
 * Runs one search, and returns null if it comes to nothing. Attempts can run side by side. The first hurries, to have
 * something to show. The hole has to come with its whole sheet, as holes on other pages may share its ground.
 */
export function propose(hole: HoleToSolve, request: SearchRequest, attempt: number): Proposal | null {
  const search = new Search(hole, request, seededRandom(request.seed, 'improve', attempt));
  return search.run(attempt % GOAL_SETTINGS[request.goal.name].firstTweaks.length, attempt === 0);
}
