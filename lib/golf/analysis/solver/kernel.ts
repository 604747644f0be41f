/** The way into the WebAssembly that `npm run build` compiles from `kernel/`. Only `ShotSolver` uses it. */

import { fromBase64 } from '../../../core/file/base64';
import code from './kernel-code/base64.json';

/** An object in the kernel's memory. */
type Handle<Name> = number & { readonly __handle: Name };

/** A number for each hex, amount of focus and wind. */
export type Table = Handle<'table'>;
/** What each end of a shot is worth. */
export type Stakes = Handle<'stakes'>;
export type Flow = Handle<'flow'>;
export type Habit = Handle<'habit'>;
type List = Handle<'list'>;
type Plan = Handle<'plan'>;
type Step = Handle<'step'>;
type Reach = Handle<'reach'>;

/** A hex is its index, a ground its place in `TERRAINS`, and a lane is `6 * focus + wind`. What is absent is −1. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;

  newList(): List;
  addTo(list: List, item: number): void;

  /** Forgets all that came before. The calls up to `markGimme` follow in this order. */
  startField(cols: number, rows: number, cup: number, longest: number): void;
  layHex(hex: number, ground: number, hill: number): void;
  startSolver(lanes: number, nodeCount: number, longest: number, passChance: number): void;
  addDrift(speeds: List): void;
  addPlan(
    ground: number,
    root: number,
    longest: number,
    bendsFrom: number,
    isPutt: boolean,
    clearsTrees: boolean,
    drift: number,
  ): Plan;
  addSlot(plan: Plan, slot: number): void;
  addStep(plan: Plan, node: number, chances: List): Step;
  addNext(step: Step, node: number): void;
  boundShots(spinAndWind: number): void;
  markGimme(hex: number): void;

  newTable(value: number): Table;
  get(table: Table, hex: number, lane: number): number;
  set(table: Table, hex: number, lane: number, value: number): void;
  clear(table: Table): void;
  newCopy(source: Table, plus: number): Table;
  addToRow(table: Table, hex: number, value: number): void;
  addTable(table: Table, more: Table): void;
  /** The address of a sum for each hex. */
  sumLanes(table: Table, first: number, last: number): number;

  newStakes(rests: Table, drops: Table, outs: Table, holed: number): Stakes;
  solveInto(values: Table, from: number, stakes: Stakes): void;
  solveAll(values: Table, stakes: Stakes, shotsLeft: number): void;
  nodeValue(from: number, stakes: Stakes, node: number, lane: number): number;
  bestChoice(from: number, stakes: Stakes, lane: number): number;
  /** `direction + 6 * (direction after the bend) + 36 * (hexes before it)`. */
  bestAim(from: number, stakes: Stakes, slot: number, lane: number): number;
  /** The hex that the ball is spun to. */
  bestSpin(from: number, stakes: Stakes, hex: number, lane: number): number;
  landedValue(from: number, stakes: Stakes, hex: number, lane: number): number;
  restValue(stakes: Stakes, hex: number, lane: number): number;
  dropValue(stakes: Stakes, hex: number, lane: number): number;
  outValue(stakes: Stakes, from: number, lane: number): number;

  newFlow(): Flow;
  playBest(flow: Flow, lying: Table, putts: boolean, stakes: Stakes, negligible: number): void;
  newHabit(outCost: number, treeCost: number, cupCost: number): Habit;
  setLandingCost(habit: Habit, drift: number, hex: number, wind: number, cost: number): void;
  setChoice(habit: Habit, hex: number, choice: number): void;
  playHabit(flow: Flow, lying: Table, putts: boolean, habit: Habit): void;
  holedIn(flow: Flow, wind: number): number;
  lost(flow: Flow): number;
  settle(flow: Flow, rests: Table, drops: Table, outs: Table): void;

  newReach(): Reach;
  aimEveryWay(reach: Reach, from: number, slot: number): void;
  reaches(reach: Reach, hex: number): number;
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
const MOST_SPARE_BYTES = 64 * 2 ** 20;

export function takeKernel(): Kernel {
  compiled ??= new WebAssembly.Module(fromBase64(code));
  const kernel = spare ?? (new WebAssembly.Instance(compiled).exports as unknown as Kernel);
  spare = null;
  return kernel;
}

export function giveBack(kernel: Kernel): void {
  if (kernel.memory.buffer.byteLength <= MOST_SPARE_BYTES) spare = kernel;
}
