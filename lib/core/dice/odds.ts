import { mean, sum } from '../numbers';

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

export interface Weighted<T> {
  readonly value: T;
  readonly chance: number;
}

export const difference = ([first, second]: readonly number[]): number => Math.abs(first - second);

const everyRoll = (dice: number): number[][] =>
  dice === 0 ? [[]] : everyRoll(dice - 1).flatMap((roll) => FACES.map((face) => [...roll, face]));

/** Returns one sample roll for each distinct reading of the dice, lowest first, with that reading's chance. */
export function distinctRolls(dice: number, read: (roll: readonly number[]) => number): Weighted<readonly number[]>[] {
  const rolls = everyRoll(dice);
  const readings = [...new Set(rolls.map(read))].sort((a, b) => a - b);
  return readings.map((reading) => {
    const alike = rolls.filter((roll) => read(roll) === reading);
    return { value: alike[0], chance: alike.length / rolls.length };
  });
}

const knownSums: Weighted<readonly number[]>[][] = [];

/** Returns one sample roll for each sum of some dice, with its chance. */
export function rollsBySum(dice: number): readonly Weighted<readonly number[]>[] {
  knownSums[dice] ??= distinctRolls(dice, sum);
  return knownSums[dice];
}

export const MEAN_FACE = mean(FACES);
