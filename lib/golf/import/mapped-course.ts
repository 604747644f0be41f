import type { Feature } from './features';

/** A mapped course is one golf course among the features of a map. */
export interface MappedCourse {
  readonly name: string;
  /** Its holes, tees, fairways, greens and pins. */
  readonly golf: readonly Feature[];
  /** The outlines of the club's land, if the map has them. */
  readonly grounds?: readonly Feature[];
  /** The number of holes that its outline says that it has. */
  readonly statedHoles?: number;
  /** The club, if it is one of several courses there. */
  readonly club?: string;
  /** These sentences say what was guessed in telling it from the club's other courses. */
  readonly remarks?: readonly string[];
}
