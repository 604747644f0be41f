/** One search for a better hole: it starts with one idea, adds what helps most, and keeps the par by moving the tee. */

import { type Random, seededRandom } from '../../../core/dice/random';
import { distance, type Hex } from '../../../core/hex/hex';
import { lowest } from '../../../core/numbers';
import { capitalize, count } from '../../../core/words';
import { FAR_FROM_PAR, MOST_PICK_UPS, UNFAIR_WIND, worstWind } from '../../analysis/fairness';
import { type HoleToSolve, suggestedPar } from '../../analysis/hole-analysis';
import { courseOf, type Sheet } from '../../course/course';
import { findDesignProblems } from '../../course/design-problems';
import type { Difficulty } from '../../course/terrain';
import { updateHole } from '../../edit/holes';
import { rulesOf } from '../../rules/house-rules';
import { type Measures, measuresIn } from '../coaching';
import { ownGroundOf, withAreaGrown } from '../own-ground';
import { isRealChoice } from '../two-ways';
import { Site } from './editable-hole';
import { Judge, type Reading } from './evaluator';
import { type Goal, RECIPES, type Recipe } from './goals';
import { spoilsNeighbors } from './neighbors';
import { withTeesMoved } from './tee-and-cup-tweaks';
import type { Edit, Idea } from './tweak';

export interface Wish {
  readonly goal: Goal;
  readonly difficulty: Difficulty;
  readonly seed: string;
}

export type Change = Pick<Edit, 'what' | 'why'>;

export interface Proposal {
  readonly sheet: Sheet;
  readonly changes: readonly Change[];
  /** Exact. */
  readonly measures: Measures;
  /** Searches that began with the same idea have the same number. */
  readonly lead: number;
  readonly meetsGoal: boolean;
  /** How much nearer the goal it is, for ranking proposals. */
  readonly gain: number;
}

/** How often a search looks for one more edit. */
const MOST_ROUNDS = 3;
/** At each step, so many variations are drawn, so many of those with room get a glance, and the best few of them a reading. */
const DRAWN = 40;
const GLANCED = 6;
const READ = 2;
/** Few variations of a fork make a real choice. */
const GLANCED_FORKS = 10;
/** An edit has to earn its place. */
const LEAST_GAIN = 0.04;
/** In strokes: a margin within which the par that a search sees is that of the exact solution too. */
const NEAR_PAR = 0.44;
const HEXES_PER_STROKE = 10;

interface Step extends Change {
  readonly idea: Idea;
  readonly movesTee: boolean;
}

interface Draft {
  readonly reading: Reading;
  readonly steps: readonly Step[];
}

class Search {
  private readonly judge: Judge;
  private readonly recipe: Recipe;
  private readonly isOwn: (hex: Hex) => boolean;
  private readonly start: Reading;

  constructor(
    private readonly hole: HoleToSolve,
    private readonly wish: Wish,
    private readonly random: Random,
  ) {
    this.judge = new Judge(hole, wish.difficulty);
    this.recipe = RECIPES[wish.goal.name];
    this.isOwn = ownGroundOf(hole);
    this.start = this.judge.read(hole.sheet, this.judge.stopsOn(hole.sheet));
  }

  /** A search in a hurry does not go on to look for a fork. */
  run(lead: number, isInAHurry: boolean): Proposal | null {
    const { recipe, start } = this;
    const first = this.extended({ reading: start, steps: [] }, [recipe.leads[lead]]);
    if (!first || this.merit(first.reading) < this.merit(start) + LEAST_GAIN) return null;
    const draft = this.completed(first, MOST_ROUNDS);
    if (!recipe.forks || isInAHurry || isRealChoice(draft.reading.choiceStrength)) return this.vetted(draft, lead);
    const forked = this.completed(this.bettered(draft, recipe.forks), 1);
    return this.vetted(this.isMet(draft) && !this.isMet(forked) ? draft : forked, lead);
  }

  private isMet({ reading }: Draft): boolean {
    return this.recipe.isMet(reading, this.start, this.wish.goal.par);
  }

  private completed(draft: Draft, rounds: number): Draft {
    return rounds === 0 || this.isMet(draft)
      ? draft
      : this.completed(this.bettered(draft, this.recipe.extras), rounds - 1);
  }

  private bettered(draft: Draft, ideas: readonly Idea[]): Draft {
    const next = this.extended(draft, ideas);
    return next && this.merit(next.reading) >= this.merit(draft.reading) + LEAST_GAIN ? next : draft;
  }

  private merit(measures: Measures): number {
    const { recipe, start, wish } = this;
    const offPar = recipe.fitsPar ? Math.max(0, Math.abs(measures.expected - wish.goal.par) - NEAR_PAR) : 0;
    return recipe.merit(measures, start, wish.goal.par) - 3 * offPar;
  }

  private siteOf({ sheet, stops }: Reading): Site {
    return new Site(sheet, this.hole.holeIndex, this.isOwn, stops, this.hole.sheet);
  }

