/** Tells the players in words what differs from the rulebook. */
import { inEnglish, type Say } from '../../core/language/catalog';
import { oneLine } from '../../core/words';
import { canFailChecks, fullFocus } from './checks';
import { RULE_NAMES } from './house-rules';
import { type ChangeableRules, RULEBOOK, type Rules } from './rulebook';
import { hasWind } from './wind';

type Sentence = (rules: Rules, say: Say) => string | null;

const pickUp: Sentence = ({ strokeLimit, pickUpScore }, say) =>
  say('local.pickUp', { limit: strokeLimit, score: pickUpScore });

/** A function is called only if its rule differs. It returns null if another change makes that one moot. */
const SENTENCES: Record<Exclude<keyof ChangeableRules, 'local'>, Sentence> = {
  accuracyNumbers: (rules, say) =>
    canFailChecks(rules) ? say('local.accuracy', { numbers: rules.accuracyNumbers }) : say('local.noChecks'),
  focus: (rules, say) => say('local.focus', { points: fullFocus(rules) }),
  wedgeDice: (rules, say) => say('local.club', { club: 'wedge', dice: rules.wedgeDice }),
  ironDice: (rules, say) => say('local.club', { club: 'iron', dice: rules.ironDice }),
  woodDice: (rules, say) => say('local.club', { club: 'wood', dice: rules.woodDice }),
  roughPenalty: (rules, say) => say('local.rough', { hexes: rules.roughPenalty }),
  wind: (rules, say) => say(hasWind(rules) ? 'local.lightWind' : 'local.noWind'),
  windAfterPutts: (rules, say) => (hasWind(rules) ? say('local.calmPutts') : null),
  curves: (_, say) => say('local.noCurves'),
  spin: (_, say) => say('local.noSpin'),
  gimmeHexes: (rules, say) => say('local.gimme', { hexes: rules.gimmeHexes }),
  waterCost: (rules, say) => say('local.water', { strokes: rules.waterCost }),
  outCost: (rules, say) => say('local.out', { strokes: rules.outCost }),
  strokeLimit: pickUp,
  pickUpScore: pickUp,
};

/** Returns a sentence for each change that play and par follow. */
export const describeChanges = (rules: Rules, say: Say = inEnglish): string[] => [
  ...new Set(
    RULE_NAMES.flatMap((name) =>
      name === 'local' || rules[name] === RULEBOOK[name] ? [] : (SENTENCES[name](rules, say) ?? []),
    ),
  ),
];

/** Splits the designer's own rules into lines. */
export const ownRules = (local: string): string[] =>
  local
    .split(/[\r\n]+/)
    .map(oneLine)
    .filter(Boolean);
