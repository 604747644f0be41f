/** Picks the one thing most worth trying on a hole, from those that its ground and its locks allow. */

import { disc, line } from '../../core/hex/figures';
import { type Direction, distance, type Hex, step } from '../../core/hex/hex';
import { DIRECTION_WORDS } from '../../core/hex/names';
import { MOST_PICK_UPS, UNFAIR_WIND, worstWind } from '../analysis/fairness';
import { terrainAt } from '../course/course';
import { lockedHexesOf } from '../course/locks';
import { rulesOf } from '../rules/house-rules';
import { hasWind } from '../rules/wind';
import type { Coaching } from './coaching';
import type { GoalName } from './improve/goals';
import { type PlacedHole, whyNoSecondWay } from './room';
import { characterOf, doesWindDecide, GREENSIDE, MOST_ACES, WORTH_MENTIONING } from './verdict';

export interface Advice {
  readonly text: string;
  /** The goal at which a search should aim, to follow the advice. */
  readonly goal: GoalName;
}

/** A hazard needs this many free hexes beside a green, and a row of trees this many on the way to it. */
const ROOM_BY_GREEN = 12;
const ROOM_ON_THE_WAY = 2;

type Change = 'moveTee' | 'changeGreen' | 'plantTrees' | 'digPond' | 'changeLee' | 'layFairway';

/** Says which changes are open to the designer. Nothing grows in the sea, and nothing moves that is locked. */
function freedomsOf({ sheet, holeIndex }: PlacedHole, wind: Direction): Record<Change, boolean> {
  const [{ tees }, cup, locked] = [sheet.holes[holeIndex], sheet.holes[holeIndex].cup as Hex, lockedHexesOf(sheet)];
  const isFree = (hex: Hex): boolean => !locked.has(hex) && ['rough', 'fairway'].includes(terrainAt(sheet, hex));
  const onTheWay = line(tees[0], cup).filter((hex) => distance(hex, tees[0]) > 2);
  return {
    moveTee: !tees.some((tee) => locked.has(tee)),
    changeGreen: !locked.has(cup),
    plantTrees: onTheWay.filter(isFree).length >= ROOM_ON_THE_WAY,
    digPond: disc(cup, GREENSIDE - 1).filter(isFree).length >= ROOM_BY_GREEN,
    // A hole that has a fairway gains nothing by being told to get one.
    layFairway: !disc(cup, GREENSIDE + 2).some((hex) => terrainAt(sheet, hex) === 'fairway'),
    changeLee: ![3, 4, 5].some((away) => locked.has(step(cup, wind, away))),
  };
}

/** What is unfair comes before what is dull. */
export function adviceFor(hole: PlacedHole, coaching: Coaching): Advice {
  const { wind, extra } = worstWind(coaching.byWind);
  const may = freedomsOf(hole, wind as Direction);
  const character = characterOf(coaching);
  const [isTooHard, isUnfair] = [coaching.pickUps >= MOST_PICK_UPS, extra >= UNFAIR_WIND];
  const isEasyAce = coaching.aces > MOST_ACES;
  const hasOneWay = character === 'dull' || character === 'test';
  const isShort = hole.sheet.holes[hole.holeIndex].par <= 3;
  const noRoom = hasOneWay && !isShort ? whyNoSecondWay(hole) : null;
  const isNearlyTwo = (coaching.choice?.freedom ?? 0) >= WORTH_MENTIONING;
  const lee = DIRECTION_WORDS[wind];
  const options: [applies: boolean, goal: GoalName, text: string][] = [
    [isTooHard && may.moveTee, 'easier', 'Move the tee forward, or leave more room to miss.'],
    [isTooHard, 'easier', 'Leave more room to miss.'],
    [isUnfair && may.changeLee, 'fairer', `Leave more room ${lee} of the green, or put sand there to stop the wind.`],
    [isUnfair && may.changeGreen, 'fairer', `Move the cup away from the ${lee} side of the green.`],
    [
      isEasyAce && may.plantTrees,
      'choice',
      'Put a row of trees between tee and green, so that an ace has to be earned.',
    ],
    [isEasyAce && may.moveTee, 'choice', 'Move the tee back, so that an ace has to be earned.'],
    [
      Boolean(coaching.ignoredFairway?.straying) && may.plantTrees,
      'choice',
      'Plant trees across the short cut, so that the fairway is worth taking.',
    ],
    [hasOneWay && isNearlyTwo, 'choice', 'Give the second way more fairway, so that it is worth taking.'],
    [
      hasOneWay && !isShort && !noRoom,
      'choice',
      'Add a second place to land, with a hazard between the two, so that the wind decides.',
    ],
    [
      hasOneWay && !may.plantTrees && may.digPond && may.layFairway,
      'choice',
      'Lay a fairway around the hazard, for a player who does not dare to carry it.',
    ],
    [noRoom !== null, 'choice', noRoom ?? ''],
    [
      character === 'dull' && may.digPond,
      'choice',
      'Wrap a pond around the green, so that there is something to fear.',
    ],
    [character === 'dull', 'choice', 'Put a hazard where the locks leave room, so that there is something to fear.'],
    [character === 'test', 'choice', 'Play it. A short hole can do with one way, if there is something to fear.'],
    [character === 'choice', 'choice', 'Put a hazard beside the better way, so that taking it is a risk.'],
    [
      hasWind(rulesOf(hole)) && !isShort && !doesWindDecide(coaching),
      'choice',
      'Make the two ways more even, so that each is the better one in some wind.',
    ],
  ];
  const [, goal, text] = options.find(([applies]) => applies) ?? [
    true,
    'choice',
    'Play it. It has something to fear and something to choose.',
  ];
  return { goal, text };
}
