/** These tweaks are whole ideas that give a hole a second way. */

import { hexesIn } from '../../../core/hex/grid';
import type { Hex } from '../../../core/hex/hex';
import { hexUnder } from '../../../core/hex/positions';
import { evenSteps } from '../../../core/numbers';
import type { Sheet } from '../../course/course';
import { teeBoxAt } from '../../course/locks';
import { HAZARDS, type HazardTerrain, isOpenGround, type Terrain } from '../../course/terrain';
import type { Band } from '../../shaping/bands';
import { FORK_APPROACH, FORKS, type ForkName, SHORTEST_FORK } from '../../shaping/forks';
import type { LineCircle } from '../../shaping/hole-frame';
import { cleared, HAZARD_NAMES } from '../hazards';
import type { EditableHole } from './editable-hole';
import { ALL_BUT_GREEN } from './hazard-tweaks';
import { editOf, sideWord, type Tweak } from './tweak';

const UNDER_FAIRWAY: readonly Terrain[] = ['rough', 'trees'];

const NOUNS: Record<HazardTerrain, string> = { water: 'pond', sand: 'bunker', trees: 'wood' };

const NAMES: Record<ForkName, (trouble: HazardTerrain, side: string) => string> = {
  split: (trouble) => `a fairway that splits around a long ${NOUNS[trouble]}`,
  nose: (trouble) => `a ${NOUNS[trouble]} just where a good drive ends`,
  shortcut: (trouble, side) => `a second landing on the ${side}, beyond a ${NOUNS[trouble]}`,
  bay: (trouble, side) => `a way around a ${trouble === 'water' ? 'bay' : 'waste of sand'}, and a cape on its ${side}`,
  diagonal: (trouble) =>
    `a ${trouble === 'water' ? 'creek' : 'row of trees'} at a slant, with a fairway on either side`,
  chain: (trouble) => `a string of ${trouble === 'trees' ? 'copses' : `${NOUNS[trouble]}s`} down the middle`,
};

/** Lets the hole's fairway grow out, but for its tee boxes and what is locked. */
function withoutFairway(hole: EditableHole): Sheet {
  const boxes = new Set(hole.current.tees.flatMap((tee) => teeBoxAt(hole.sheet, tee)));
  const isMown = (hex: Hex): boolean => !boxes.has(hex) && hole.mayChange(hex);
  return cleared(hole.sheet, ['fairway'], hexesIn(hole.sheet).filter(isMown));
}

/** A fork may lie this many hexes off the straight way, which lets it use the room on one side. */
const MOST_OFFSET = 3.6;

/** The fairway is reshaped to follow the fork, or added to. One that is locked serves as the first way, just as it is. */
const forkTweak =
  (name: ForkName): Tweak =>
  (painted, random) => {
    const isLocked = painted.hasLockedFairway();
    const [side, isReshaped] = [random.pick([-1, 1]), random.chance(0.6) && !isLocked];
    const hole = random.chance(0.75) ? painted.straightened() : painted;
    const { length } = hole;
    if (length < SHORTEST_FORK) return null;
    const landing = Math.min(hole.drive + random.between(-1.5, 0.5), length - FORK_APPROACH + 1);
    const { firstWay, secondWay, hazards } = FORKS[name].layOut({
      length,
      landing,
      size: random.between(0.2, 1),
      random,
    });
    const offset = isLocked
      ? side * (hole.lockedReach(landing, side) + random.between(1.2, 2.2))
      : MOST_OFFSET * random.between(-1, 1) * random.between(0, 1);
    const placed = (circles: readonly LineCircle[]): Band =>
      hole.bandAlong(
        circles.map(([along, aside, radius]) => {
          const share = isLocked ? 1 : Math.min(1, along / (0.7 * landing), (length - along) / FORK_APPROACH);
          return [along, side * aside + offset * share, radius];
        }),
      );
    const trouble = random.pick(FORKS[name].troubles);
    const mown = (isLocked ? [secondWay] : [firstWay, secondWay]).reduce<Sheet | null>(
      (sheet, way) => hole.paint(placed(way), 'fairway', UNDER_FAIRWAY, sheet),
      isReshaped ? withoutFairway(hole) : hole.sheet,
    );
    const forked = hazards.reduce((sheet, circles) => hole.paint(placed(circles), trouble, ALL_BUT_GREEN, sheet), mown);
    return editOf(
      forked,
      NAMES[isLocked ? 'shortcut' : name](trouble, sideWord(side)),
      `${isReshaped ? 'The fairway is reshaped, so that there' : 'There'} is a place to land on either side.`,
    );
  };

export const FORK_TWEAKS = (['split', 'bay', 'shortcut', 'diagonal', 'chain', 'nose'] as const).map(forkTweak);

/** A way around strays this many hexes from the straight one at most. */
const FARTHEST_DETOUR = 9;

/** Returns how far aside the ground is open for a fairway of some radius, or null if it nowhere is. */
function shoreAt(hole: EditableHole, along: number, side: number, radius: number): number | null {
  const isOpen = (aside: number): boolean =>
    [-radius, 0, radius].every((more) => isOpenGround(hole.terrainAt(hexUnder(hole.at(along, side * (aside + more))))));
  return evenSteps(0, FARTHEST_DETOUR, 2 * FARTHEST_DETOUR).find(isOpen) ?? null;
}

const stationsOf = ({ length }: EditableHole): number[] =>
  evenSteps(3, length - 1, Math.max(2, Math.round(length / 2.5)));

/** Returns the line of a fairway that keeps to open ground on one side of a straight hole, or null if there is none. */
function shoreLine(hole: EditableHole, side: number, radius: number): LineCircle[] | null {
  const circles = stationsOf(hole).map((along): LineCircle | null => {
    const aside = shoreAt(hole, along, side, radius);
    return aside === null ? null : [along, side * aside, radius];
  });
  return circles.every((circle) => circle !== null) ? circles : null;
}

const AROUND_RADIUS = { least: 1.3, most: 2.2 };

export const hasWayAround = (hole: EditableHole): boolean =>
  [-1, 1].some((side) => shoreLine(hole.straightened(), side, AROUND_RADIUS.least));

/** Leads a fairway along the edge of a hazard that lies across the straight way. */
export const wayAround: Tweak = (painted, random) => {
  const hole = painted.straightened();
  const side = random.pick([-1, 1]);
  const circles = shoreLine(hole, side, random.between(AROUND_RADIUS.least, AROUND_RADIUS.most));
  const underfoot = stationsOf(hole).map((along) => hole.terrainAt(hexUnder(hole.at(along))));
  const carried = HAZARDS.find((terrain) => underfoot.includes(terrain));
  if (!carried || !circles) return null;
  return editOf(
    hole.paint(hole.bandAlong(circles), 'fairway', ['rough']),
    `a fairway around the ${HAZARD_NAMES[carried]}, on the ${sideWord(side)}`,
    'A player who does not dare the carry can go that way.',
  );
};
