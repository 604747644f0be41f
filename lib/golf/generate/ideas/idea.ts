import type { HazardTerrain } from '../../course/terrain';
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
  /** Each bend lies so far along the straight way and so far aside, as shares of its length. */
  readonly bends: readonly (readonly [along: number, aside: number])[];
  /** The hexes from tee to cup, if not what is usual for the par. */
  readonly length?: number;
  /** Such an idea is only kept if the coach finds a real choice in it. */
  readonly hasTwoWays?: boolean;
  /** The idea has a variant for each terrain that it can be built from. */
  readonly variants: Partial<Record<HazardTerrain, VariantDetails>>;
  draw(hole: HoleBuilder): void;
}

export const STRAIGHT: HoleIdea['bends'] = [];
export const GENTLE: HoleIdea['bends'] = [[0.55, 0.12]];
