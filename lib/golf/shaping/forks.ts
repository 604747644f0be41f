/**
 * A fork gives a hole two places to land, with trouble between them, so that the wind decides which is better. The
 * generator and the coach both lay these out, along the straight way from the tee to the cup.
 */

import type { Random } from '../../core/dice/random';
import type { HazardTerrain } from '../course/terrain';
import type { LineCircle } from './hole-frame';

/** Lengths are in hexes. */
export interface ForkSite {
  readonly length: number;
  /** The two ways lie side by side this far from the tee. */
  readonly landing: number;
  /** The size of the hazard, from 0 to 1. */
  readonly size: number;
  readonly random: Random;
}

/** Each shape is a list of circles. The first way keeps to the left, and leads to the green. */
export interface ForkLayout {
  readonly firstWay: readonly LineCircle[];
  readonly secondWay: readonly LineCircle[];
  readonly hazards: readonly (readonly LineCircle[])[];
}

export interface Fork {
  /** The terrains that its hazard can be made of. */
  readonly troubles: readonly HazardTerrain[];
  layOut(site: ForkSite): ForkLayout;
}

/** The ways need this many hexes to come together again before the cup, and so a hole has to be at least this long. */
export const FORK_APPROACH = 8.5;
export const SHORTEST_FORK = 13.5;

/** A fairway starts this far from the tee, and ends this far from the cup, which is on the green. */
const START = 3.6;
const END = 1.5;

/** Leads from the tee to `aside` at the landing, and on to the green. */
function wayBy({ length, landing, random }: ForkSite, aside: number, radius: number): LineCircle[] {
  const sway = random.between(-0.5, 0.5);
  const beyond: LineCircle[] = length - landing > 11 ? [[landing + 7.5, 0.45 * aside + sway, radius]] : [];
  return [
    [Math.max(START, landing - 7), 0.25 * aside, 1.2],
    [landing - 2.5, aside, radius],
    [landing + 2.5, aside + sway, radius],
    ...beyond,
    [length - 3.8, 0.55 * aside, 1.3],
    [length - END, 0.25 * aside, 1.2],
  ];
}

/** Two fairways part at the tee, pass a spine on either side, and meet again at the green. */
const split: Fork = {
  troubles: ['trees', 'water', 'sand'],
  layOut(site) {
    const { landing, size, random } = site;
    const radius = 1.4 + 0.6 * size;
    return {
      firstWay: wayBy(site, -radius - 2, 1.85),
      secondWay: wayBy(site, radius + 1.9, 1.55),
      hazards: [
        [
          [landing - 3.2, random.between(-0.4, 0.4), 0.65 * radius],
          [landing, random.between(-0.4, 0.4), 1.1 * radius],
          [landing + 3, random.between(-0.4, 0.4), 0.85 * radius],
        ],
      ],
    };
  },
};

/** One broad fairway has a round hazard just where a good drive ends. */
const nose: Fork = {
  troubles: ['trees', 'water', 'sand'],
  layOut(site) {
    const { landing, size, random } = site;
    const radius = 1.8 + 0.6 * size;
    const slant = random.between(-0.7, 0.7);
    return {
      firstWay: wayBy(site, -3.1, 2.3),
      secondWay: [
        [Math.max(START, landing - 6), 0, 1.4],
        [landing - 1.5, 3.4, 2.2],
        [landing + 2.5, 3, 2.1],
        [landing + 5, -0.5, 1.6],
      ],
      hazards: [
        [
          [landing - 1, slant, 0.9 * radius],
          [landing + 0.8, -slant, radius],
        ],
      ],
    };
  },
};

/** The fairway goes the long way around, and a second landing lies beyond a hazard that half rings it. */
const shortcut: Fork = {
  troubles: ['water', 'sand'],
  layOut(site) {
    const { landing, size, random } = site;
    const [radius, at] = [1.1 + 0.5 * size, landing + random.between(0, 1)];
    return {
      firstWay: wayBy(site, -3.9, 1.9),
      secondWay: [
        [at - 1.4, 3.3, 1.9],
        [at + 2, 3, 2],
      ],
      hazards: [
        [
          [at - 4.6, 4.2, 0.9],
          [at - 4.6, 1.2, radius],
          [at - 1, -0.8, radius + 0.2],
          [at + 3, -0.5, radius],
          [at + 4.8, 1.4, 0.9],
        ],
      ],
    };
  },
};

/** The fairway goes around a bay, and a cape reaches back from the green along its far shore. */
const bay: Fork = {
  troubles: ['water', 'sand'],
  layOut(site) {
    const { length, landing, size, random } = site;
    const radius = 1.6 + 0.5 * size;
    return {
      firstWay: wayBy(site, -4, 1.9),
      secondWay: [
        [landing - 1.2, 4, 1.8],
        [landing + 3, 3.9, 1.8],
        [Math.max(landing + 4, length - 4), 2.4, 1.3],
        [length - END, 1, 1.2],
      ],
      hazards: [
        [
          [landing - 5, 5, 1.3],
          [landing - 5, 1.4, 0.9 * radius],
          [landing - 1, random.between(-0.5, 0.1), radius],
          [landing + 3, 0, 0.85 * radius],
        ],
      ],
    };
  },
};

/** A long hazard cuts the hole at a slant. One fairway lies before it, and the other beyond. */
const diagonal: Fork = {
  troubles: ['water', 'trees'],
  layOut(site) {
    const { length, landing, size, random } = site;
    const [radius, reach] = [1.1 + 0.5 * size, Math.min(6.8, length - landing - 3)];
    const beyond: LineCircle[] = [
      [landing - 2, -4.2, 1.6],
      [landing + 2, -3.6, 2],
      [length - 4, -1.8, 1.6],
      [length - END, -0.6, 1.2],
    ];
    return {
      firstWay: beyond,
      secondWay: [
        [START, 0.6, 1.3],
        [landing - 2.5, 2.9, 2],
        [landing + 2.8, 3.9, 2],
      ],
      hazards: [
        [
          [landing - 5.6, -4.6, 0.9],
          [landing - 3.6, -1.2, radius],
          [landing, random.between(-0.4, 0.4), radius + 0.2],
          [landing + reach - 1.8, 0.6, radius],
          [landing + reach, 5, 0.9],
        ],
      ],
    };
  },
};

/** A string of three hazards runs down the middle, and the fairway weaves between them. */
const chain: Fork = {
  troubles: ['trees', 'water', 'sand'],
  layOut(site) {
    const { landing, size, random } = site;
    const [radius, slant] = [1.1 + 0.25 * size, random.between(-0.8, 0.8)];
    return {
      firstWay: wayBy(site, -3.2, 2.2),
      secondWay: wayBy(site, 3.4, 2).slice(0, 3),
      hazards: [-1, 0, 1].map((place) => [[landing + 4.2 * place, slant * place, radius + (place === 0 ? 0.6 : 0)]]),
    };
  },
};

export const FORKS = { split, nose, shortcut, bay, diagonal, chain } satisfies Record<string, Fork>;

export type ForkName = keyof typeof FORKS;
