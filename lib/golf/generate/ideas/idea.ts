import type { HazardTerrain } from '../../coach/hazards';
import type { RouteRequest } from '../routing';
import type { HoleBuilder } from './hole-builder';

export interface VariantDetails {
  /** Its hazards cost about this many strokes by the rulebook. */
  readonly cost: number;
  /** A hole's name ends in one of these words. */
  readonly names: string;
}

/** An idea is one of golf's classic designs for a hole. */
export interface HoleIdea {
  readonly title: string;
  /** The pars that the idea suits. A pitch is a par 3 within an easy iron. */
  readonly suits: readonly (number | 'pitch')[];
  readonly bends: RouteRequest['bends'];
  /** The hexes that the hole needs on either side of its line, if that is more than a fairway does. */
  readonly room?: number;
  /** The hexes from tee to cup, if not what is usual for the par. */
  readonly length?: number;
  /** This says whether the coach mostly finds a real choice in it. Such ideas come up more often. */
  readonly hasTwoWays?: boolean;
  /** The idea has a variant for each terrain that it can be built from. */
  readonly variants: Partial<Record<HazardTerrain, VariantDetails>>;
  draw(hole: HoleBuilder): void;
}

export const STRAIGHT: RouteRequest['bends'] = [];
export const GENTLE: RouteRequest['bends'] = [[0.55, 0.12]];
