/** The order of a shot. The Rules screen and the player's card both say it in these words. */
import { sentences } from '../../core/language/catalog';
import type { TitledText } from '../../core/teaching/guide';
import { canFailChecks } from '../rules/checks';
import { hasWind } from '../rules/wind';
import type { TeachingContext } from './context';

const STEP_NAMES = ['club', 'roll', 'check', 'draw', 'spin', 'wind', 'hill', 'count'] as const;
export type StepName = (typeof STEP_NAMES)[number];

export interface ShotStep extends TitledText {
  readonly name: StepName;
  /** This is the text again, with a paragraph for each matter. */
  readonly paragraphs: readonly string[];
}

const HAZARDS = ['sand', 'trees', 'water'] as const;

/** Returns the steps that these rules and this course have. */
export function stepNamesOf({ rules, features }: TeachingContext): StepName[] {
  const has: Partial<Record<StepName, boolean>> = {
    check: canFailChecks(rules),
    spin: rules.spin,
    wind: hasWind(rules),
    hill: features.has('hill'),
  };
  return STEP_NAMES.filter((name) => has[name] ?? true);
}

export function stepsOf(context: TeachingContext): ShotStep[] {
  const { rules, features, say } = context;
  const names = stepNamesOf(context);
  const hazards = HAZARDS.filter((each) => features.has(each)).map((terrain) => say('terrain.word', { terrain }));
  const facts = {
    checks: canFailChecks(rules),
    hazards: hazards.join(', '),
    hazardous: hazards.length > 0,
    water: features.has('water'),
    sand: features.has('sand'),
    curves: rules.curves,
    wood: rules.woodDice,
    iron: rules.ironDice,
    wedge: rules.wedgeDice,
    leg: rules.shortestLeg,
    light: rules.wind === 'light',
    putts: rules.windAfterPutts,
    limit: rules.strokeLimit,
    score: rules.pickUpScore,
    last: names.length,
  };
  const howItStops = sentences(facts.hazardous && say('step.caught'), say('step.pushed'));
  const own = (name: StepName): string => say(`step.${name}`, facts);
  const longer: Partial<Record<StepName, (string | false)[]>> = {
    draw: [
      own('draw'),
      rules.curves && say('step.draw.curve', facts),
      facts.checks && features.has('trees') && say('step.draw.trees'),
      say(facts.hazardous ? 'step.draw.hazard' : 'step.draw.end', facts),
    ],
    wind: [sentences(own('wind'), howItStops)],
    hill: [sentences(own('hill'), hasWind(rules) ? say('step.hill.likeWind') : howItStops)],
  };
  return names.map((name) => {
    const paragraphs = (longer[name] ?? [own(name)]).filter((each) => each !== false);
    return { name, title: say(`step.${name}.title`), text: sentences(...paragraphs), paragraphs };
  });
}
