import type { HazardTerrain } from '../../course/terrain';
import { bottle, cape, desert, dogleg, doubleDogleg, hogback, steppingStones } from './fairway-ideas';
import { carry, chute, creek, dell, drivable, island, postageStamp, punchbowl, redan, road } from './green-ideas';
import type { HoleIdea, VariantDetails } from './idea';
import { bay, chain, diagonal, nose, shortcut, split } from './two-way-ideas';

const BY_NAME = {
  bay,
  bottle,
  cape,
  carry,
  chain,
  chute,
  creek,
  dell,
  desert,
  diagonal,
  dogleg,
  'double-dogleg': doubleDogleg,
  drivable,
  hogback,
  island,
  nose,
  'postage-stamp': postageStamp,
  punchbowl,
  redan,
  road,
  shortcut,
  split,
  'stepping-stones': steppingStones,
} satisfies Record<string, HoleIdea>;

export type IdeaName = keyof typeof BY_NAME;

export const IDEAS: Readonly<Record<IdeaName, HoleIdea>> = BY_NAME;

export const IDEA_NAMES = Object.keys(IDEAS) as IdeaName[];

/** A variant is an idea, and the terrain that it is built from. */
export interface IdeaVariant {
  readonly idea: IdeaName;
  readonly trouble: HazardTerrain;
}

export const detailsOf = ({ idea, trouble }: IdeaVariant): VariantDetails =>
  IDEAS[idea].variants[trouble] as VariantDetails;
