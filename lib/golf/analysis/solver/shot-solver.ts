/** Solves single shots on one field, for all six winds and every amount of focus side by side. */

import { hexesIn, indexIn } from '../../../core/hex/grid';
import { DIRECTIONS, type Direction, type Hex, step } from '../../../core/hex/hex';
import { type Field, isDry, lieAt } from '../../course/field';
import type { Aim } from '../../rules/flight';
import type { Lie } from '../../rules/lies';
import type { Rules, WindStrength } from '../../rules/rulebook';
import type { Shot } from '../../rules/shot';
import {
  type CasualPlayer,
  type FlowHandle,
  giveBack,
  type Kernel,
  type OutcomeValues,
  type TableHandle,
  takeKernel,
} from './kernel';
import { loadField, windsUnder } from './load-field';
import { type Declaration, type ShotGraphs, shotGraphsFor } from './shot-graph';

/** Each way that a shot can end short of the cup has a table, by the hex from which the next one is played. */
export interface Endings {
  readonly rest: TableHandle;
  readonly water: TableHandle;
  readonly out: TableHandle;
}

/** The chances of the balls of a stroke that were holed, by wind, and of those lost in water or out of bounds. */
export interface Played {
  readonly holed: readonly number[];
  readonly lost: number;
}

/** The casual policy takes the cheapest landing of each shot, at these costs. */
export interface CasualPolicy {
  landing(hex: Hex, wind: Direction, strength: WindStrength): number;
  /** A landing out of bounds costs its hexes from the cup, and this besides. */
  readonly out: number;
  /** The cost of a tree in the way. */
  readonly tree: number;
  /** The cost of a putt that runs over the cup, which is below 0. */
  readonly overTheCup: number;
  declare(from: Hex): Declaration;
}

const columnOf = (focus: number, wind: number): number => focus * DIRECTIONS.length + wind;
const columnOfShot = ({ focus, setup }: Shot): number => columnOf(focus, setup.wind);

export class ShotSolver {
  readonly graphs: ShotGraphs;
  private lent: Kernel | null = takeKernel();
  private readonly scratch: TableHandle[] = [];
  private flow: FlowHandle | null = null;

  constructor(
    readonly field: Field,
    readonly rules: Rules,
    readonly mostFocus: number,
  ) {
    this.graphs = shotGraphsFor(rules);
    loadField(this.kernel, field, rules, mostFocus);
  }

  /** Lets the next solver have this one's memory. Without it, the garbage collector sees to that in its own time. */
  release(): void {
    giveBack(this.kernel);
    this.lent = null;
  }

  newTable(value = 0): TableHandle {
    return this.kernel.newTable(value);
  }

  copyOf(table: TableHandle, plus: number): TableHandle {
    return this.kernel.newCopy(table, plus);
  }

  /** Returns tables of zeros that are lent out again by the next call, as a solver frees nothing. */
  scratchTables(amount: number): TableHandle[] {
    for (const table of this.scratch) this.kernel.clear(table);
    while (this.scratch.length < amount) this.scratch.push(this.newTable());
    return this.scratch.slice(0, amount);
  }

  read(table: TableHandle, hex: Hex, focus: number, wind: number): number {
    return this.kernel.get(table, this.at(hex), columnOf(focus, wind));
  }

  write(table: TableHandle, hex: Hex, focus: number, wind: number, value: number): void {
    this.kernel.set(table, this.at(hex), columnOf(focus, wind), value);
  }

  /** Adds the value for every wind and amount of focus. */
  add(table: TableHandle, hex: Hex, value: number): void {
    this.kernel.addToRow(table, this.at(hex), value);
  }

  addAll(table: TableHandle, more: TableHandle): void {
    this.kernel.addTable(table, more);
  }

  /** Returns a value for each hex, row by row. */
  readAll(table: TableHandle, focus: number, wind: number): Float64Array {
    return this.sums(table, columnOf(focus, wind), columnOf(focus, wind));
  }

  /** Returns each hex's sum over every wind and amount of focus. */
  totals(table: TableHandle): Float64Array {
    return this.sums(table, 0, columnOf(this.mostFocus + 1, 0) - 1);
  }

  /** Less is better, and nothing for `out` is below 0. */
  newOutcomeValues({ rest, water, out }: Endings, holed: number): OutcomeValues {
    return this.kernel.newOutcomeValues(rest, water, out, holed);
  }

  /** Returns what a shot from each hex is worth with the best play. No end may be worth more than `worst`. */
  solveAll(outcomes: OutcomeValues, worst: number): TableHandle {
    const values = this.newTable(worst);
    this.kernel.solveAll(values, outcomes, worst);
    return values;
  }

  /** Returns that value for the tees, and `worst` elsewhere. */
  solveTees(outcomes: OutcomeValues, worst: number): TableHandle {
    const values = this.newTable(worst);
    for (const tee of this.field.tees) this.kernel.solveInto(values, this.at(tee), outcomes);
    return values;
  }

