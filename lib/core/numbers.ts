export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

function indexOfLowest<T>(items: readonly T[], cost: (item: T) => number, below: number): number {
  let best = -1;
  let least = below;
  for (let index = 0; index < items.length; index++) {
    const each = cost(items[index]);
    if (each < least) {
      best = index;
      least = each;
    }
  }
  return best;
}

/** Returns the first of the items that cost least. There must be at least one item. */
export const lowest = <T>(items: readonly T[], cost: (item: T) => number): T =>
  items[Math.max(0, indexOfLowest(items, cost, Infinity))];

/** Returns the first of the nearest items, or null if none is nearer than `within`. */
export const nearest = <T>(items: readonly T[], distanceTo: (item: T) => number, within = Infinity): T | null =>
  items[indexOfLowest(items, distanceTo, within)] ?? null;

/** Removes the stray last digits that adding decimals leaves. */
export const withoutFloatNoise = (value: number): number => Number(value.toPrecision(12));

/** Adding 0 turns -0 into 0. */
export const toTenths = (value: number): number => Math.round(value * 10) / 10 + 0;

export const toHundredths = (value: number): number => Math.round(value * 100) / 100 + 0;

/** Returns the numbers that divide a range into equal steps, with both of its ends. */
export const evenSteps = (from: number, to: number, steps: number): number[] =>
  Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps);
