import type { ReactNode } from 'react';
import { choicesOf } from '@/app/_ui/choices';
import { type Choice, Segments, Select, TextField } from '@/app/_ui/fields';
import { FACES } from '@/lib/core/dice/odds';
import { count } from '@/lib/core/words';
import { LONGEST_LOCAL_RULES, RULE_RANGES } from '@/lib/golf/rules/house-rules';
import { PRESETS, type Preset, presetOf, withPreset } from '@/lib/golf/rules/presets';
import { type ChangeableRules, type Rules, WIND_STRENGTHS } from '@/lib/golf/rules/rulebook';
import { hasWind } from '@/lib/golf/rules/wind';
import styles from './rules.module.css';

export interface RulesProps {
  rules: Rules;
  /** `name` is given if a single rule has changed, and left out for a preset. */
  onChange: (rules: Rules, name?: keyof ChangeableRules) => void;
}

/** Every allowed value is in a list, so none can be typed wrong or halfway. */
function numbers([least, most]: readonly [number, number], label: (value: number) => string): Choice<number>[] {
  return Array.from({ length: most - least + 1 }, (_, index) => [least + index, label(least + index)]);
}

const dice = (amount: number): string => count(amount, 'die', 'dice');
const strokes = (amount: number): string => count(amount, 'stroke');

const YES_OR_NO: Choice<boolean>[] = [
  [true, 'Yes'],
  [false, 'No'],
];

type Switches = {
  readonly [Name in Exclude<keyof ChangeableRules, 'local'>]: readonly [label: string, choices: Choice<Rules[Name]>[]];
};

const switchesFor = ({ strokeLimit }: Rules): Switches => ({
  accuracyNumbers: ['Accuracy numbers', numbers(RULE_RANGES.accuracyNumbers, (faces) => `${faces} of ${FACES.length}`)],
  focus: [
    'Focus',
    [['rolled', 'Rolled'], ...numbers(RULE_RANGES.focus, (points) => (points ? count(points, 'point') : 'None'))],
  ],
  wind: ['Wind', choicesOf(WIND_STRENGTHS)],
  windAfterPutts: ['Wind after putts', YES_OR_NO],
  curves: ['Curved shots', YES_OR_NO],
  spin: ['Spin', YES_OR_NO],
  woodDice: ['Wood', numbers(RULE_RANGES.woodDice, dice)],
  ironDice: ['Iron', numbers(RULE_RANGES.ironDice, dice)],
  wedgeDice: ['Wedge', numbers(RULE_RANGES.wedgeDice, dice)],
  roughPenalty: [
    'Rough and trees take',
    numbers(RULE_RANGES.roughPenalty, (hexes) => (hexes ? `${count(hexes, 'hex', 'hexes')} off` : 'Nothing off')),
  ],
  waterCost: ['Water costs', numbers(RULE_RANGES.waterCost, strokes)],
  outCost: ['Out of bounds costs', numbers(RULE_RANGES.outCost, strokes)],
  strokeLimit: ['Pick up after', numbers(RULE_RANGES.strokeLimit, strokes)],
  pickUpScore: ['A pick-up scores', numbers([strokeLimit, RULE_RANGES.pickUpScore[1]], String)],
  gimmeHexes: [
    'Gimme',
    numbers(RULE_RANGES.gimmeHexes, (hexes) => (hexes ? `Within ${count(hexes, 'hex', 'hexes')}` : 'Never')),
  ],
});

export function PresetChoice({ rules, onChange }: RulesProps): ReactNode {
  const preset = presetOf(rules);
  return (
    <>
      <Segments
        label="Start from"
        value={preset}
        choices={PRESETS.map((each): Choice<Preset> => [each, each.name])}
        onChange={(chosen) => chosen && onChange(withPreset(rules, chosen))}
      />
      <p className="muted">{preset?.about ?? 'House rules of your own.'}</p>
    </>
  );
}

export function RuleSwitches({ rules, onChange }: RulesProps): ReactNode {
  const switches = switchesFor(rules);
  const change = (name: keyof ChangeableRules, value: unknown): void => {
    const changed = { ...rules, [name]: value };
    onChange({ ...changed, pickUpScore: Math.max(changed.pickUpScore, changed.strokeLimit) }, name);
  };
  return (
    <>
      <div className={styles.switches}>
        {(Object.keys(switches) as (keyof Switches)[]).map((name) => (
          <Select<unknown>
            key={name}
            label={switches[name][0]}
            value={rules[name]}
            disabled={name === 'windAfterPutts' && !hasWind(rules)}
            choices={switches[name][1]}
            onChange={(value) => change(name, value)}
          />
        ))}
      </div>
      <TextField
        label="Rules in words, which only people enforce"
        placeholder="Such as “One free second try a round.”"
        lines={3}
        longest={LONGEST_LOCAL_RULES}
        value={rules.local}
        onChange={(text) => change('local', text)}
      />
    </>
  );
}
