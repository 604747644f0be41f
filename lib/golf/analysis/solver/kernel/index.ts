/**
 * These are the solver's inner loops, in AssemblyScript for WebAssembly's vectors. Only numbers cross this boundary:
 * hexes as indexes, and objects as handles. `../kernel.ts` describes each function. Memory is never freed, only reset.
 */

import { CasualPlayer } from './casual-player';
import { Drift } from './drift';
import { Flow } from './flow';
import { Grid, Terrain } from './grid';
import { Memo } from './memo';
import { OutcomeValues } from './outcome-values';
import { RestingPlaces } from './resting-places';
import { GraphStep, ShotGraph } from './shot-graph';
import { ShotQuery } from './shot-query';
import { Solver } from './solver';
import { Table } from './table';

let grid!: Grid;
let solver!: Solver;
let shot!: ShotQuery;
let sums!: StaticArray<f64>;
let memo: Memo | null = null;
let outcomesMade = 0;

/** Most solvers are never asked about a single shot, and need none. */
function theMemo(): Memo {
  if (memo === null) memo = new Memo(solver);
  return memo as Memo;
}

export function startField(firstCol: i32, cols: i32, rows: i32, cup: i32, longest: i32): void {
  heap.reset();
  grid = new Grid(firstCol, cols, rows, cup, longest);
}

export function layHex(hex: i32, terrain: Terrain, hill: i32): void {
  grid.lay(hex, terrain, hill);
}

export function startSolver(columns: i32, nodeCount: i32, longest: i32, passChance: f64): void {
  solver = new Solver(grid, columns, nodeCount, longest, passChance);
  shot = new ShotQuery(solver);
  sums = new StaticArray<f64>(grid.hexes);
  memo = null;
  outcomesMade = 0;
}

export function newList(): f64[] {
  return [];
}

export function addTo(list: f64[], item: f64): void {
  list.push(item);
}

export function addDrift(speeds: f64[]): void {
  solver.drifts.push(new Drift(grid, speeds));
}

export function addShotGraph(
  terrain: Terrain,
  root: i32,
  longest: i32,
  bendsFrom: i32,
  isPutt: bool,
  clearsTrees: bool,
  drift: i32,
): ShotGraph {
  solver.graphs[terrain] = new ShotGraph(root, longest, bendsFrom, isPutt, clearsTrees, drift);
  return solver.graphs[terrain];
}

export function addAimNode(graph: ShotGraph, aimNode: i32): void {
  graph.aimNodes.push(aimNode);
}

export function addStep(graph: ShotGraph, node: i32, chances: f64[]): GraphStep {
  const step = new GraphStep(node, chances);
  graph.steps.push(step);
  return step;
}

export function addNext(step: GraphStep, node: i32): void {
  step.next.push(node);
}

export function markGimme(hex: i32): void {
  grid.gimmes[hex] = true;
}

export function newTable(value: f64): Table {
  const table = new Table(grid.hexes, solver.columns);
  if (value !== 0) table.fill(value);
  return table;
}

export function get(table: Table, hex: i32, column: i32): f64 {
  return table.get(hex, column);
}

export function set(table: Table, hex: i32, column: i32, value: f64): void {
  table.set(hex, column, value);
}

export function clear(table: Table): void {
  table.clear();
}

export function newCopy(source: Table, plus: f64): Table {
  const table = newTable(0);
  table.copy(source);
  for (let hex = 0; hex < grid.hexes; hex++) table.addToRow(hex, plus);
  return table;
}

export function addToRow(table: Table, hex: i32, value: f64): void {
  table.addToRow(hex, value);
}

export function addTable(table: Table, more: Table): void {
  for (let row = 0; row < table.rows; row++)
    for (let column = 0; column < table.columns; column++) table.add(row, column, more.get(row, column));
}

export function sumColumns(table: Table, first: i32, last: i32): usize {
  for (let hex = 0; hex < grid.hexes; hex++) {
    sums[hex] = 0;
    for (let column = first; column <= last; column++) sums[hex] += table.get(hex, column);
  }
  return changetype<usize>(sums);
}

export function newOutcomeValues(rests: Table, drops: Table, outs: Table, holed: f64): OutcomeValues {
  const outcomes = new OutcomeValues(outcomesMade++, rests, drops, outs, holed);
  solver.prepare(outcomes);
  return outcomes;
}

export function solveInto(values: Table, from: i32, outcomes: OutcomeValues): void {
  solver.solveInto(values, from, outcomes);
}

export function solveAll(values: Table, outcomes: OutcomeValues, worst: f64): void {
  solver.solveAll(values, outcomes, worst);
}

export function nodeValue(from: i32, outcomes: OutcomeValues, node: i32, column: i32): f64 {
  return theMemo().nodesOf(from, outcomes).get(node, column);
}

export function bestChoice(from: i32, outcomes: OutcomeValues, column: i32): i32 {
  return solver.declaration(from, outcomes, column);
}

export function bestAim(from: i32, outcomes: OutcomeValues, aimNode: i32, column: i32): i32 {
  return theMemo().bestAim(from, outcomes, aimNode, column);
}

export function bestSpin(from: i32, outcomes: OutcomeValues, hex: i32, column: i32): i32 {
  return shot.turnTo(from, outcomes).spun(grid.spins + hex, column);
}

export function landedValue(from: i32, outcomes: OutcomeValues, hex: i32, column: i32): f64 {
  return shot.turnTo(from, outcomes).landedValue(hex, column);
}

export function restValue(outcomes: OutcomeValues, hex: i32, column: i32): f64 {
  return hex === grid.cup ? outcomes.holed : outcomes.rests.get(hex, column);
}

export function dropValue(outcomes: OutcomeValues, hex: i32, column: i32): f64 {
  return outcomes.drops.get(hex, column);
}

export function outValue(outcomes: OutcomeValues, from: i32, column: i32): f64 {
  return outcomes.outs.get(from, column);
}

export function newFlow(): Flow {
  return new Flow(solver);
}

export function playBest(flow: Flow, lying: Table, putts: bool, outcomes: OutcomeValues, negligible: f64): void {
  flow.playBest(lying, putts, outcomes, negligible);
}

export function newCasualPlayer(outCost: f64, treeCost: f64, cupCost: f64): CasualPlayer {
  return new CasualPlayer(solver, outCost, treeCost, cupCost);
}

export function setLandingCost(player: CasualPlayer, drift: i32, hex: i32, wind: i32, cost: f64): void {
  player.costs[drift].set(grid.cellOf[hex], wind, cost);
}

export function setChoice(player: CasualPlayer, hex: i32, choice: i32): void {
  player.choices[hex] = <u8>choice;
}

export function playCasually(flow: Flow, lying: Table, putts: bool, player: CasualPlayer, negligible: f64): void {
  flow.playCasually(lying, putts, player, negligible);
}

export function lost(flow: Flow): f64 {
  return flow.lost();
}

export function holedIn(flow: Flow, wind: i32): f64 {
  return flow.holedIn(wind);
}

export function collect(flow: Flow, rests: Table, drops: Table, outs: Table): void {
  flow.collect(rests, drops, outs);
}

export function newRestingPlaces(): RestingPlaces {
  return new RestingPlaces(solver);
}

export function aimEveryWay(places: RestingPlaces, from: i32, aimNode: i32): void {
  places.aimEveryWay(from, aimNode);
}

export function reaches(places: RestingPlaces, hex: i32): bool {
  return places.has(hex);
}
