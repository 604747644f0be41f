/** The decisions and rolls of a shot up to its aim make a small graph for each lie. */

import { cached } from '../../../core/cache';
import { rollsBySum, type Weighted } from '../../../core/dice/odds';
import { groupBy } from '../../../core/lists';
import { sum } from '../../../core/numbers';
import type { Answer } from '../../rules/answers';
import { passChance } from '../../rules/checks';
import { type Club, diceOf, halved, type ShotShape } from '../../rules/clubs';
import { mustBend } from '../../rules/flight';
import { LIES, type Lie, type LieRules, mustEscape, rangeOfClub, rulesFrom } from '../../rules/lies';
import type { Rules } from '../../rules/rulebook';

/** An aim node is one situation in which a player aims. These are the first nodes of every graph. */
const aimNodeOf = (distance: number, bends: boolean, maySpin: boolean): number =>
  distance * 4 + Number(bends) * 2 + Number(maySpin);

/** A fluffed shot is the aim node of distance 0. */
export const FLUFFED = 0;

/** A step is a roll that focus may repeat or, if it has no chances, a choice. */
export interface GraphStep {
  readonly node: number;
  readonly next: readonly number[];
  readonly chances: readonly number[] | null;
}

export type Declaration = Extract<Answer, { kind: 'declare' }>;

export class ShotGraph {
  /** Each step comes after all that it leads to. */
  readonly steps: GraphStep[] = [];
  /** The choices of the step at `declareNode`, in its order. */
  readonly declarations: readonly Declaration[];
  readonly declareNode: number;
  readonly root: number;
  /** Only the aim nodes that a shot can come to are listed. */
  readonly aimNodes: readonly number[];
  readonly longest: number;
  /** A shot may bend after this distance. It is more than the longest if no shot may. */
  readonly bendsFrom: number;
  private readonly lieRules: LieRules;
  private readonly named = new Map<string, number>();

  constructor(
    private readonly rules: Rules,
    readonly lie: Lie,
  ) {
    this.lieRules = rulesFrom(rules, lie);
    const { clubs, shapes, shortestLeg } = this.lieRules;
    this.longest = Math.max(...clubs.map((club) => rangeOfClub(rules, club, lie).most));
    this.bendsFrom = shapes.includes('curved') ? shortestLeg : this.longest + 1;
    this.declarations = clubs.flatMap((club) => shapes.map((shape): Declaration => ({ kind: 'declare', club, shape })));
    this.declareNode = this.add(
      this.declarations.map(({ club, shape }) => this.distanceNode(club, shape)),
      null,
    );
    this.root = mustEscape(lie) ? this.check(this.declareNode, FLUFFED) : this.declareNode;
    const isAimNode = (node: number): boolean => node !== FLUFFED && node < this.steps[0].node;
    this.aimNodes = [...new Set(this.steps.flatMap(({ next }) => next.filter(isAimNode)))];
  }

  /** Counts the aim nodes, and the steps so far. */
  get nodeCount(): number {
    return aimNodeOf(this.longest + 1, false, false) + this.steps.length;
  }

  distanceNode(club: Club, shape: ShotShape): number {
    const { penalty, checksAccuracy } = this.lieRules;
    const after = (distance: number): number =>
      checksAccuracy ? this.accuracyNode(shape, distance) : this.aimNode(shape, distance, false);
    return this.once(`${shape} ${club}`, () =>
      this.roll(
        rollsBySum(diceOf(this.rules, club)).map(({ value, chance }) => ({
          value: after(sum(value) - penalty),
          chance,
        })),
      ),
    );
  }

  accuracyNode(shape: ShotShape, distance: number): number {
    if (distance <= this.lieRules.fluffsUpTo) return FLUFFED;
    return this.once(`${shape} ${distance}`, () =>
      this.check(this.aimNode(shape, distance, this.rules.spin), this.aimNode(shape, halved(distance), false)),
    );
  }

  aimNode(shape: ShotShape, distance: number, maySpin: boolean): number {
    if (distance <= this.lieRules.fluffsUpTo) return FLUFFED;
    return aimNodeOf(distance, mustBend(this.lieRules, shape, distance), maySpin);
  }

  private check(passed: number, failed: number): number {
    const chance = passChance(this.rules);
    return this.roll([
      { value: passed, chance },
      { value: failed, chance: 1 - chance },
    ]);
  }

  private once(name: string, make: () => number): number {
    if (!this.named.has(name)) this.named.set(name, make());
    return this.named.get(name) as number;
  }

  private roll(outcomes: readonly Weighted<number>[]): number {
    return this.add(
      outcomes.map(({ value }) => value),
      outcomes.map(({ chance }) => chance),
    );
  }

  private add(next: readonly number[], chances: readonly number[] | null): number {
    const node = this.nodeCount;
    this.steps.push({ node, next, chances });
    return node;
  }
}

/** Without focus no roll is repeated, so a roll and those that follow it come to one. The later ones lose their steps. */
export const stepsWithoutFocus = cached(({ steps }: ShotGraph): GraphStep[] => {
  const rolls = new Map(steps.filter(({ chances }) => chances).map((step) => [step.node, step]));
  const merged = new Set([...rolls.values()].flatMap(({ next }) => next));
  const outcomesOf = (node: number, chance: number): Weighted<number>[] => {
    const { next, chances } = rolls.get(node) ?? {};
    return next && chances
      ? next.flatMap((each, at) => outcomesOf(each, chance * chances[at]))
      : [{ value: node, chance }];
  };
  return steps.flatMap((step) => {
    if (!step.chances) return step;
    if (merged.has(step.node)) return [];
    const byNode = groupBy(outcomesOf(step.node, 1), ({ value }) => value);
    const chances = [...byNode.values()].map((outcomes) => sum(outcomes.map(({ chance }) => chance)));
    return { node: step.node, next: [...byNode.keys()], chances };
  });
});

export type ShotGraphs = Readonly<Record<Lie, ShotGraph>>;

export const shotGraphsFor = cached(
  (rules: Rules) => Object.fromEntries(LIES.map((lie) => [lie, new ShotGraph(rules, lie)])) as ShotGraphs,
);

export const longestShot = (graphs: ShotGraphs): number => Math.max(...LIES.map((lie) => graphs[lie].longest));
