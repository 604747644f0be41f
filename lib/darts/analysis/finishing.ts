/** Works out the best play in a game of two, which is a race to the finish. */
import { FINISH, START } from '../rules/game';

/** The scores above 0 that a throw at one aim can bring, from the lowest, and their chances. */
export interface Gains {
  readonly points: readonly number[];
  readonly chances: readonly number[];
}

/** Both lists are indexed by the points that are left. */
export interface Finishing {
  /** The index of the aim that finishes in the fewest throws on average. */
  readonly choices: Int32Array;
  /** The mean number of those throws. */
  readonly needed: Float64Array;
}

/** A remainder from which no aim finishes counts as needing `mostThrows`. */
export function bestFinishing(gains: readonly Gains[], mostThrows: number): Finishing {
  const choices = new Int32Array(START + 1);
  const needed = new Float64Array(START + 1).fill(mostThrows, FINISH + 1);
  for (let left = FINISH + 1; left <= START; left++) {
    for (let aim = 0; aim < gains.length; aim++) {
      const { points, chances } = gains[aim];
      let counts = 0;
      let onward = 1;
      for (let at = 0; at < points.length; at++) {
        const after = left - points[at];
        if (after < 0) break;
        const chance = chances[at];
        counts += chance;
        onward += chance * needed[after];
      }
      if (onward / counts >= needed[left]) continue;
      needed[left] = onward / counts;
      choices[left] = aim;
    }
  }
  return { choices, needed };
}
