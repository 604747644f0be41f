/** Draws each sheet again and again, longer here and shorter there, until the solver says that it plays to its par. */

import { clamp, lowest, sum } from '../../../core/numbers';
import { solve } from '../../analysis/hole-analysis';
import type { Sheet } from '../../course/course';
import { type RealHole, realParOf } from '../real-hole';
import { packSheet, type ScaledHole } from './layout';
import { paintSheet } from './paint';
import type { LandAround } from './view';

export interface FittedHole extends ScaledHole {
  /** The mean score of the best play. */
  readonly expected: number;
  readonly madeFairway: boolean;
}

export interface FittedSheet {
  readonly sheet: Sheet;
  readonly holes: readonly FittedHole[];
}

/** A hole, and the round so far, may stay this many strokes from par. Hard holes should stay hard. */
const SLACK = { hole: 0.4, round: 1.2 };

/** A hole that is off is aimed at this far from its par, on the side that it came from. */
const AIM = 0.15;

/** Solved holes show that a shortening of 1 saves `each` strokes for every stroke of par `beyond` so many. */
const STROKES_SAVED = { each: 0.8, beyond: 2 };

const MOST_TRIES = 8;

/** If a fully shortened hole is still this many strokes over par, something is in the way. */
const BLOCKED = 0.75;

export const excessOf = ({ hole, expected }: FittedHole): number => expected - realParOf(hole);

function tryOut(scaledHoles: readonly ScaledHole[], surroundings: LandAround): FittedSheet {
  const packed = packSheet(scaledHoles);
  const { sheet, madeFairways } = paintSheet(packed, surroundings);
  const holes = packed.placedHoles.map((_, index) => ({
    ...scaledHoles[index],
    expected: solve({ sheet, holeIndex: index }).use((solution) => solution.mean()),
    madeFairway: madeFairways[index],
  }));
  return { sheet, holes };
}

const beyond = (slack: number, value: number): number => Math.max(0, Math.abs(value) - slack);

/** `drift` is how far the round would be over its par, and `boldness` shrinks from try to try so that the tries converge. */
function adjusted(fitted: FittedHole, drift: number, boldness: number): ScaledHole {
  const { hole, shortening, isCleared, expected } = fitted;
  const excess = excessOf(fitted);
  if (shortening === 1 && excess > BLOCKED && !isCleared) return { hole, shortening: 0.3, isCleared: true };
  const isOff = Math.abs(excess) > SLACK.hole;
  const evensOut = beyond(SLACK.round, drift) > 0 ? Math.sign(drift) * AIM : 0;
  const strokes = (isOff ? excess - Math.sign(excess) * AIM : 0) + (excess * evensOut > 0 ? evensOut : 0);
  const saved = STROKES_SAVED.each * Math.max(1, expected - STROKES_SAVED.beyond);
  return { hole, isCleared, shortening: clamp(shortening + (boldness * strokes) / saved, -1, 1) };
}

/** Fits as many of the first holes as a sheet takes. `lead` is how far the earlier sheets are over par. */
function fitSheet(first: readonly ScaledHole[], lead: number, surroundings: LandAround): FittedSheet {
  const driftOf = ({ holes }: FittedSheet): number => lead + sum(holes.map(excessOf));
  const misfitOf = (fitted: FittedSheet): number =>
    sum(fitted.holes.map((hole) => beyond(SLACK.hole, excessOf(hole)))) + beyond(SLACK.round, driftOf(fitted)) / 3;
  const tries: FittedSheet[] = [];
  let scaledHoles = first;
  while (tries.length < MOST_TRIES) {
    const fitted = tryOut(scaledHoles, surroundings);
    const boldness = 0.9 ** tries.length;
    const next = fitted.holes.map((hole) => adjusted(hole, driftOf(fitted), boldness));
    tries.push(fitted);
    if (next.every(({ shortening }, index) => shortening === scaledHoles[index].shortening)) break;
    scaledHoles = [...next, ...scaledHoles.slice(next.length)];
  }
  return lowest(tries, misfitOf);
}

export function fitSheets(
  holes: readonly RealHole[],
  surroundings: LandAround,
  onProgress: (done: number) => void,
): FittedSheet[] {
  const sheets: FittedSheet[] = [];
  const fitted: FittedHole[] = [];
  while (fitted.length < holes.length) {
    const scaledHoles = holes.slice(fitted.length).map((hole) => ({ hole, shortening: 0, isCleared: false }));
    const sheet = fitSheet(scaledHoles, sum(fitted.map(excessOf)), surroundings);
    sheets.push(sheet);
    fitted.push(...sheet.holes);
    onProgress(fitted.length);
  }
  return sheets;
}
