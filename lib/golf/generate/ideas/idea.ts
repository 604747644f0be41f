import type { HazardTerrain } from '../../coach/hazards';
import type { Leg } from '../routing';
import type { Sketch } from './hole-builder';

export interface Build {
  /** About what its hazards cost by the rulebook, in strokes. */
  readonly cost: number;
  /** The last words of its names. */
  readonly names: string;
}

/** One of golf's old ideas for a hole. */
export interface Idea {
  /** In a few words. */
  readonly title: string;
  /** Its pars. A pitch is a par 3 within an easy iron. */
  readonly suits: readonly (number | 'pitch')[];
  readonly bends: Leg['bends'];
  /** What it needs on either side of its line, if more than a fairway does. */
  readonly room?: number;
  /** From tee to cup in hexes, if not what is usual for its par. */
  readonly length?: number;
  /** Whether the coach mostly finds a real choice in it. Such ideas come up more often. */
  readonly hasTwoWays?: boolean;
  /** What it can be built from. */
  readonly builds: Partial<Record<HazardTerrain, Build>>;
  draw(sketch: Sketch): void;
}

export const STRAIGHT: Leg['bends'] = [];
export const GENTLE: Leg['bends'] = [[0.55, 0.12]];
