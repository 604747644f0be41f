import { range } from 'es-toolkit';
import type { Point } from '../../core/geometry/plane';
import { lowest } from '../../core/numbers';
import { aimsOf } from '../board/aims';
import type { Board } from '../board/board';
import { DARTS_PLAYERS, type DartsGame, isElimination, START } from '../rules/game';
import { bestFinishing, type Finishing, type Gains } from './finishing';
import { meanOf, scoreChances } from './odds';

/** The gains of an option begin with the chance of no score, if there is any. */
interface Option extends Gains {
  readonly aim: Point;
}

const MOST_OPTIONS = 36;
const ROUGH_SAMPLES = 32;
const SAMPLES = 600;

/** This count of throws stands for "never". */
const HOPELESS = 1000;

/** The risk of going bust that a bot expects others, and itself later on, to take. */
const USUAL_RISK = 0.08;

/** A guess at the result of throws to come is unsure by about this many points. */
const DOUBT = 6;

/** Returns the board's aims, thinned out to a spread from the lowest mean score to the highest. */
function optionsFor(board: Board, scatterMm: number): Option[] {
  const aims = aimsOf(board);
  const ranked = aims
    .map((aim) => ({ aim, mean: meanOf(scoreChances(board, aim, scatterMm, ROUGH_SAMPLES)) }))
    .sort((a, b) => a.mean - b.mean);
  const spread = Array.from(
    { length: MOST_OPTIONS },
    (_, index) => ranked[Math.round((index * (ranked.length - 1)) / (MOST_OPTIONS - 1))].aim,
  );
  return [...new Set([aims[0], ...spread])].map((aim) => {
    const scores = scoreChances(board, aim, scatterMm, SAMPLES);
    return {
      aim,
      points: Array.from(scores, ({ value }) => value),
      chances: Array.from(scores, ({ chance }) => chance),
    };
  });
}

const gainsOf = ({ points, chances }: Option): Gains =>
  points[0] === 0 ? { points: points.slice(1), chances: chances.slice(1) } : { points, chances };

/** A lead can have this many values, which is more than the points that are left can. */
const RANGE = 2 * START + 1;

/** The chance of staying in with each lead from the lowest, while others still have to throw. */
const STAYING_CHANCES = Array.from({ length: RANGE }, (_, lead) => 1 / (1 + Math.exp(-(lead - START) / DOUBT)));

/** Returns the mean gain of the best throw that takes no more than the usual risk. */
function safeGainOf(options: readonly Option[], left: number): number {
  let best = 0;
  for (const { points, chances } of options) {
    let risk = 0;
    let gain = 0;
    for (let at = 0; at < points.length; at++) {
      if (points[at] > left) risk += chances[at];
      else gain += points[at] * chances[at];
    }
    if (risk <= USUAL_RISK) best = Math.max(best, gain);
  }
  return best;
}

/** `worths` says what each number of points left is worth. Going bust is worth nothing. */
function meanWorthOf({ points, chances }: Option, left: number, worths: Float64Array): number {
  let worth = 0;
  for (let at = 0; at < points.length && points[at] <= left; at++) worth += chances[at] * worths[left - points[at]];
  return worth;
}

/** Aims for what the game needs, with a given skill. */
export class DartsBot {
  private readonly options: readonly Option[];
  private readonly finishing: Finishing;
  /** By the number of safe throws to come and the points that are left now, the points that will be left. */
  private readonly projected: readonly (readonly number[])[];
  private readonly remembered = new Map<number, Point>();
  private readonly worths = new Float64Array(START + 1);

  constructor(board: Board, scatterMm: number) {
    this.options = optionsFor(board, scatterMm);
    this.finishing = bestFinishing(this.options.map(gainsOf), HOPELESS);
    const lefts = range(START + 1);
    const afterThrow = lefts.map((left) => Math.round(left - safeGainOf(this.options, left)));
    const projected = [lefts];
    while (projected.length < DARTS_PLAYERS.most)
      projected.push(projected[projected.length - 1].map((left) => afterThrow[left]));
    this.projected = projected;
  }

  aim(game: DartsGame): Point {
    const { seat, seats, throwsLeft, throwsPerTurn } = game;
    const left = game.left[seat];
    if (!isElimination(game)) return this.options[this.finishing.choices[left]].aim;
    let toBeat = 0;
    for (const other of seats)
      if (other !== seat) toBeat = Math.max(toBeat, this.projected[other > seat ? throwsPerTurn : 0][game.left[other]]);
    const isLastWord = throwsLeft === 1 && seat === seats[seats.length - 1];
    const goesOn = seats.length > 2;
    const key = 4 * (RANGE * (RANGE * throwsLeft + left) + toBeat) + (isLastWord ? 2 : 0) + (goesOn ? 1 : 0);
    let aim = this.remembered.get(key);
    if (!aim) {
      aim = this.survive(left, throwsLeft, toBeat, isLastWord, goesOn);
      this.remembered.set(key, aim);
    }
    return aim;
  }

  /**
   * Returns the aim with the best chance of neither going bust nor having the most left. With rounds to come, less left
   * is better too.
   */
  private survive(left: number, throwsLeft: number, toBeat: number, isLastWord: boolean, goesOn: boolean): Point {
    const { worths } = this;
    for (let after = 0; after <= left; after++) {
      const lead = toBeat - this.projected[throwsLeft - 1][after];
      const stays = isLastWord ? (Math.sign(lead) + 1) / 2 : STAYING_CHANCES[START + lead];
      worths[after] = stays * (goesOn ? 1 - (0.3 * after) / START : 1);
    }
    return lowest(this.options, (option) => -meanWorthOf(option, left, worths)).aim;
  }
}
