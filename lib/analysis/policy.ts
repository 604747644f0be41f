import type { Club } from '../golf/clubs';
import { answerShot, needOfShot, type Shot } from '../golf/shot';
import { type Answer, choicesFor, outcomesFor } from '../golf/turns';
import { indexIn } from '../hex/grid';
import { WINDS } from './solver/lattice';
import { PLANS } from './solver/plan';
import type { ShotSolver, Stakes } from './solver/shot-solver';

/** The engine and the solver add the same numbers in different orders. */
const ROUNDING = 1e-11;

/** Reads the solver's tables for a shot in the game engine, whatever stage it is at. */
export class Policy {
  constructor(
    private readonly solver: ShotSolver,
    private readonly stakes: Stakes,
  ) {}

  /** What the shot is worth with the best play from here on. */
  valueOf(shot: Shot): number {
    this.solveFor(shot);
    return this.evaluate(shot);
  }

  bestAnswer(shot: Shot): Answer {
    this.solveFor(shot);
    const choices = choicesFor(needOfShot(shot));
    const reachable = this.lookUp(shot) ?? -Infinity;
    let [best, bestValue] = [choices[0], Infinity];
    for (const choice of choices) {
      const value = this.evaluate(answerShot(shot, choice));
      if (value < bestValue - ROUNDING) [best, bestValue] = [choice, value];
      if (bestValue <= reachable + ROUNDING) break;
    }
    return best;
  }

  private solveFor({ setup, stage, held }: Shot): void {
    // Later stages need no nodes.
    const needsNodes = held
      ? stage !== 'tree' && stage !== 'cup'
      : stage !== 'spin' && stage !== 'gimme' && stage !== 'over';
    if (needsNodes) this.solver.solve(indexIn(setup.field, setup.from), this.stakes);
  }

  private evaluate(shot: Shot): number {
    const known = this.lookUp(shot);
    if (known !== null) return known;
    const need = needOfShot(shot);
    if (need.kind !== 'roll')
      return Math.min(...choicesFor(need).map((choice) => this.evaluate(answerShot(shot, choice))));
    return outcomesFor(need, shot.setup.accuracy).reduce(
      (total, { value, chance }) => total + chance * this.evaluate(answerShot(shot, value)),
      0,
    );
  }

  /** Null for the stages that the solver keeps no value of. */
  private lookUp(shot: Shot): number | null {
    if (shot.held) return null;
    const { lanes, nodes, lattice } = this.solver;
    const { field, from, wind } = shot.setup;
    const lane = shot.focus * WINDS + wind;
    const plan = PLANS[shot.lie];
    switch (shot.stage) {
      case 'escape':
        return nodes[plan.root * lanes + lane];
      case 'declare':
        return nodes[plan.declareNode * lanes + lane];
      case 'distance':
        return nodes[plan.distanceNode(shot.club as Club, shot.shape) * lanes + lane];
      case 'accuracy':
        return nodes[plan.accuracyNode(shot.shape, shot.distance) * lanes + lane];
      case 'aim':
        return nodes[plan.aimNode(shot.shape, shot.distance, shot.maySpin) * lanes + lane];
      case 'wind':
        return this.solver.landingValue(
          this.stakes.landings,
          indexIn(field, shot.ball),
          lane,
          (lattice.drops + indexIn(field, from)) * lanes,
        );
      case 'over': {
        const isDropped = shot.ending === 'water' || shot.ending === 'out';
        return this.stakes.ends[((isDropped ? lattice.drops : 0) + indexIn(field, shot.ball)) * lanes + lane];
      }
      default:
        return null;
    }
  }
}
