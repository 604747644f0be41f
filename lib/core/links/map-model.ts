/** Predicts each hex, and each wedge, from its neighbors. Every number here is part of the link format. */

import type { BitCoder } from '../compression/bit-coder';
import { combine, Predictor } from '../compression/predictor';
import { DIRECTIONS } from '../hex/hex';
import { lowest } from '../numbers';
import { type Lattice, UNKNOWN } from './lattice';

const LEARNING_RATE = 0.008;

/** What is learned of one layer is kept apart from the others. */
export const LAYERS = { terrain: 0, areas: 1, mixing: 2, wedges: 3, hills: 4 } as const;

const [N, S, SW, NW] = [0, 3, 4, 5];

/** These paths lead to hexes that are known already, in rings around the current one. */
const RINGS = [
  [[N], [NW], [SW]],
  [
    [N, N],
    [N, NW],
    [NW, SW],
    [SW, S],
    [SW, SW],
    [NW, NW],
  ],
  [
    [SW, S, S],
    [N, N, N],
    [SW, SW, S],
    [NW, SW, NW],
    [NW, SW, SW],
    [N, NW, N],
  ],
];

/** Says which of some values are the one in question, as bits. */
const matching = (values: readonly number[], value: number): number =>
  values.reduce((bits, each) => 2 * bits + Number(each === value), 1);

const countOf = (values: readonly number[], value: number): number =>
  values.reduce((amount, each) => amount + Number(each === value), 0);

/** What is known around a hex when its wedges are coded. Lists are by direction. */
interface Surroundings {
  readonly own: number;
  readonly beyond: readonly number[];
  /** This is the neighbor's wedge that touches this hex, or its terrain if it has none yet. */
  readonly facing: readonly number[];
  readonly mixed: readonly number[];
}

function mixingContexts({ own, beyond, facing, mixed }: Surroundings): number[] {
  const others = beyond.filter((each) => each !== own && each !== UNKNOWN);
  const rival = lowest([UNKNOWN, ...others], (each) => -countOf(others, each));
  const [most, alike] = [countOf(others, rival), matching(beyond, own)];
  return [
    others.length,
    combine(others.length, most, ...mixed),
    combine(own, rival, most),
    combine(own, rival, alike),
    combine(alike, ...mixed),
    combine(alike, matching(facing, own)),
    combine(own, rival, most, others.length, countOf(mixed, 1)),
  ];
}

/** `known` has the wedges before this one. */
function wedgeContexts(
  { own, beyond, facing, mixed }: Surroundings,
  known: readonly number[],
  value: number,
): number[] {
  const side = known.length;
  const ring = DIRECTIONS.map((turn) => beyond[(side + turn) % 6]);
  const sides = [ring[0], ring[1], ring[5]];
  const [isOwn, close, strays] = [Number(value === own), matching(sides, value), side - countOf(known, own)];
  const last = matching([known[side - 1], side === NW ? known[0] : UNKNOWN], value);
  return [
    combine(isOwn, close),
    combine(isOwn, matching(ring, value)),
    combine(isOwn, close, last, strays, Number(side > 0)),
    combine(isOwn, close, side, strays),
    combine(value, own, ...sides),
    combine(isOwn, close, Number(facing[side] === value), mixed[side], Number(side === N || side >= SW)),
    combine(isOwn, matching(ring, value), side, matching(known, value)),
    combine(value, own, ring[0], last),
  ];
}

/** Its methods take what an encoder is `given`, and return that or what a decoder reads. Values are below `amount`. */
export class MapModel {
  private readonly predictor = new Predictor(LEARNING_RATE);

  constructor(public coder: BitCoder) {}

  /** Codes a layer whose values come in patches, which may follow the `ground`. */
  patches(
    lattice: Lattice,
    layer: number,
    amount: number,
    given: readonly number[],
    ground = lattice.newLayer(),
  ): Uint8Array {
    const values = lattice.newLayer();
    for (const at of lattice.order) {
      const [near, far, farther] = RINGS.map((ring) => ring.map((steps) => values[lattice.after(at, steps)]));
      const sameGround = matching(
        RINGS[0].map((steps) => ground[lattice.after(at, steps)]),
        ground[at],
      );
      const contextsOf = (value: number): number[] => {
        const [close, wide] = [matching(near, value), matching(far, value)];
        return [
          close,
          combine(close, wide),
          combine(close, wide, matching(farther, value)),
          combine(close, wide >> 2, value),
          combine(value, ...near),
          combine(value, ...near, ...far),
          combine(close, countOf(far, value), countOf(farther, value)),
          combine(close, sameGround, ground[at], Number(value === 0)),
          combine(close, wide >> 2, (at % lattice.cols) & 1, countOf(near, UNKNOWN)),
          combine(value, countOf(near, value), countOf(far, value) + countOf(farther, value)),
        ];
      };
      values[at] = this.choose(layer, amount, [...near, ...far], contextsOf, given[at]);
    }
    return values;
  }

  /** Codes the wedges of each hex. A hex that is not mixed has none. */
  wedges(
    { around, order }: Lattice,
    amount: number,
    given: readonly (readonly number[])[],
    terrain: Uint8Array,
  ): number[][] {
    const wedges = around.map((): number[] => []);
    for (const at of order) {
      const beyond = around[at].map((each) => terrain[each]);
      const surroundings = {
        own: terrain[at],
        beyond,
        facing: around[at].map((each, side) => wedges[each][(side + 3) % 6] ?? beyond[side]),
        mixed: around[at].map((each) => Number(wedges[each].length > 0)),
      };
      if (!this.ask(LAYERS.mixing, mixingContexts(surroundings), given[at].length > 0)) continue;
      for (const side of DIRECTIONS) {
        const likely = [terrain[at], ...[0, 1, 5].map((turn) => beyond[(side + turn) % 6])];
        const contextsOf = (value: number): number[] => wedgeContexts(surroundings, wedges[at], value);
        wedges[at].push(this.choose(LAYERS.wedges, amount, likely, contextsOf, given[at][side]));
      }
    }
    return wedges;
  }

  private ask(kind: number, contexts: readonly number[], given: boolean): boolean {
    return this.predictor.code(this.coder, kind, kind, contexts, Number(given)) === 1;
  }

  /** Asks of the `likely` values, and then of all others, whether it is the one. */
  private choose(
    layer: number,
    amount: number,
    likely: readonly number[],
    contextsOf: (value: number) => number[],
    given: number,
  ): number {
    for (let index = 0, asked = 0, rank = 0; ; index++) {
      const isLikely = index < likely.length;
      const value = isLikely ? likely[index] : index - likely.length;
      if (value >= amount || asked & (1 << value)) continue;
      asked |= 1 << value;
      const kind = combine(layer, Math.min(rank, isLikely ? 1 : 2), Number(isLikely));
      if (++rank === amount || this.ask(kind, contextsOf(value), value === given)) return value;
    }
  }
}
