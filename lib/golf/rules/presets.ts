import { type HouseRules, rulesOf, sameRules } from './house-rules';
import type { Rules } from './rulebook';

export interface Preset {
  readonly name: string;
  readonly about: string;
  readonly changes: HouseRules;
}

export const PRESETS: readonly Preset[] = [
  { name: 'Rulebook', about: 'Epic Dice Golf as published.', changes: {} },
  {
    name: 'Junior',
    about: 'For a seven-year-old: add the dice and count hexes, with no wind, no curves and nothing to take off.',
    changes: {
      accuracyNumbers: 5,
      focus: 6,
      roughPenalty: 0,
      wind: 'none',
      curves: false,
      gimmeHexes: 2,
      waterCost: 1,
      outCost: 1,
      strokeLimit: 8,
      pickUpScore: 9,
    },
  },
  {
    name: 'Pro',
    about: 'For old hands: half of all checks fail, focus is scarce, and every miss costs more.',
    changes: { accuracyNumbers: 3, focus: 2, roughPenalty: 3, waterCost: 3, outCost: 3 },
  },
];

/** Local rules are not part of a preset, so they stay. */
export const withPreset = ({ local }: Rules, { changes }: Preset): Rules => rulesOf({ rules: { ...changes, local } });

export const presetOf = (rules: Rules): Preset | undefined =>
  PRESETS.find((preset) => sameRules(rules, withPreset(rules, preset)));