  /** The draft with the best of some variations of these ideas; null if none is fair. */
  private extended({ reading, steps }: Draft, wanted: readonly Idea[]): Draft | null {
    const { judge, random, hole } = this;
    const site = this.siteOf(reading);
    const ideas = random.shuffle(wanted.filter((idea) => !steps.some((step) => step.idea === idea)));
    const { forks = [] } = this.recipe;
    const most = ideas.every((idea) => forks.includes(idea)) ? GLANCED_FORKS : GLANCED;
    const edits: (Edit & Step)[] = [];
    for (let drawn = 0; drawn < DRAWN && edits.length < most && ideas.length > 0; drawn++) {
      const idea = ideas[drawn % ideas.length];
      const edit = idea(site, random);
      if (edit) edits.push({ ...edit, idea, movesTee: edit.sheet.holes[hole.holeIndex].tees !== site.hole.tees });
    }
    const drafts = edits
      .map((edit) => ({ edit, glance: judge.glance(edit.sheet, reading.stops, forks.includes(edit.idea)) }))
      .filter(({ glance }) => !this.turnsUnfair(glance.byWind))
      .map(({ edit, glance }) => {
        // A guess: all that new ground adds is the cost of hazards, and the tee will keep the par.
        const hazardCost = reading.hazardCost + (edit.movesTee ? 0 : glance.expected - reading.expected);
        return {
          edit,
          merit: this.recipe.merit({ ...reading, ...glance, hazardCost }, this.start, this.wish.goal.par),
        };
      })
      .sort((a, b) => b.merit - a.merit)
      .slice(0, READ)
      .map(({ edit }) => ({ reading: this.fitted(judge.read(edit.sheet, reading.stops)), steps: [...steps, edit] }))
      .filter((draft) => this.isFair(draft.reading));
    return drafts.length > 0 ? lowest(drafts, (draft) => -this.merit(draft.reading)) : null;
  }

  /** With the tee moved toward where the hole plays to its par, as far as there is room. */
  private fitted(first: Reading): Reading {
    let reading = first;
    const excess = (): number => reading.expected - this.wish.goal.par;
    for (let moves = 0; moves < 3 && this.recipe.fitsPar && Math.abs(excess()) > NEAR_PAR; moves++) {
      const site = this.siteOf(reading);
      const forward = Math.sign(excess()) * (Math.abs(excess()) - NEAR_PAR / 2) * HEXES_PER_STROKE;
      let sheet: Sheet | null = null;
      for (const share of [1, 1.3, 0.7, 0.4])
        for (const aside of [0, 1.5, -1.5, 3, -3]) sheet ??= withTeesMoved(site, forward * share, aside);
      if (!sheet) break;
      reading = this.judge.read(sheet, [sheet.holes[this.hole.holeIndex].tees[0], ...reading.stops.slice(1)]);
    }
    return reading;
  }

  /** A hole that was unfair to begin with may stay so, but get no worse. */
  private turnsUnfair(byWind: readonly number[], margin = 0.05): boolean {
    const was = worstWind(this.start.byWind).extra;
    return worstWind(byWind).extra >= (was >= UNFAIR_WIND + 0.05 ? was : UNFAIR_WIND - margin);
  }

  private isFair({ byWind, pickUps }: Reading, margin?: number): boolean {
    const was = this.start.pickUps;
    return !this.turnsUnfair(byWind, margin) && pickUps < (was >= 1.2 * MOST_PICK_UPS ? was : MOST_PICK_UPS);
  }

  /** Solves the draft exactly, and gives it up if it misses its par, raises a serious finding or spoils another hole. */
  private vetted(draft: Draft, lead: number): Proposal | null {
    const { hole, recipe, start, wish } = this;
    const exact = this.judge.read(draft.reading.sheet, null);
    const { expected } = exact;
    const suggested = suggestedPar(rulesOf(hole), expected);
    const par = recipe.fitsPar || Math.abs(expected - wish.goal.par) < FAR_FROM_PAR ? wish.goal.par : suggested;
    const sheet = updateHole(withAreaGrown(hole, exact.sheet), hole.holeIndex, { par });
    const problemsOn = (each: Sheet): number => findDesignProblems(courseOf('', [each])).length;
    const gain = this.merit(draft.reading) - this.merit(start);
    if (gain < LEAST_GAIN || !this.isFair(exact, 0) || (recipe.fitsPar && suggested !== par)) return null;
    if (problemsOn(sheet) > problemsOn(hole.sheet) || spoilsNeighbors(hole, sheet, wish.difficulty)) return null;
    return {
      sheet,
      changes: this.described(draft.steps, sheet),
      measures: measuresIn(exact),
      lead,
      meetsGoal: this.isMet(draft),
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
        (!this.recipe.fitsPar || nearer === 0 ? steps.find(({ movesTee }) => movesTee)?.why : null) ??
        `So it plays to par ${after.par}.`,
    };
    const all = [
      ...steps.filter(({ movesTee }) => !movesTee),
      ...(String(before.tees) === String(after.tees) ? [] : [tee]),
    ];
    return all.map(({ what, why }) => ({ what: capitalize(what), why }));
  }
}

/** Searches go on for two rounds of the goal's ideas. */
export const attemptsFor = ({ name }: Goal): number => 2 * RECIPES[name].leads.length;

/** Each attempt is a search of its own, so they can run side by side. The first hurries, to have something to show. Null if it comes to nothing. */
export function propose(hole: HoleToSolve, wish: Wish, attempt: number): Proposal | null {
  const search = new Search(hole, wish, seededRandom(wish.seed, 'improve', attempt));
  return search.run(attempt % RECIPES[wish.goal.name].leads.length, attempt === 0);
}
