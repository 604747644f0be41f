/** House rules are changes to the rulebook. This file says what they may be, and how a file holds them. */

import * as z from 'zod';
import { cached } from '../../core/cache';
import { oneOf } from '../../core/file/choice';
import type { Diagnostics, Extras } from '../../core/file/diagnostics';
import { group, lines, optional, shouldBe, wholeNumber, yesOrNo } from '../../core/file/fields';
import type { Fields } from '../../core/file/format';
import { inlineEach } from '../../core/file/json-writer';
import { type ChangeableRules, MOST_FOCUS, RULEBOOK, type Rules, WIND_STRENGTHS } from './rulebook';

/** What is left out plays by the rulebook. */
export interface HouseRules extends Partial<ChangeableRules> {
  readonly extras?: Extras;
}

export const RULE_RANGES = {
  accuracyNumbers: [1, 6],
  focus: [0, MOST_FOCUS],
  wedgeDice: [1, 4],
  ironDice: [1, 4],
  woodDice: [1, 4],
  roughPenalty: [0, 3],
  gimmeHexes: [0, 2],
  waterCost: [1, 3],
  outCost: [1, 3],
  strokeLimit: [4, 15],
  /** The score may not be below the stroke limit either. */
  pickUpScore: [4, 20],
} as const;

/** The editor takes this many characters, which fit the box on a sheet. */
export const LONGEST_LOCAL_RULES = 600;

const inRange = (name: keyof typeof RULE_RANGES): z.ZodType<number> =>
  wholeNumber(RULE_RANGES[name][0], RULE_RANGES[name][1]);

const ROLLED_OR_POINTS = shouldBe(`"rolled" or a whole number from ${RULE_RANGES.focus.join(' to ')}`);
const UP_FROM_THE_LIMIT = shouldBe(`a whole number from the stroke limit to ${RULE_RANGES.pickUpScore[1]}`);

const FIELDS = {
  accuracyNumbers: optional(inRange('accuracyNumbers')).describe('How many faces of the die pass a check.'),
  focus: optional(
    z.union([oneOf(['rolled']), wholeNumber(...RULE_RANGES.focus, ROLLED_OR_POINTS)], ROLLED_OR_POINTS),
  ).describe('The focus points that everyone starts with.'),
  wedgeDice: optional(inRange('wedgeDice')),
  ironDice: optional(inRange('ironDice')),
  woodDice: optional(inRange('woodDice')),
  roughPenalty: optional(inRange('roughPenalty')).describe('The hexes that a shot from rough or trees loses.'),
  wind: optional(oneOf(WIND_STRENGTHS)).describe('A light wind has half the speed, rounded down.'),
  windAfterPutts: optional(yesOrNo()),
  curves: optional(yesOrNo()),
  spin: optional(yesOrNo()),
  gimmeHexes: optional(inRange('gimmeHexes')).describe('How near the cup a ball on the green is a gimme.'),
  waterCost: optional(inRange('waterCost')).describe('The whole cost of a shot into water.'),
  outCost: optional(inRange('outCost')).describe('The whole cost of a shot out of bounds.'),
  strokeLimit: optional(inRange('strokeLimit')).describe('When a ball is picked up.'),
  pickUpScore: optional(wholeNumber(...RULE_RANGES.pickUpScore, UP_FROM_THE_LIMIT)).describe(
    'What a ball that is picked up scores: the stroke limit or more.',
  ),
  local: optional(lines()).describe('Rules in words, which only people enforce.'),
} satisfies { [Name in keyof ChangeableRules]: z.ZodType<ChangeableRules[Name] | undefined> };

export const RULE_NAMES = Object.keys(FIELDS) as (keyof ChangeableRules)[];

export const houseRulesSchema = group('house rules', FIELDS).superRefine((fields, context) => {
  const { strokeLimit = RULEBOOK.strokeLimit, pickUpScore = RULEBOOK.pickUpScore } = fields;
  if (pickUpScore >= strokeLimit || context.issues.length > 0) return;
  const range = `a whole number from ${strokeLimit}, the stroke limit, to ${RULE_RANGES.pickUpScore[1]}`;
  context.addIssue({
    code: 'custom',
    path: ['pickUpScore'],
    message: shouldBe(range).error({ input: fields.pickUpScore }),
  });
});

const picked = (from: HouseRules, isKept: (name: keyof ChangeableRules) => boolean = () => true): HouseRules =>
  Object.fromEntries(
    RULE_NAMES.filter((name) => from[name] !== undefined && isKept(name)).map((name) => [name, from[name]]),
  );

/** What follows from rules is remembered by their object, so the same house rules always give the same one. */
const overRulebook = cached((rules: HouseRules): Rules => ({ ...RULEBOOK, ...picked(rules) }));

/** Returns the rules in force on a course, or on a hole of one. */
export const rulesOf = ({ rules }: { readonly rules?: HouseRules }): Rules => (rules ? overRulebook(rules) : RULEBOOK);

/** Returns only the rules that differ from the rulebook. */
export const changesIn = (rules: ChangeableRules): HouseRules =>
  picked(rules, (name) => rules[name] !== RULEBOOK[name]);

export const sameRules = (a: ChangeableRules, b: ChangeableRules): boolean =>
  RULE_NAMES.every((name) => a[name] === b[name]);

export const readHouseRules = (fields: z.output<typeof houseRulesSchema>, diagnostics: Diagnostics): HouseRules => ({
  ...picked(fields),
  extras: diagnostics.extras(['rules'], fields, FIELDS),
});

/** Returns fields that are ready for `writeJson`, or undefined if there is nothing to write. */
export function houseRulesFields(rules: HouseRules = {}): Fields | undefined {
  const fields = { ...picked(rules), ...inlineEach(rules.extras ?? {}) };
  return Object.keys(fields).length > 0 ? fields : undefined;
}
