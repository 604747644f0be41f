/** The order of a shot: in full for the rules, and in brief for the sheet. Both have the same numbers. */
import { sentences } from '../../core/language/catalog';
import type { TitledText } from '../../core/teaching/guide';
import { canFailChecks } from '../rules/checks';
import { hasWind } from '../rules/wind';
import { type TeachingContext, terrainList } from './context';

export type StepName = 'club' | 'roll' | 'check' | 'draw' | 'spin' | 'wind' | 'hill' | 'count';

export interface ShotStep extends TitledText {
  readonly name: StepName;
  readonly brief: string;
}

/** Sentences around a step's own, which only some rules and courses need. */
type Additions = Partial<Record<'before' | 'after' | 'briefly', string | false>>;

export function stepsOf(context: TeachingContext): ShotStep[] {
  const { rules, features, say } = context;
  const hazards = terrainList(context, ['sand', 'trees', 'water']);
  const checks = canFailChecks(rules);
  const facts = {
    checks,
    hazards,
    hazardous: hazards !== '',
    water: features.has('water'),
    curves: rules.curves,
    sand: features.has('sand'),
    wood: rules.woodDice,
    iron: rules.ironDice,
    wedge: rules.wedgeDice,
    leg: rules.shortestLeg,
    light: rules.wind === 'light',
    putts: rules.windAfterPutts,
    limit: rules.strokeLimit,
    score: rules.pickUpScore,
  };
  const hasTreeChecks = checks && features.has('trees');
  const has: Record<StepName, boolean> = {
    club: true,
    roll: true,
    check: checks,
    draw: true,
    spin: rules.spin,
    wind: hasWind(rules),
    hill: features.has('hill'),
    count: true,
  };
  const names = (Object.keys(has) as StepName[]).filter((name) => has[name]);
  const pushing = sentences(facts.hazardous && say('step.caught'), say('step.pushed'));
  const caught = facts.hazardous && say('step.caught.brief', facts);
  const additions: Partial<Record<StepName, Additions>> = {
    club: { before: hasTreeChecks && say('step.club.escape') },
    draw: {
      before: say('step.draw.fluff'),
      after: sentences(
        hasTreeChecks && say('step.draw.trees'),
        say(hazards ? 'step.draw.hazard' : 'step.draw.end', facts),
      ),
      briefly: say('step.draw.end.brief', { ...facts, last: names.length }),
    },
    wind: { after: pushing, briefly: caught },
    hill: has.wind ? { after: say('step.hill.likeWind') } : { after: pushing, briefly: caught },
  };
  return names.map((name) => {
    const { before = false, after = false, briefly = false } = additions[name] ?? {};
    return {
      name,
      title: say(`step.${name}.title`),
      text: sentences(before, say(`step.${name}`, facts), after),
      brief: sentences(say(`step.${name}.brief`, facts), briefly),
    };
  });
}
