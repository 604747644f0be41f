/**
 * The solver's inner loops, in AssemblyScript for WebAssembly's vectors. Only numbers cross this boundary: hexes as
 * indexes, and objects as handles. `../kernel.ts` describes each function. Memory is never freed, only reset.
 */

import { Habit } from './casual-player';
import { Drift } from './drift';
import { Flow } from './flow';
import { Ground, Lattice } from './grid';
import { Memo } from './memo';
import { Stakes } from './outcome-values';
import { Reach } from './resting-places';
import { Plan, Step } from './shot-graph';
import { Shot } from './shot-query';
import { Solver } from './solver';
import { Table } from './table';

let lattice!: Lattice;
let solver!: Solver;
let shot!: Shot;
let sums!: StaticArray<f64>;
let memo: Memo | null = null;
let stakesMade = 0;

/** Most solvers are never asked about a single shot, and need none. */
function theMemo(): Memo {
  if (memo === null) memo = new Memo(solver);
  return memo as Memo;
}

export function startField(cols: i32, rows: i32, cup: i32, longest: i32): void {
  heap.reset();
  lattice = new Lattice(cols, rows, cup, longest);
}

export function layHex(hex: i32, ground: Ground, hill: i32): void {
  lattice.lay(hex, ground, hill);
}

export function startSolver(lanes: i32, nodeCount: i32, longest: i32, passChance: f64): void {
  solver = new Solver(lattice, lanes, nodeCount, longest, passChance);
  shot = new Shot(solver);
  sums = new StaticArray<f64>(lattice.hexes);
  memo = null;
  stakesMade = 0;
}

export function newList(): f64[] {
  return [];
}

export function addTo(list: f64[], item: f64): void {
  list.push(item);
}

export function addDrift(speeds: f64[]): void {
  solver.drifts.push(new Drift(lattice, speeds));
}

export function addPlan(
  ground: Ground,
  root: i32,
  longest: i32,
  bendsFrom: i32,
  isPutt: bool,
  clearsTrees: bool,
  drift: i32,
): Plan {
  solver.plans[ground] = new Plan(root, longest, bendsFrom, isPutt, clearsTrees, drift);
  return solver.plans[ground];
}

export function addSlot(plan: Plan, slot: i32): void {
  plan.slots.push(slot);
}

export function addStep(plan: Plan, node: i32, chances: f64[]): Step {
  const step = new Step(node, chances);
  plan.steps.push(step);
  if (!step.isRoll) plan.choice = step;
  return step;
}

export function addNext(step: Step, node: i32): void {
  step.next.push(node);
}

export function boundShots(spinAndWind: i32): void {
  solver.boundShots(spinAndWind);
}

export function markGimme(hex: i32): void {
  lattice.fewestShots[hex] = 0;
}

export function newTable(value: f64): Table {
  const table = new Table(lattice.hexes, solver.lanes);
  if (value !== 0) table.fill(value);
  return table;
}

export function get(table: Table, hex: i32, lane: i32): f64 {
  return table.get(hex, lane);
}

export function set(table: Table, hex: i32, lane: i32, value: f64): void {
  table.set(hex, lane, value);
}

export function clear(table: Table): void {
  table.clear();
}

export function newCopy(source: Table, plus: f64): Table {
  const table = newTable(0);
  table.copy(source);
  for (let hex = 0; hex < lattice.hexes; hex++) table.addToRow(hex, plus);
  return table;
}

export function addToRow(table: Table, hex: i32, value: f64): void {
  table.addToRow(hex, value);
}

export function addTable(table: Table, more: Table): void {
  for (let row = 0; row < table.rows; row++)
    for (let lane = 0; lane < table.lanes; lane++) table.add(row, lane, more.get(row, lane));
}

export function sumLanes(table: Table, first: i32, last: i32): usize {
  for (let hex = 0; hex < lattice.hexes; hex++) {
    sums[hex] = 0;
    for (let lane = first; lane <= last; lane++) sums[hex] += table.get(hex, lane);
  }
  return changetype<usize>(sums);
}

export function newStakes(rests: Table, drops: Table, outs: Table, holed: f64): Stakes {
  const stakes = new Stakes(stakesMade++, rests, drops, outs, holed);
  solver.prepare(stakes);
  return stakes;
}

export function solveInto(values: Table, from: i32, stakes: Stakes): void {
  solver.solveInto(values, from, stakes);
}

export function solveAll(values: Table, stakes: Stakes, shotsLeft: i32): void {
  solver.solveAll(values, stakes, shotsLeft);
}

export function nodeValue(from: i32, stakes: Stakes, node: i32, lane: i32): f64 {
  return theMemo().nodesOf(from, stakes).get(node, lane);
}

export function bestChoice(from: i32, stakes: Stakes, lane: i32): i32 {
  return solver.declaration(from, stakes, lane);
}

export function bestAim(from: i32, stakes: Stakes, slot: i32, lane: i32): i32 {
  return theMemo().bestAim(from, stakes, slot, lane);
}

export function bestSpin(from: i32, stakes: Stakes, hex: i32, lane: i32): i32 {
  return shot.turnTo(from, stakes).spun(lattice.spins + hex, lane);
}

export function landedValue(from: i32, stakes: Stakes, hex: i32, lane: i32): f64 {
  return shot.turnTo(from, stakes).landedValue(hex, lane);
}

export function restValue(stakes: Stakes, hex: i32, lane: i32): f64 {
  return hex === lattice.cup ? stakes.holed : stakes.rests.get(hex, lane);
}

export function dropValue(stakes: Stakes, hex: i32, lane: i32): f64 {
  return stakes.drops.get(hex, lane);
}

export function outValue(stakes: Stakes, from: i32, lane: i32): f64 {
  return stakes.outs.get(from, lane);
}

export function newFlow(): Flow {
  return new Flow(solver);
}

export function playBest(flow: Flow, lying: Table, putts: bool, stakes: Stakes, negligible: f64): void {
  flow.playBest(lying, putts, stakes, negligible);
}

export function newHabit(outCost: f64, treeCost: f64, cupCost: f64): Habit {
  return new Habit(solver, outCost, treeCost, cupCost);
}

export function setLandingCost(habit: Habit, drift: i32, hex: i32, wind: i32, cost: f64): void {
  habit.costs[drift].set(lattice.cellOf[hex], wind, cost);
}

export function setChoice(habit: Habit, hex: i32, choice: i32): void {
  habit.choices[hex] = <u8>choice;
}

export function playHabit(flow: Flow, lying: Table, putts: bool, habit: Habit): void {
  flow.playHabit(lying, putts, habit);
}

export function lost(flow: Flow): f64 {
  return flow.lost();
}

export function holedIn(flow: Flow, wind: i32): f64 {
  return flow.holedIn(wind);
}

export function settle(flow: Flow, rests: Table, drops: Table, outs: Table): void {
  flow.settle(rests, drops, outs);
}

export function newReach(): Reach {
  return new Reach(solver);
}

export function aimEveryWay(reach: Reach, from: i32, slot: i32): void {
  reach.aimEveryWay(from, slot);
}

export function reaches(reach: Reach, hex: i32): bool {
  return reach.has(hex);
}
