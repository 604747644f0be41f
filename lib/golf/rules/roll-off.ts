/** The sides roll a die each for the first order, and those tied for the highest go again. */
export interface RollOff {
  /** The sides that are still rolling. */
  readonly sides: readonly number[];
  readonly rolls: readonly number[];
}

export const isWon = ({ sides }: RollOff): boolean => sides.length === 1;

/** Returns the side that rolls next or, in the end, has won. */
export const sideUp = ({ sides, rolls }: RollOff): number => sides[rolls.length];

export function afterRoll({ sides, rolls: earlier }: RollOff, face: number): RollOff {
  const rolls = [...earlier, face];
  if (rolls.length < sides.length) return { sides, rolls };
  return { sides: sides.filter((_, index) => rolls[index] === Math.max(...rolls)), rolls: [] };
}
