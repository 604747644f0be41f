/** What differs from the rulebook, in words for the players. */
import { count, oneLine } from '../../core/words';
import { canFailChecks, fullFocus } from './checks';
import type { Club } from './clubs';
import { RULE_NAMES } from './house-rules';
import { type ChangeableRules, RULEBOOK, type Rules } from './rulebook';
import { hasWind } from './wind';
import { diceFor, gimmeReach } from './wording';

const strokes = (amount: number): string => count(amount, 'stroke');

const clubDice =
  (club: Club) =>
  (rules: Rules): string =>
    `The ${club} rolls ${diceFor(rules, club)}.`;

const pickUp = ({ strokeLimit, pickUpScore }: Rules): string =>
  `Pick up after ${strokes(strokeLimit)}, and score ${pickUpScore}.`;

/** Each is asked only if its rule differs. Null if another change makes that one moot. */
const SENTENCES: Record<Exclude<keyof ChangeableRules, 'local'>, (rules: Rules) => string | null> = {
  accuracyNumbers: (rules) =>
    canFailChecks(rules)
      ? `Pick ${count(rules.accuracyNumbers, 'accuracy number')}.`
      : 'Every check passes, with no roll.',
  focus: (rules) => (rules.focus === 0 ? 'No focus.' : `Start with ${count(fullFocus(rules), 'focus point')}.`),
  wedgeDice: clubDice('wedge'),
  ironDice: clubDice('iron'),
  woodDice: clubDice('wood'),
  roughPenalty: ({ roughPenalty }) => `Rough and trees take ${roughPenalty || 'nothing'} off the roll.`,
  wind: (rules) => (hasWind(rules) ? 'Light wind: halve its speed, rounded down.' : 'No wind.'),
  windAfterPutts: (rules) => (hasWind(rules) ? 'No wind after a putt.' : null),
  curves: () => 'All shots go straight.',
  spin: () => 'No spin.',
  gimmeHexes: ({ gimmeHexes }) =>
    gimmeHexes === 0 ? 'No gimmes.' : `On the green, ${gimmeReach(gimmeHexes)} is a gimme.`,
  waterCost: ({ waterCost }) => `Water costs ${strokes(waterCost)} in all.`,
  outCost: ({ outCost }) => `Out of bounds costs ${strokes(outCost)} in all.`,
  strokeLimit: pickUp,
  pickUpScore: pickUp,
};

/** A sentence for each change that play and par follow. */
export const describeChanges = (rules: Rules): string[] => [
  ...new Set(
    RULE_NAMES.flatMap((name) =>
      name === 'local' || rules[name] === RULEBOOK[name] ? [] : (SENTENCES[name](rules) ?? []),
    ),
  ),
];

/** The designer's own rules, a line each. */
export const ownRules = (local: string): string[] =>
  local
    .split(/[\r\n]+/)
    .map(oneLine)
    .filter(Boolean);
