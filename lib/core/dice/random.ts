import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** Returns a whole number, both ends included. */
  int(least: number, most: number): number;
  between(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
  dice(count: number): number[];
  /** Returns normal noise with a mean of 0 and a standard deviation of 1. */
  normal(): number;
}

/** The generator's first numbers still resemble its seed. */
const WARM_UP = 8;

/** This is the largest multiple of 6 in 32 bits. */
const FAIR_DRAWS = 4_294_967_292;

/** Hashes a text with FNV-1a. */
export function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  return state;
}

/** Returns the hash in a few letters and digits. Files store it, so it must not change. */
export const shortHash = (text: string): string => (hash(text) >>> 0).toString(36);

/** The same seed gives the same numbers everywhere. Further parts name independent streams of one seed. */
export function seededRandom(...seed: readonly (string | number)[]): Random {
  const generator = xoroshiro128plus(hash(seed.join('/')));
  for (let round = 0; round < WARM_UP; round++) generator.next();
  const unit = (): number => uniformFloat64(generator);
  const int = (least: number, most: number): number => uniformInt(generator, least, most);
  // The same faces as `int(1, 6)`, several times as fast: the library's arithmetic leaves the whole numbers of 32 bits.
  const face = (): number => {
    const drawn = (generator.next() ^ 0x80000000) >>> 0;
    return drawn < FAIR_DRAWS ? 1 + (drawn % 6) : face();
  };
  return {
    int,
    between: (least, most) => least + unit() * (most - least),
    chance: (probability) => unit() < probability,
    pick: (items) => items[int(0, items.length - 1)],
    shuffle: (items) =>
      items
        .map((item) => ({ item, order: unit() }))
        .sort((a, b) => a.order - b.order)
        .map(({ item }) => item),
    // The usual counts are spelled out, as a simulation rolls millions.
    dice: (count) =>
      count === 1
        ? [face()]
        : count === 2
          ? [face(), face()]
          : count === 3
            ? [face(), face(), face()]
            : Array.from({ length: count }, face),
    normal: () => Math.sqrt(-2 * Math.log(1 - unit())) * Math.cos(2 * Math.PI * unit()),
  };
}
