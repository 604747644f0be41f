export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

/** The first of the items that cost least. There must be at least one item. */
export function lowest<T>(items: readonly T[], cost: (item: T) => number): T {
  const costs = items.map((item) => cost(item));
  return items[costs.indexOf(Math.min(...costs))];
}

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export function nearest<T>(items: readonly T[], distanceTo: (item: T) => number, within = Infinity): T | null {
  let [best, least]: [T | null, number] = [null, within];
  for (const item of items) {
    const distance = distanceTo(item);
    if (distance < least) [best, least] = [item, distance];
  }
  return best;
}
