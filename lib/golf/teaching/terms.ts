/** What each kind of ground does. */
import { type PhraseValues, sentences } from '../../core/language/catalog';
import type { Illustrated } from '../../core/teaching/guide';
import type { Terrain } from '../course/terrain';
import { drawSwatch } from '../drawing/swatches';
import { canFailChecks } from '../rules/checks';
import type { TeachingContext } from './context';
import { stepNamesOf } from './steps';

export type TermName = Terrain | 'hill' | 'areas' | 'faded' | 'scenery';

export interface Term extends Illustrated {
  readonly name: TermName;
}

/** The terms start with the fairway, as a hole does. */
export function termsOf(context: TeachingContext): Term[] {
  const { rules, features, say, palette } = context;
  const facts = {
    checks: canFailChecks(rules),
    curves: rules.curves,
    spin: rules.spin,
    penalty: rules.roughPenalty,
    leg: rules.shortestPuttLeg,
    gimme: rules.gimmeHexes,
    painted: features.has('out'),
    range: features.has('range'),
    last: stepNamesOf(context).length,
  };
  const term = (name: TermName, more: PhraseValues = {}, addition: string | false = false): Term => ({
    name,
    picture: drawSwatch(name === 'out' && !facts.painted ? 'edge' : name, palette),
    title: say(`ground.${name}.title`, facts),
    text: sentences(say(`ground.${name}`, { ...facts, ...more }), addition),
  });
  const canFluffInTrees = 1 - rules.roughPenalty <= rules.fluffsUpTo.trees;
  return [
    term('fairway'),
    term('rough', { fluff: rules.fluffsUpTo.rough }),
    term('green', { dice: rules.putterDice }),
    features.has('sand') && term('sand', { dice: rules.sandWedgeDice, fluff: rules.fluffsUpTo.sand }),
    features.has('trees') &&
      term('trees', {}, canFluffInTrees && say('ground.trees.fluff', { ...facts, fluff: rules.fluffsUpTo.trees })),
    features.has('water') && term('water', { strokes: rules.waterCost }),
    term('out', { strokes: rules.outCost }),
    features.has('hill') && term('hill'),
    features.has('areas') && term('areas'),
    features.has('faded') && palette.wash !== undefined && term('faded'),
    features.has('scenery') && term('scenery'),
  ].filter((each) => each !== false);
}
