/** Loads the WebAssembly that `npm run build` compiles from `kernel/`. Only `ShotSolver` uses it. */

import { fromBase64 } from '../../../core/file/base64';
import code from './kernel-code/base64.json';

/** A handle stands for an object in the kernel's memory. */
type Handle<Name> = number & { readonly __handle: Name };

/** A table holds a number for each hex, amount of focus and wind. */
export type TableHandle = Handle<'table'>;
/** Outcome values say what each end of a shot is worth. */
export type OutcomeValues = Handle<'outcome values'>;
export type FlowHandle = Handle<'flow'>;
export type CasualPlayer = Handle<'casual player'>;
type List = Handle<'list'>;
type ShotGraph = Handle<'shot graph'>;
type GraphStep = Handle<'step'>;
type RestingPlaces = Handle<'resting places'>;

/** A hex is its index, a terrain its index in `TERRAINS`, and a column is `6 * focus + wind`. What is absent is −1. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;

  newList(): List;
  addTo(list: List, item: number): void;

  /** Forgets all that came before. The calls up to `markGimme` follow in this order. */
  startField(firstCol: number, cols: number, rows: number, cup: number, longest: number): void;
  layHex(hex: number, terrain: number, hill: number): void;
  startSolver(columns: number, nodeCount: number, longest: number, passChance: number): void;
  addDrift(speeds: List): void;
  addShotGraph(
    terrain: number,
    root: number,
    longest: number,
    bendsFrom: number,
    isPutt: boolean,
    clearsTrees: boolean,
    drift: number,
  ): ShotGraph;
  addAimNode(graph: ShotGraph, aimNode: number): void;
  addStep(graph: ShotGraph, node: number, chances: List): GraphStep;
  addNext(step: GraphStep, node: number): void;
  markGimme(hex: number): void;

  newTable(value: number): TableHandle;
  get(table: TableHandle, hex: number, column: number): number;
  set(table: TableHandle, hex: number, column: number, value: number): void;
  clear(table: TableHandle): void;
  newCopy(source: TableHandle, plus: number): TableHandle;
  addToRow(table: TableHandle, hex: number, value: number): void;
  addTable(table: TableHandle, more: TableHandle): void;
  /** Returns the address of a sum for each hex. */
  sumColumns(table: TableHandle, first: number, last: number): number;

  newOutcomeValues(rests: TableHandle, drops: TableHandle, outs: TableHandle, holed: number): OutcomeValues;
  solveInto(values: TableHandle, from: number, outcomes: OutcomeValues): void;
  solveAll(values: TableHandle, outcomes: OutcomeValues, worst: number): void;
  nodeValue(from: number, outcomes: OutcomeValues, node: number, column: number): number;
  bestChoice(from: number, outcomes: OutcomeValues, column: number): number;
  /** Returns `direction + 6 * (direction after the bend) + 36 * (hexes before it)`. */
  bestAim(from: number, outcomes: OutcomeValues, aimNode: number, column: number): number;
  /** Returns the hex that the ball is spun to. */
  bestSpin(from: number, outcomes: OutcomeValues, hex: number, column: number): number;
  landedValue(from: number, outcomes: OutcomeValues, hex: number, column: number): number;
  restValue(outcomes: OutcomeValues, hex: number, column: number): number;
  dropValue(outcomes: OutcomeValues, hex: number, column: number): number;
  outValue(outcomes: OutcomeValues, from: number, column: number): number;

  newFlow(): FlowHandle;
  playBest(flow: FlowHandle, lying: TableHandle, putts: boolean, outcomes: OutcomeValues, negligible: number): void;
  newCasualPlayer(outCost: number, treeCost: number, cupCost: number): CasualPlayer;
  setLandingCost(player: CasualPlayer, drift: number, hex: number, wind: number, cost: number): void;
  setChoice(player: CasualPlayer, hex: number, choice: number): void;
  playCasually(flow: FlowHandle, lying: TableHandle, putts: boolean, player: CasualPlayer, negligible: number): void;
  holedIn(flow: FlowHandle, wind: number): number;
  lost(flow: FlowHandle): number;
  collect(flow: FlowHandle, rests: TableHandle, drops: TableHandle, outs: TableHandle): void;

  newRestingPlaces(): RestingPlaces;
  aimEveryWay(places: RestingPlaces, from: number, aimNode: number): void;
  reaches(places: RestingPlaces, hex: number): number;
}

export function listIn(kernel: Kernel, items: readonly number[]): List {
  const list = kernel.newList();
  for (const item of items) kernel.addTo(list, item);
  return list;
}

let compiled: WebAssembly.Module | null = null;

/** A search solves hundreds of holes in a row, which then share one memory and leave no garbage. */
let spare: Kernel | null = null;

/** A kernel's memory never shrinks, so a larger one is left to the garbage collector. */
const MOST_SPARE_BYTES = 160 * 2 ** 20;

export function takeKernel(): Kernel {
  compiled ??= new WebAssembly.Module(fromBase64(code));
  const kernel = spare ?? (new WebAssembly.Instance(compiled).exports as unknown as Kernel);
  spare = null;
  return kernel;
}

export function giveBack(kernel: Kernel): void {
  if (kernel.memory.buffer.byteLength <= MOST_SPARE_BYTES) spare = kernel;
}
