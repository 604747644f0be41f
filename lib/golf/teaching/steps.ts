/** The order of a shot: in full for the rules, and in brief for the sheet. Both have the same numbers. */
import { sentences } from '../../core/language/catalog';
import type { Entry } from '../../core/teaching/guide';
import { canFailChecks } from '../rules/checks';
import { hasWind } from '../rules/wind';
import { hazardsIn, type Lesson } from './lesson';

export type StepName = 'club' | 'roll' | 'check' | 'draw' | 'spin' | 'wind' | 'hill' | 'count';

export interface Step extends Entry {
  readonly name: StepName;
  readonly brief: string;
}

export function stepsOf(lesson: Lesson): Step[] {
  const { rules, features, say } = lesson;
  const hazards = hazardsIn(lesson);
  const checks = canFailChecks(rules);
  const facts = {
    checks,
    hazards,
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
  const caught = hazards !== '' && say('step.caught', facts);
  const step = (name: StepName, before: string | false, ...after: readonly (string | false)[]): Step => ({
    name,
    title: say(`step.${name}.title`),
    brief: sentences(
      say(`step.${name}.brief`, facts),
      name === 'wind' && hazards !== '' && say('step.caught.brief', facts),
    ),
    text: sentences(before, say(`step.${name}`, facts), ...after),
  });
  return [
    step('club', hasTreeChecks && say('step.club.escape')),
    step('roll', false),
    checks && step('check', false),
    step(
      'draw',
      say('step.draw.fluff'),
      hasTreeChecks && say('step.draw.trees'),
      say(hazards ? 'step.draw.hazard' : 'step.draw.end', facts),
    ),
    rules.spin && step('spin', false),
    hasWind(rules) && step('wind', false, caught, say('step.pushed')),
    features.has('hill') &&
      step('hill', false, ...(hasWind(rules) ? [say('step.hill.likeWind')] : [caught, say('step.pushed')])),
    step('count', false),
  ].filter((each) => each !== false);
}
