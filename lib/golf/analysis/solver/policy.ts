import { indexIn } from '../../../core/hex/grid';
import type { Hex } from '../../../core/hex/hex';
import { type Answer, choicesFor, outcomesFor } from '../../rules/answers';
import type { Club } from '../../rules/clubs';
import { answerShot, needOfShot, type Shot } from '../../rules/shot';
import { WINDS } from './lattice';
import type { ShotSolver, Stakes } from './shot-solver';

/** The engine and the solver add the same numbers in different orders. */
const ROUNDING = 1e-11;

const KEPT_BYTES = 10e6;

/** Reads the solver's tables for a shot in the game engine, whatever stage it is at. */
export class Policy {
  private readonly solved = new Map<Hex, Float64Array>();
  private newest: Hex | null = null;

  constructor(
    private readonly solver: ShotSolver,
    private readonly stakes: Stakes,
  ) {}

  bestAnswer(shot: Shot): Answer {
    const choices = choicesFor(needOfShot(shot));
    const reachable = this.lookUp(shot) ?? -Infinity;
    let [best, bestValue] = [choices[0], Infinity];
    for (const choice of choices) {
      const value = this.valueOf(answerShot(shot, choice));
      if (value < bestValue - ROUNDING) [best, bestValue] = [choice, value];
      if (bestValue <= reachable + ROUNDING) break;
    }
    return best;
  }

  /** The solver's nodes for a shot. Those used last are kept, as balls come back to the same hexes. */
  private nodesOf({ setup: { field, from } }: Shot): Float64Array {
    const { solved, solver } = this;
    let nodes = solved.get(from);
    if (nodes && from === this.newest) return nodes;
    if (!nodes) {
      solver.solve(indexIn(field, from), this.stakes);
      nodes = solver.nodes.slice();
      if (solved.size * nodes.byteLength > KEPT_BYTES) solved.delete(solved.keys().next().value as Hex);
    }
    solved.delete(from);
    solved.set(from, nodes);
    this.newest = from;
    return nodes;
  }

  /** What the shot is worth with the best play from here on. */
  valueOf(shot: Shot): number {
    const known = this.lookUp(shot);
    if (known !== null) return known;
    const need = needOfShot(shot);
    if (need.kind !== 'roll')
      return Math.min(...choicesFor(need).map((choice) => this.valueOf(answerShot(shot, choice))));
    return outcomesFor(need, shot.setup.accuracy).reduce(
      (total, { value, chance }) => total + chance * this.valueOf(answerShot(shot, value)),
      0,
    );
  }

  /** Null for the stages that the solver keeps no value of. */
  private lookUp(shot: Shot): number | null {
    if (shot.held) return null;
    const { lanes, lattice, plans } = this.solver;
    const { field, from, wind } = shot.setup;
    const lane = shot.focus * WINDS + wind;
    const plan = plans[shot.lie];
    switch (shot.stage) {
      case 'escape':
        return this.nodesOf(shot)[plan.root * lanes + lane];
      case 'declare':
        return this.nodesOf(shot)[plan.declareNode * lanes + lane];
      case 'distance':
        return this.nodesOf(shot)[plan.distanceNode(shot.club as Club, shot.shape) * lanes + lane];
      case 'accuracy':
        return this.nodesOf(shot)[plan.accuracyNode(shot.shape, shot.distance) * lanes + lane];
      case 'aim':
        return this.nodesOf(shot)[plan.aimNode(shot.shape, shot.distance, shot.maySpin) * lanes + lane];
      case 'wind':
        return this.solver.landingValue(this.stakes, indexIn(field, from), indexIn(field, shot.ball), lane);
      case 'over': {
        const values = shot.ending === 'out' ? this.stakes.outs : this.stakes.ends;
        return values[((shot.ending === 'water' ? lattice.drops : 0) + indexIn(field, shot.ball)) * lanes + lane];
      }
      default:
        return null;
    }
  }
}
