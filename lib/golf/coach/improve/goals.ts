/** Lists what a designer may want of a hole, and the tweaks that serve each goal. */

import { type Measures, windSpread } from '../coaching';
import { isRealChoice } from '../two-ways';
import { MOST_ACES } from '../verdict';
import { bank, fewerHazards, largerGreen, runOff, secondFairway, splitFairway } from './grass-tweaks';
import { bunkerByTheGreen, creekBeforeGreen, hazardAtTheLanding, pondByTheGreen, treesAcross } from './hazard-tweaks';
import { movedCup, teeAside, teeBack, teeForward } from './tee-and-cup-tweaks';
import type { Tweak } from './tweak';

export const GOAL_NAMES = ['choice', 'harder', 'easier', 'fairer', 'par'] as const;
export type GoalName = (typeof GOAL_NAMES)[number];

export interface Goal {
  readonly name: GoalName;
  /** The par that the hole is to play to. Making it harder or easier pays no heed to it. */
  readonly par: number;
}

export interface GoalSettings {
  /** Each search starts with one of these, so that its result differs from the others. */
  readonly firstTweaks: readonly Tweak[];
  readonly furtherTweaks: readonly Tweak[];
  /** These get one try once the goal is met, if the hole still has only one way. */
  readonly secondWayTweaks?: readonly Tweak[];
  /** This says whether the tee is moved until the hole plays to the goal's par. */
  readonly fitsPar: boolean;
  /** Rates a version of the hole. More is better. */
  merit(now: Measures, before: Measures, par: number): number;
  isMet(now: Measures, before: Measures, par: number): boolean;
}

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
  (isRealChoice(choiceStrength) ? 0.3 + 0.4 * choiceStrength : choiceStrength / 2) -
  (aces > MOST_ACES ? 0.15 + 3 * (aces - MOST_ACES) : 0);

const TROUBLE = [pondByTheGreen, treesAcross, creekBeforeGreen, hazardAtTheLanding];
const MERCY = [fewerHazards, largerGreen, bank, secondFairway];

export const GOAL_SETTINGS: Record<GoalName, GoalSettings> = {
  choice: {
    firstTweaks: [treesAcross, splitFairway, pondByTheGreen, creekBeforeGreen, hazardAtTheLanding],
    furtherTweaks: [
      pondByTheGreen,
      treesAcross,
      teeBack,
      pondByTheGreen,
      creekBeforeGreen,
      runOff,
      bunkerByTheGreen,
      movedCup,
    ],
    secondWayTweaks: [splitFairway, hazardAtTheLanding, splitFairway, secondFairway],
    fitsPar: true,
    merit: interestOf,
    isMet: ({ hazardCost, aces }) => hazardCost >= ENOUGH_HAZARD && aces <= MOST_ACES,
  },
  harder: {
    firstTweaks: [...TROUBLE, teeBack, runOff],
    furtherTweaks: [...TROUBLE, teeBack, runOff, movedCup],
    fitsPar: false,
    merit: (now, before) => 2 * Math.min(now.expected - before.expected, 1.5 * NOTICED) + 0.4 * interestOf(now),
    isMet: (now, before) => now.expected >= before.expected + NOTICED,
  },
  easier: {
    firstTweaks: [teeForward, ...MERCY, bunkerByTheGreen],
    furtherTweaks: [...MERCY, bunkerByTheGreen, movedCup],
    fitsPar: false,
    merit: (now, before) => 3 * Math.min(before.expected - now.expected, 1.5 * NOTICED) + 0.2 * interestOf(now),
    isMet: (now, before) => now.expected <= before.expected - NOTICED,
  },
  fairer: {
    firstTweaks: [...MERCY, bunkerByTheGreen, teeAside, pondByTheGreen],
    furtherTweaks: [...MERCY, bunkerByTheGreen, teeAside, movedCup, runOff],
    fitsPar: true,
    merit: (now) => -2 * windSpread(now) + 0.2 * interestOf(now),
    isMet: (now, before) => windSpread(now) <= (1 - FAIRER_BY) * windSpread(before),
  },
  par: {
    firstTweaks: [teeForward, teeBack, ...TROUBLE, ...MERCY],
    furtherTweaks: [...TROUBLE, ...MERCY],
    fitsPar: true,
    merit: (now, _, par) => -2 * Math.max(ON_PAR / 2, Math.abs(now.expected - par)) + 0.3 * interestOf(now),
    isMet: (now, _, par) => Math.abs(now.expected - par) <= ON_PAR,
  },
};
