/** Shapes a round before any hole is drawn: its pars, where it asks a question, and where it lets up. */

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
  /** The hole is meant to have a real choice. */
  readonly hasChoice: boolean;
}

/**
 * Under harsh rules every par 3 has to be a pitch, and a par 5 with two ways is seldom fair. Under soft rules a pitch has
 * nothing to fear.
 */
export type Severity = 'harsh' | 'usual' | 'soft';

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

/** A good order opens on a par 4, ends on no par 3, repeats little, and spreads the long holes out. */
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

/** A round has real choices from this many ideas, if it has the holes for that. */
export const CHOICE_IDEAS = 5;

/** Gives a choice to more than half of the par 4s and 5s, spread evenly over the round. */
function choicesAmong(pars: readonly number[], severity: Severity): number[] {
  const longs = [...pars.keys()].filter((index) => pars[index] !== HOLE_PARS.least);
  const wanted = Math.max(Math.floor(longs.length / 2) + 1, Math.min(CHOICE_IDEAS, Math.round(0.7 * longs.length)));
  const fours = longs.filter((index) => pars[index] === HOLE_PARS.usual);
  const fit = severity === 'harsh' && fours.length >= wanted ? fours : longs;
  return fit.filter((_, at) => (at * wanted) % fit.length < wanted);
}

/** The long par 3s let up first, and then those that ask a question. The last hole never does. */
function breathersAmong(pars: readonly number[], shorts: readonly number[], choices: readonly number[]): number[] {
  const longestFirst = choices.toSorted((a, b) => pars[b] - pars[a]);
  return [...shorts, ...longestFirst]
    .filter((index) => index < pars.length - 1)
    .slice(0, Math.ceil(pars.length / 2) - 1);
}

/** Where the rules make every par 3 a pitch, the round has fewer of them. */
export function rolesFor(holes: number, total: number, severity: Severity, random: Random): HoleRole[] {
  const nines = Math.floor(holes / HOLES_PER_PITCH);
  const mix = mixOf(holes, total, severity === 'harsh' ? nines : holes);
  const pars = lowest(
    Array.from({ length: ORDERS }, () => random.shuffle(mix)),
    monotony,
  );
  const shorts = [...pars.keys()].filter((index) => pars[index] === HOLE_PARS.least);
  const pitches =
    severity === 'harsh'
      ? shorts
      : Array.from(
          { length: severity === 'usual' ? nines : 0 },
          (_, nine) => shorts[Math.floor(((nine + 0.5) * shorts.length) / nines)],
        );
  const choices = choicesAmong(pars, severity);
  const breathers = breathersAmong(
    pars,
    shorts.filter((index) => !pitches.includes(index)),
    choices,
  );
  return pars.map((par, index) => ({
    par,
    isBreather: breathers.includes(index),
    isPitch: pitches.includes(index),
    hasChoice: choices.includes(index),
  }));
}
