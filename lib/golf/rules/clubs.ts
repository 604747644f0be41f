import type { Rules } from './rulebook';

export const CLUBS = ['wood', 'iron', 'wedge', 'sand wedge', 'putter'] as const;
export type Club = (typeof CLUBS)[number];

export const SHAPES = ['straight', 'curved'] as const;
export type ShotShape = (typeof SHAPES)[number];

const DICE_RULES = {
  wood: 'woodDice',
  iron: 'ironDice',
  wedge: 'wedgeDice',
  'sand wedge': 'sandWedgeDice',
  putter: 'putterDice',
} as const satisfies Record<Club, keyof Rules>;

export const diceOf = (rules: Rules, club: Club): number => rules[DICE_RULES[club]];

/** What is left of a distance after a failed accuracy check. */
export const halved = (distance: number): number => (distance + 1) >> 1;