  /** Returns the value of a shot that has come to a node of its graph. */
  nodeValue(shot: Shot, outcomes: OutcomeValues, node: number): number {
    return this.kernel.nodeValue(this.at(shot.setup.from), outcomes, node, columnOfShot(shot));
  }

  bestDeclaration(shot: Shot, outcomes: OutcomeValues): Declaration {
    const choice = this.kernel.bestChoice(this.at(shot.setup.from), outcomes, columnOfShot(shot));
    return this.graphs[shot.lie].declarations[choice];
  }

  bestAim(shot: Shot, outcomes: OutcomeValues): Aim {
    const aimNode = this.graphs[shot.lie].aimNode(shot.shape, shot.distance, shot.maySpin);
    const code = this.kernel.bestAim(this.at(shot.setup.from), outcomes, aimNode, columnOfShot(shot));
    const direction = (code % 6) as Direction;
    const afterBend = Math.floor(code / 6) % 6;
    if (afterBend === direction) return { direction, bend: null };
    return { direction, bend: { after: Math.floor(code / 36), turn: afterBend === (direction + 1) % 6 ? 1 : -1 } };
  }

  /** Returns null if the ball is best left where it is. */
  bestSpin(shot: Shot, outcomes: OutcomeValues): Direction | null {
    const spun = this.kernel.bestSpin(this.at(shot.setup.from), outcomes, this.at(shot.ball), columnOfShot(shot));
    return DIRECTIONS.find((way) => this.at(step(shot.ball, way)) === spun) ?? null;
  }

  /** Returns the value of a shot that waits for the wind on a hex. */
  landedValue(shot: Shot, outcomes: OutcomeValues): number {
    return this.kernel.landedValue(this.at(shot.setup.from), outcomes, this.at(shot.ball), columnOfShot(shot));
  }

  /** Returns the value of a shot that is over. */
  endValue(shot: Shot, outcomes: OutcomeValues): number {
    const value = shot.ending === 'out' ? 'outValue' : shot.ending === 'water' ? 'dropValue' : 'restValue';
    return this.kernel[value](outcomes, this.at(shot.ball), columnOfShot(shot));
  }

  /** Plays a stroke with every ball in `lying` that is likelier than `negligible`, at its best for its outcome values. */
  playBest(
    lying: TableHandle,
    into: Endings,
    outcomeValuesFor: (isPutt: boolean) => OutcomeValues,
    negligible: number,
  ): Played {
    return this.play(into, (flow, putts) =>
      this.kernel.playBest(flow, lying, putts, outcomeValuesFor(putts), negligible),
    );
  }

  newCasualPlayer({ landing, out, tree, overTheCup, declare }: CasualPolicy): CasualPlayer {
    const { kernel, graphs, field } = this;
    const player = kernel.newCasualPlayer(out, tree, overTheCup);
    const hexes = hexesIn(field);
    for (const [drift, strength] of windsUnder(this.rules).entries())
      for (const wind of DIRECTIONS)
        hexes.forEach((hex, index) => {
          kernel.setLandingCost(player, drift, index, wind, landing(hex, wind, strength));
        });
    for (const hex of hexes.filter((each) => isDry(field, each))) {
      const { club, shape } = declare(hex);
      const { declarations } = graphs[lieAt(field, hex) as Lie];
      const choice = declarations.findIndex((each) => each.club === club && each.shape === shape);
      kernel.setChoice(player, this.at(hex), choice);
    }
    return player;
  }

  /** Plays a stroke with every ball in `lying`, without focus. */
  playCasually(lying: TableHandle, into: Endings, player: CasualPlayer, negligible: number): Played {
    return this.play(into, (flow, putts) => this.kernel.playCasually(flow, lying, putts, player, negligible));
  }

  /** Returns where a full shot from any of some hexes can come to rest, in some wind, if it is aimed in one of these aim nodes. */
  restingPlaces(hexes: readonly Hex[], aimNodes: readonly number[]): Hex[] {
    const { kernel } = this;
    const places = kernel.newRestingPlaces();
    for (const hex of hexes) for (const aimNode of aimNodes) kernel.aimEveryWay(places, this.at(hex), aimNode);
    return hexesIn(this.field).filter((hex) => kernel.reaches(places, this.at(hex)));
  }

  private play(into: Endings, playSome: (flow: FlowHandle, putts: boolean) => void): Played {
    const { kernel } = this;
    this.flow ??= kernel.newFlow();
    const { flow } = this;
    playSome(flow, false);
    playSome(flow, true);
    const played = { lost: kernel.lost(flow), holed: DIRECTIONS.map((wind) => kernel.holedIn(flow, wind)) };
    kernel.collect(flow, into.rest, into.water, into.out);
    return played;
  }

  private sums(table: TableHandle, firstColumn: number, lastColumn: number): Float64Array {
    const address = this.kernel.sumColumns(table, firstColumn, lastColumn);
    return new Float64Array(this.kernel.memory.buffer, address, this.field.lies.length).slice();
  }

  private get kernel(): Kernel {
    if (!this.lent) throw new Error('This solver has been released.');
    return this.lent;
  }

  private at(hex: Hex): number {
    return indexIn(this.field, hex);
  }
}
