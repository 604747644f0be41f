import type { Rules } from './rulebook';

export const CLUBS = ['wood', 'iron', 'wedge', 'sand wedge', 'putter'] as const;
export type Club = (typeof CLUBS)[number];

export const SHAPES = ['straight', 'curved'] as const;
export type ShotShape = (typeof SHAPES)[number];

export function diceOf(rules: Rules, club: Club): number {
  switch (club) {
    case 'wood':
      return rules.woodDice;
    case 'iron':
      return rules.ironDice;
    case 'wedge':
      return rules.wedgeDice;
    case 'sand wedge':
      return rules.sandWedgeDice;
    case 'putter':
      return rules.putterDice;
  }
}

/** Returns what is left of a distance after a failed accuracy check. */
export const halved = (distance: number): number => (distance + 1) >> 1;
