import type { Feature } from './features';

/** One golf course among the features of a map. */
export interface MappedCourse {
  readonly name: string;
  /** Its holes, tees, fairways, greens and pins. */
  readonly golf: readonly Feature[];
  /** How many holes its outline says that it has. */
  readonly statedHoles?: number;
  /** The club, if it is one of several courses there. */
  readonly club?: string;
  /** What was guessed in telling it from the club's other courses. */
  readonly remarks?: readonly string[];
}
