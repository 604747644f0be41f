/** These holes can be played in two ways. Each is built around a fork. */

import { FORK_APPROACH, FORKS, type ForkName } from '../../shaping/forks';
import { guard, toll } from './defenses';
import { green } from './greens';
import { type HoleIdea, STRAIGHT } from './idea';

const forked = (fork: ForkName, title: string, variants: HoleIdea['variants']): HoleIdea => ({
  title,
  suits: [4, 5],
  bends: STRAIGHT,
  hasTwoWays: true,
  variants,
  draw(hole) {
    const { length, trouble, random } = hole;
    const landing = Math.min(hole.drive + random.between(-1, 0.5), length - FORK_APPROACH);
    const { firstWay, secondWay, hazards } = FORKS[fork].layOut({ length, landing, size: hole.size(0, 1), random });
    green(hole);
    hole.fairway(...firstWay);
    hole.fairway(...secondWay);
    for (const circles of hazards) hole.across(trouble, ...circles);
    guard(hole);
    toll(hole);
  },
});

export const split = forked('split', 'a split fairway: pass the spine on the side that the wind allows', {
  sand: { cost: 0.41, names: 'Fork Wishbone Twins Divide' },
  trees: { cost: 0.41, names: 'Fork Wishbone Twins Parting' },
  water: { cost: 0.41, names: 'Fork Wishbone Twins Channel' },
});

export const nose = forked('nose', 'a hazard just where a good drive would end: pass it left or right', {
  sand: { cost: 0.41, names: 'Nose Spectacles Eye Navel' },
  trees: { cost: 0.41, names: 'Clump Spinney Roundabout Copse' },
  water: { cost: 0.41, names: 'Eye Well Pond Mirror' },
});

export const shortcut = forked('shortcut', 'the long way around, or a second landing beyond the hazard', {
  water: { cost: 0.41, names: 'Moat Lagoon Ferry Shortcut' },
  sand: { cost: 0.41, names: 'Oasis Bypass Detour Shortcut' },
});

export const bay = forked('bay', 'around a long hazard, or across it to a cape of fairway', {
  water: { cost: 0.41, names: 'Bay Cove Inlet Harbor' },
  sand: { cost: 0.41, names: 'Strand Shoal Bight Dune' },
});

export const diagonal = forked('diagonal', 'a hazard at a slant, with a fairway on either bank', {
  water: { cost: 0.41, names: 'Banks Ford Crossing Reach' },
  trees: { cost: 0.7, names: 'Hedge Stile Avenue Gap' },
});

export const chain = forked('chain', 'a string of hazards down the middle, with a lane on each side', {
  water: { cost: 0.41, names: 'Pearls Pools Necklace Sisters' },
  trees: { cost: 0.41, names: 'Sisters Sentries Parade Row' },
  sand: { cost: 0.41, names: 'Beads Pews Buttons Footprints' },
});
