import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number, both ends included. */
  int(least: number, most: number): number;
  between(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
  dice(count: number): number[];
  /** Normal noise with a mean of 0 and a standard deviation of 1. */
  normal(): number;
}

/** The generator's first numbers still resemble its seed. */
const WARM_UP = 8;

/** FNV-1a. */
export function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  return state;
}

/** The same seed gives the same numbers everywhere. Further parts name independent streams of one seed. */
export function seededRandom(...seed: readonly (string | number)[]): Random {
  const generator = xoroshiro128plus(hash(seed.join('/')));
  for (let round = 0; round < WARM_UP; round++) generator.next();
  const unit = (): number => uniformFloat64(generator);
  const int = (least: number, most: number): number => uniformInt(generator, least, most);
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
    dice(count) {
      const faces = Array<number>(count);
      for (let die = 0; die < count; die++) faces[die] = int(1, 6);
      return faces;
    },
    normal: () => Math.sqrt(-2 * Math.log(1 - unit())) * Math.cos(2 * Math.PI * unit()),
  };
}
