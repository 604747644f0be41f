/** Says on screen what differs from the rulebook. Paper needs no such list, as it teaches the rules in force. */
import { count, oneLine } from '../../core/words';
import { canFailChecks, fullFocus } from './checks';
import { RULE_NAMES } from './house-rules';
import { type ChangeableRules, RULEBOOK, type Rules } from './rulebook';
import { hasWind } from './wind';
import { describeDice, gimmeReach } from './wording';

type Sentence = (rules: Rules) => string | null;

const pickUp: Sentence = ({ strokeLimit, pickUpScore }) =>
  `Pick up after ${count(strokeLimit, 'stroke')}, and score ${pickUpScore}.`;

/** A function is called only if its rule differs. It returns null if another change makes that one moot. */
const SENTENCES: Record<Exclude<keyof ChangeableRules, 'local'>, Sentence> = {
  accuracyNumbers: (rules) =>
    canFailChecks(rules)
      ? `Pick ${count(rules.accuracyNumbers, 'accuracy number')}.`
      : 'Every check passes, with no roll.',
  focus: (rules) => (fullFocus(rules) > 0 ? `Start with ${count(fullFocus(rules), 'focus point')}.` : 'No focus.'),
  wedgeDice: (rules) => `The wedge rolls ${describeDice(rules, 'wedge')}.`,
  ironDice: (rules) => `The iron rolls ${describeDice(rules, 'iron')}.`,
  woodDice: (rules) => `The wood rolls ${describeDice(rules, 'wood')}.`,
  roughPenalty: (rules) => `Rough and trees take ${rules.roughPenalty || 'nothing'} off the roll.`,
  wind: (rules) => (hasWind(rules) ? 'Light wind: halve its speed, rounded down.' : 'No wind.'),
  windAfterPutts: (rules) => (hasWind(rules) ? 'No wind after a putt.' : null),
  curves: () => 'All shots go straight.',
  spin: () => 'No spin.',
  gimmeHexes: ({ gimmeHexes }) =>
    gimmeHexes > 0 ? `On the green, ${gimmeReach(gimmeHexes)} is a gimme.` : 'No gimmes.',
  waterCost: (rules) => `Water costs ${count(rules.waterCost, 'stroke')} in all.`,
  outCost: (rules) => `Out of bounds costs ${count(rules.outCost, 'stroke')} in all.`,
  strokeLimit: pickUp,
  pickUpScore: pickUp,
};

/** Returns a sentence for each change that play and par follow. */
export const describeChanges = (rules: Rules): string[] => [
  ...new Set(
    RULE_NAMES.flatMap((name) =>
      name === 'local' || rules[name] === RULEBOOK[name] ? [] : (SENTENCES[name](rules) ?? []),
    ),
  ),
];

/** Splits the designer's own rules into lines. */
export const ownRules = (local: string): string[] =>
  local
    .split(/[\r\n]+/)
    .map(oneLine)
    .filter(Boolean);
