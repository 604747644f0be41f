/** Shapes a round before any hole is drawn: its pars, and where it lets up. */

import type { Random } from '../../core/dice/random';
import { chunks } from '../../core/lists';
import { clamp, lowest, sum } from '../../core/numbers';
import { HOLE_PARS } from './request';

export interface HoleRole {
  readonly par: number;
  /** A breather has less to fear. Fewer than half of the holes are one, so the median hole never is. */
  readonly isBreather: boolean;
  /**
   * A pitch is a par 3 within an easy iron, and is often aced. One in nine holes at most is one, if the rules and the
   * total allow.
   */
  readonly isPitch: boolean;
}

const ORDERS = 80;
const HOLES_PER_PITCH = 9;

/**
 * Returns about two short and two long holes in nine, as on a real course, but no more than `mostShort` unless the
 * total needs them.
 */
function mixOf(holes: number, total: number, mostShort: number): number[] {
  const extra = total - HOLE_PARS.usual * holes;
  const pairs = Math.min(Math.round((2 * holes) / 9 - Math.abs(extra) / 2), mostShort - Math.max(0, -extra));
  const spare = clamp(pairs, 0, Math.floor((holes - Math.abs(extra)) / 2));
  const [short, long] = [spare + Math.max(0, -extra), spare + Math.max(0, extra)];
  return Array.from({ length: holes }, (_, index) =>
    index < short ? HOLE_PARS.least : index < short + long ? HOLE_PARS.most : HOLE_PARS.usual,
  );
}

/** A good order opens on a par 4, ends on no par 3, repeats little, and gives each sheet about as much to hold. */
function monotony(pars: readonly number[]): number {
  const repeats = pars.filter(
    (par, index) => par === pars[index - 1] && (par !== HOLE_PARS.usual || par === pars[index - 2]),
  );
  const loads = chunks(pars, 3).map((three) => sum(three) - (three.length * sum(pars)) / pars.length);
  return (
    2 * repeats.length +
    Number(pars[0] !== HOLE_PARS.usual) +
    Number(pars.at(-1) === HOLE_PARS.least) +
    0.6 * sum(loads.map((load) => load * load))
  );
}

/** The short holes and the opener let up, and then any hole that is neither the last nor next to one that does. */
function breathersAmong(pars: readonly number[], shorts: readonly number[]): Set<number> {
  const breathers = new Set<number>();
  const isApart = (index: number): boolean => !breathers.has(index - 1) && !breathers.has(index + 1);
  for (const [turn, index] of [...shorts, ...pars.slice(0, -1).keys()].entries()) {
    const isWelcome = isApart(index) || (turn < shorts.length && 2 * shorts.length < pars.length);
    if (isWelcome && 2 * (breathers.size + 1) < pars.length) breathers.add(index);
  }
  return breathers;
}

/** Where the rules make every par 3 a pitch, the round has fewer of them. */
export function rolesFor(holes: number, total: number, hasOnlyPitches: boolean, random: Random): HoleRole[] {
  const nines = Math.floor(holes / HOLES_PER_PITCH);
  const mix = mixOf(holes, total, hasOnlyPitches ? nines : holes);
  const pars = lowest(
    Array.from({ length: ORDERS }, () => random.shuffle(mix)),
    monotony,
  );
  const shorts = [...pars.keys()].filter((index) => pars[index] === HOLE_PARS.least);
  const pitches = hasOnlyPitches
    ? shorts
    : Array.from({ length: nines }, (_, nine) => shorts[Math.floor(((nine + 0.5) * shorts.length) / nines)]);
  const breathers = breathersAmong(pars, shorts);
  return pars.map((par, index) => ({ par, isBreather: breathers.has(index), isPitch: pitches.includes(index) }));
}
