import { lengthOfLine } from '../../core/geometry/lines';
import type { Point } from '../../core/geometry/plane';
import { listAnd } from '../../core/words';
import { type Feature, featureAt } from './features';
import { endOf } from './rings';

/** A real hole is plain data, with distances in meters. */
export interface RealHole {
  /** The line runs from the tee to the cup. */
  readonly line: readonly Point[];
  /** The number is the map's, whatever the hole's place in the round. */
  readonly number: number | null;
  /** With null, the par follows from the length. */
  readonly par: number | null;
  readonly name: string;
  /** The club's own figure for the length. Without it, the line is measured. */
  readonly statedMeters?: number;
  readonly strokeIndex?: number;
  readonly isTeeGuessed?: boolean;
  readonly isOrderGuessed?: boolean;
  /** The user has shaped the line, so its bends stay when an end moves. */
  readonly isBentByHand?: boolean;
}

export type Assume = (assumption: string) => void;

/** A hole ends within this distance of its green's middle. */
export const NEAR_GREEN = 45;
export const SHORTEST_REAL_HOLE = 25;
export const HIGHEST_PAR = 7;

export const realTeeOf = ({ line }: RealHole): Point => line[0];
export const cupOf = ({ line }: RealHole): Point => endOf(line);

/** The usual limits for a par 3 and a par 4. */
const PAR_LIMITS = [230, 430];

export const metersOf = ({ statedMeters, line }: RealHole): number => statedMeters ?? Math.round(lengthOfLine(line));

export const realParOf = (hole: RealHole): number =>
  hole.par ?? 3 + PAR_LIMITS.filter((limit) => metersOf(hole) > limit).length;

export const greenOf = (hole: RealHole, greens: readonly Feature[]): Feature | null =>
  featureAt(greens, cupOf(hole), NEAR_GREEN);

/** Names numbers in rising order as, for example, "holes 1 to 4, 7 and 9". */
export function nameHoles(numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    if (runs.at(-1)?.at(-1) === number - 1) runs[runs.length - 1].push(number);
    else runs.push([number]);
  }
  const names = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run[run.length - 1]}` : run.map(String)));
  return `${numbers.length === 1 ? 'hole' : 'holes'} ${listAnd(names)}`;
}

/** Returns the numbers, in the round, of the holes that pass a test. */
export const numbersWhere = <T>(holes: readonly T[], test: (hole: T, index: number) => unknown): number[] =>
  holes.flatMap((hole, index) => (test(hole, index) ? index + 1 : []));
