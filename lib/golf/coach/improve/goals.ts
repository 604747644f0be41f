/** Lists what a designer may want of a hole, and the tweaks that serve each goal. */

import { clamp } from '../../../core/numbers';
import { type Measures, windSpread } from '../coaching';
import { areTwoWays, CLEARLY_BETTER, windSwingOf } from '../two-ways';
import { doesWindDecide, MOST_ACES, WORTH_FEARING } from '../verdict';
import { bank, fewerHazards, largerGreen, runOff, secondFairway } from './grass-tweaks';
import {
  bunkerByTheGreen,
  bunkersAroundTheGreen,
  carryFromTheTee,
  creekBeforeGreen,
  hazardAtTheLanding,
  pondByTheGreen,
  treesAcross,
} from './hazard-tweaks';
import { FORK_TWEAKS, wayAround } from './second-way-tweaks';
import { movedCup, teeAside, teeBack, teeForward } from './tee-and-cup-tweaks';
import type { Tweak } from './tweak';

export const GOAL_NAMES = ['choice', 'harder', 'easier', 'fairer', 'par'] as const;
export type GoalName = (typeof GOAL_NAMES)[number];

export interface Goal {
  readonly name: GoalName;
  /** The par that the hole is to play to. Making it harder or easier pays no heed to it. */
  readonly par: number;
}

/** A version of a hole is held against these. */
export interface Yardstick {
  readonly before: Measures;
  readonly par: number;
  readonly isWindy: boolean;
}

export interface GoalSettings {
  /** Each search starts with one of these, so that its result differs from the others. */
  readonly firstTweaks: readonly Tweak[];
  readonly furtherTweaks: readonly Tweak[];
  /** This says whether the tee is moved until the hole plays to the goal's par. */
  readonly fitsPar: boolean;
  /** Rates a version of the hole. More is better. */
  merit(now: Measures, yardstick: Yardstick): number;
  /** Says how a version falls short of the goal, or returns null if it meets it. */
  lack(now: Measures, yardstick: Yardstick): string | null;
}

/** A search that starts with one of these is after a second way, and so looks for one in every variation. */
export const SECOND_WAY_TWEAKS: readonly Tweak[] = [wayAround, ...FORK_TWEAKS];

/** The hazards of a hole worth playing cost at least the first of these, in strokes. From the second on they are cruel. */
const ENOUGH_HAZARD = 0.36;
const CRUEL_HAZARD = 0.55;
/** A player notices a change of this many strokes. */
const NOTICED = 0.35;
/** The share of the spread between the winds that is worth taking away. */
const FAIRER_BY = 0.2;
const ON_PAR = 0.35;

/** Hazards count only up to a point, as punishment alone is not interest. */
const interestOf = ({ hazardCost, choiceStrength, aces }: Measures): number =>
  2 * Math.min(hazardCost, ENOUGH_HAZARD) +
  0.3 * Math.min(hazardCost, CRUEL_HAZARD) -
  0.5 * Math.max(0, hazardCost - CRUEL_HAZARD) +
  (areTwoWays(choiceStrength) ? 0.3 + 0.4 * choiceStrength : choiceStrength / 2) -
  (aces > MOST_ACES ? 0.15 + 3 * (aces - MOST_ACES) : 0);

/** Each step toward a real choice counts, and the last of each kind most. */
function choiceIn(now: Measures, { isWindy }: Yardstick): number {
  if (!areTwoWays(now.choiceStrength)) return 2 * now.choiceStrength;
  const swing = isWindy ? 3 * clamp(windSwingOf(now) + CLEARLY_BETTER, 0, 3 * CLEARLY_BETTER) : 0;
  return 0.6 + swing + 0.4 * Number(doesWindDecide(now)) + 0.3 * Number(now.hazardCost >= WORTH_FEARING);
}

/** On a par 3 the roll decides more than the wind can, so two ways are enough there. */
function lackOfChoice(now: Measures, { par, isWindy }: Yardstick): string | null {
  if (!areTwoWays(now.choiceStrength)) return 'there is still only one way to play it';
  if (now.hazardCost < WORTH_FEARING) return 'its hazards are mere scenery';
  return isWindy && par > 3 && !doesWindDecide(now) ? 'the wind does not decide between the two ways' : null;
}

const unless = (isMet: boolean, lack: string): string | null => (isMet ? null : lack);

const TROUBLE = [pondByTheGreen, treesAcross, creekBeforeGreen, hazardAtTheLanding];
const MERCY = [fewerHazards, largerGreen, bank, secondFairway];

export const GOAL_SETTINGS: Record<GoalName, GoalSettings> = {
  choice: {
    firstTweaks: [...SECOND_WAY_TWEAKS, treesAcross, pondByTheGreen],
    furtherTweaks: [
      bunkersAroundTheGreen,
      carryFromTheTee,
      creekBeforeGreen,
      pondByTheGreen,
      treesAcross,
      teeAside,
      teeBack,
      movedCup,
    ],
    fitsPar: true,
    // A choice needs something to fear, but more than that is only punishment.
    merit: (now, yardstick) => interestOf(now) + choiceIn(now, yardstick) - Math.max(0, now.hazardCost - ENOUGH_HAZARD),
    lack: lackOfChoice,
  },
  harder: {
    firstTweaks: [...TROUBLE, teeBack, runOff],
    furtherTweaks: [...TROUBLE, teeBack, runOff, movedCup],
    fitsPar: false,
    merit: (now, { before }) => 2 * Math.min(now.expected - before.expected, 1.5 * NOTICED) + 0.4 * interestOf(now),
    lack: (now, { before }) => unless(now.expected >= before.expected + NOTICED, 'it is only a little harder'),
  },
  easier: {
    firstTweaks: [teeForward, ...MERCY, bunkerByTheGreen],
    furtherTweaks: [...MERCY, bunkerByTheGreen, movedCup],
    fitsPar: false,
    merit: (now, { before }) => 3 * Math.min(before.expected - now.expected, 1.5 * NOTICED) + 0.2 * interestOf(now),
    lack: (now, { before }) => unless(now.expected <= before.expected - NOTICED, 'it is only a little easier'),
  },
  fairer: {
    firstTweaks: [...MERCY, bunkerByTheGreen, teeAside, pondByTheGreen],
    furtherTweaks: [...MERCY, bunkerByTheGreen, teeAside, movedCup, runOff],
    fitsPar: true,
    merit: (now) => -2 * windSpread(now) + 0.2 * interestOf(now),
    lack: (now, { before }) =>
      unless(windSpread(now) <= (1 - FAIRER_BY) * windSpread(before), 'it is only a little fairer'),
  },
  par: {
    firstTweaks: [teeForward, teeBack, ...TROUBLE, ...MERCY],
    furtherTweaks: [...TROUBLE, ...MERCY],
    fitsPar: true,
    merit: (now, { par }) => -2 * Math.max(ON_PAR / 2, Math.abs(now.expected - par)) + 0.3 * interestOf(now),
    lack: (now, { par }) => unless(Math.abs(now.expected - par) <= ON_PAR, `it only just plays to par ${par}`),
  },
};
