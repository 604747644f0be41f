import { type Answer, choicesFor, KEEP, outcomesFor, REROLL } from '../../rules/answers';
import type { Club } from '../../rules/clubs';
import { answerShot, needOfShot, type Shot } from '../../rules/shot';
import type { OutcomeValues } from './kernel';
import type { ShotSolver } from './shot-solver';

/** The engine and the solver add the same numbers in different orders. */
const ROUNDING = 1e-11;

/** Asks the solver about a shot in the game engine, whatever stage it is at. */
export class Policy {
  constructor(
    private readonly solver: ShotSolver,
    private readonly outcomes: OutcomeValues,
  ) {}

  /** The shot must be waiting for a choice. */
  bestAnswer(shot: Shot): Answer {
    const { solver, outcomes } = this;
    if (shot.held)
      return this.valueOf(answerShot(shot, REROLL)) < this.valueOf(answerShot(shot, KEEP)) - ROUNDING ? REROLL : KEEP;
    switch (shot.stage) {
      case 'declare':
        return solver.bestDeclaration(shot, outcomes);
      case 'aim':
        return { kind: 'aim', aim: solver.bestAim(shot, outcomes) };
      case 'spin':
        return { kind: 'spin', direction: solver.bestSpin(shot, outcomes) };
      default:
        return { kind: 'gimme' };
    }
  }

  /** Returns what the shot is worth with the best play from here on. */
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

  /** Returns null for the stages that the solver keeps no value of. */
  private lookUp(shot: Shot): number | null {
    if (shot.held) return null;
    const { solver, outcomes } = this;
    const graph = solver.graphs[shot.lie];
    switch (shot.stage) {
      case 'escape':
        return solver.nodeValue(shot, outcomes, graph.root);
      case 'declare':
        return solver.nodeValue(shot, outcomes, graph.declareNode);
      case 'distance':
        return solver.nodeValue(shot, outcomes, graph.distanceNode(shot.club as Club, shot.shape));
      case 'accuracy':
        // Without focus the solver takes this roll together with that for the distance.
        if (solver.mostFocus === 0) return null;
        return solver.nodeValue(shot, outcomes, graph.accuracyNode(shot.shape, shot.distance));
      case 'aim':
        return solver.nodeValue(shot, outcomes, graph.aimNode(shot.shape, shot.distance, shot.maySpin));
      case 'wind':
        return solver.landedValue(shot, outcomes);
      case 'over':
        return solver.endValue(shot, outcomes);
      default:
        return null;
    }
  }
}
