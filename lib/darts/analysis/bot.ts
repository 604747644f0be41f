import type { Weighted } from '../../core/dice/odds';
import type { Point } from '../../core/geometry/plane';
import { lowest, sum } from '../../core/numbers';
import { aimsOf } from '../board/aims';
import type { Board } from '../board/board';
import { type DartsGame, isElimination, START, seatsIn } from '../rules/game';
import { bestFinishing, type Finishing, type Gains } from './finishing';
import { meanOf, scoreChances } from './odds';

interface Option {
  readonly aim: Point;
  readonly chances: readonly Weighted<number>[];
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
  return [...new Set([aims[0], ...spread])].map((aim) => ({
    aim,
    chances: scoreChances(board, aim, scatterMm, SAMPLES),
  }));
}

function gainsOf({ chances }: Option): Gains {
  const scoring = chances.filter(({ value }) => value > 0);
  return { points: scoring.map(({ value }) => value), chances: scoring.map(({ chance }) => chance) };
}

/** Aims for what the game needs, with a given skill. */
export class DartsBot {
  private readonly options: readonly Option[];
  private readonly finishing: Finishing;
  /** For each number of points left, the mean gain of a throw that takes no more than the usual risk. */
  private readonly safeGains: readonly number[];
  private readonly remembered = new Map<string, Point>();

  constructor(board: Board, scatterMm: number) {
    this.options = optionsFor(board, scatterMm);
    this.finishing = bestFinishing(this.options.map(gainsOf), HOPELESS);
    this.safeGains = Array.from({ length: START + 1 }, (_, left) => {
      const safe = this.options.filter(
        ({ chances }) => sum(chances.filter(({ value }) => value > left).map(({ chance }) => chance)) <= USUAL_RISK,
      );
      return Math.max(0, ...safe.map(({ chances }) => meanOf(chances.filter(({ value }) => value <= left))));
    });
  }

  aim(game: DartsGame): Point {
    const left = game.left[game.seat];
    if (!isElimination(game)) return this.options[this.finishing.choices[left]].aim;
    const others = seatsIn(game).filter((seat) => seat !== game.seat);
    const toBeat = Math.max(
      ...others.map((seat) => this.projected(game.left[seat], seat > game.seat ? game.throwsPerTurn : 0)),
    );
    const isLastWord = game.throwsLeft === 1 && others.every((seat) => seat < game.seat);
    const key = `${left} ${game.throwsLeft} ${toBeat} ${isLastWord} ${others.length > 1}`;
    const aim = this.remembered.get(key) ?? this.survive(left, game.throwsLeft, toBeat, isLastWord, others.length > 1);
    this.remembered.set(key, aim);
    return aim;
  }

  private projected(left: number, throws: number): number {
    return throws === 0 ? left : this.projected(Math.round(left - this.safeGains[left]), throws - 1);
  }

  /**
   * Returns the aim with the best chance of neither going bust nor having the most left. With rounds to come, less left
   * is better too.
   */
  private survive(left: number, throwsLeft: number, toBeat: number, isLastWord: boolean, goesOn: boolean): Point {
    const worths = Array.from({ length: left + 1 }, (_, after) => {
      const lead = toBeat - this.projected(after, throwsLeft - 1);
      const stays = isLastWord ? (Math.sign(lead) + 1) / 2 : 1 / (1 + Math.exp(-lead / DOUBT));
      return stays * (goesOn ? 1 - (0.3 * after) / START : 1);
    });
    return lowest(
      this.options,
      ({ chances }) =>
        -chances.reduce((worth, { value, chance }) => worth + (value <= left ? chance * worths[left - value] : 0), 0),
    ).aim;
  }
}
