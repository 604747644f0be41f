import type { HazardTerrain } from '../../coach/hazards';
import type { RouteRequest } from '../routing';
import type { HoleBuilder } from './hole-builder';

export interface VariantDetails {
  /** About what its hazards cost by the rulebook, in strokes. */
  readonly cost: number;
  /** The last words of its names. */
  readonly names: string;
}

/** One of golf's old ideas for a hole. */
export interface HoleIdea {
  /** In a few words. */
  readonly title: string;
  /** Its pars. A pitch is a par 3 within an easy iron. */
  readonly suits: readonly (number | 'pitch')[];
  readonly bends: RouteRequest['bends'];
  /** What it needs on either side of its line, if more than a fairway does. */
  readonly room?: number;
  /** From tee to cup in hexes, if not what is usual for its par. */
  readonly length?: number;
  /** Whether the coach mostly finds a real choice in it. Such ideas come up more often. */
  readonly hasTwoWays?: boolean;
  /** What it can be built from. */
  readonly variants: Partial<Record<HazardTerrain, VariantDetails>>;
  draw(hole: HoleBuilder): void;
}

export const STRAIGHT: RouteRequest['bends'] = [];
export const GENTLE: RouteRequest['bends'] = [[0.55, 0.12]];
