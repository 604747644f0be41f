export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

export interface Weighted<T> {
  readonly value: T;
  readonly chance: number;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

/** The first of the items that cost least. There must be at least one item. */
export function lowest<T>(items: readonly T[], cost: (item: T) => number): T {
  const costs = items.map((item) => cost(item));
  return items[costs.indexOf(Math.min(...costs))];
}

export const difference = ([first, second]: readonly number[]): number => Math.abs(first - second);

const everyRoll = (dice: number): number[][] =>
  dice === 0 ? [[]] : everyRoll(dice - 1).flatMap((roll) => FACES.map((face) => [...roll, face]));

/** One sample roll for each distinct reading of the dice, lowest first, with that reading's chance. */
export function distinctRolls(dice: number, read: (roll: readonly number[]) => number): Weighted<readonly number[]>[] {
  const rolls = everyRoll(dice);
  const readings = [...new Set(rolls.map(read))].sort((a, b) => a - b);
  return readings.map((reading) => {
    const alike = rolls.filter((roll) => read(roll) === reading);
    return { value: alike[0], chance: alike.length / rolls.length };
  });
}
