/** The decisions and rolls of a shot up to its aim, as a small graph for each lie. */
import { distinctRolls, type Weighted } from '../../../core/dice/odds';
import { sum } from '../../../core/numbers';
import { type Club, DICE, halved, LIE_RULES, type Lie, type ShotShape } from '../../rules/clubs';
import { mustBend } from '../../rules/flight';
import { LONGEST_SHOT } from './lattice';

export const PASS = 2 / 3;

/** A *slot* is one situation in which a player aims. The first nodes of every plan are the slots. */
const slotOf = (distance: number, bends: boolean, maySpin: boolean): number =>
  distance * 4 + Number(bends) * 2 + Number(maySpin);

const SLOTS = slotOf(LONGEST_SHOT + 1, false, false);

/** The node of a fluffed shot: the slot of distance 0. */
export const FLUFFED = 0;

/** A roll that focus may repeat or, if it has no chances, a choice. */
export interface Step {
  readonly node: number;
  readonly next: Int32Array;
  readonly chances: Float64Array | null;
}

export class Plan {
  readonly slots: number[] = [];
  /** Each comes after all that it leads to. */
  readonly steps: Step[] = [];
  readonly declareNode: number;
  readonly root: number;
  readonly longest: number;
  private readonly named = new Map<string, number>();

  constructor(readonly lie: Lie) {
    const { clubs, shapes, penalty } = LIE_RULES[lie];
    this.declareNode = this.add(
      clubs.flatMap((club) => shapes.map((shape) => this.distanceNode(club, shape))),
      null,
    );
    this.root =
      lie === 'trees'
        ? this.roll([
            { value: this.declareNode, chance: PASS },
            { value: FLUFFED, chance: 1 - PASS },
          ])
        : this.declareNode;
    this.longest = 6 * Math.max(...clubs.map((club) => DICE[club])) - penalty;
  }

  distanceNode(club: Club, shape: ShotShape): number {
    const { penalty, checksAccuracy } = LIE_RULES[this.lie];
    const after = (distance: number): number =>
      checksAccuracy ? this.accuracyNode(shape, distance) : this.aimNode(shape, distance, false);
    return this.once(`${shape} ${club}`, () =>
      this.roll(
        distinctRolls(DICE[club], sum).map(({ value, chance }) => ({ value: after(sum(value) - penalty), chance })),
      ),
    );
  }

  accuracyNode(shape: ShotShape, distance: number): number {
    if (distance <= LIE_RULES[this.lie].fluffsUpTo) return FLUFFED;
    return this.once(`${shape} ${distance}`, () =>
      this.roll([
        { value: this.aimNode(shape, distance, true), chance: PASS },
        { value: this.aimNode(shape, halved(distance), false), chance: 1 - PASS },
      ]),
    );
  }

  aimNode(shape: ShotShape, distance: number, maySpin: boolean): number {
    if (distance <= LIE_RULES[this.lie].fluffsUpTo) return FLUFFED;
    const slot = slotOf(distance, mustBend(this.lie, shape, distance), maySpin);
    if (!this.slots.includes(slot)) this.slots.push(slot);
    return slot;
  }

  private once(name: string, make: () => number): number {
    if (!this.named.has(name)) this.named.set(name, make());
    return this.named.get(name) as number;
  }

  private roll(outcomes: readonly Weighted<number>[]): number {
    return this.add(
      outcomes.map(({ value }) => value),
      Float64Array.from(outcomes, ({ chance }) => chance),
    );
  }

  private add(next: readonly number[], chances: Float64Array | null): number {
    const node = SLOTS + this.steps.length;
    this.steps.push({ node, next: Int32Array.from(next), chances });
    return node;
  }
}

export const PLANS = Object.fromEntries(Object.keys(LIE_RULES).map((lie) => [lie, new Plan(lie as Lie)])) as Record<
  Lie,
  Plan
>;

export const MOST_NODES = SLOTS + Math.max(...Object.values(PLANS).map((plan) => plan.steps.length));
