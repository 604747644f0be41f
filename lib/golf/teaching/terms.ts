/** What each kind of ground does: in full for the rules, and in brief for the sheet. */
import { sentences } from '../../core/language/catalog';
import type { Illustrated } from '../../core/teaching/guide';
import { drawSwatch, type SwatchName } from '../drawing/swatches';
import { canFailChecks } from '../rules/checks';
import type { TeachingContext } from './context';

export interface Term extends Illustrated {
  readonly name: TermName;
  readonly brief: string;
}

export type TermName = Exclude<SwatchName, 'edge'>;

/** The terrains come from easy to hard, which the rule for mixed hexes refers to. */
export function termsOf({ rules, features, say, palette }: TeachingContext): Term[] {
  const facts = {
    checks: canFailChecks(rules),
    curves: rules.curves,
    spin: rules.spin,
    penalty: rules.roughPenalty,
    leg: rules.shortestPuttLeg,
    gimme: rules.gimmeHexes,
    painted: features.has('out'),
  };
  const term = (
    name: TermName,
    more: Readonly<Record<string, number>> = {},
    addition: string | false = false,
  ): Term => ({
    name,
    picture: drawSwatch(name === 'out' && !facts.painted ? 'edge' : name, palette),
    title: say(`ground.${name}.title`, facts),
    brief: say(`ground.${name}.brief`, { ...facts, ...more }),
    text: sentences(say(`ground.${name}`, { ...facts, ...more }), addition),
  });
  const canFluffInTrees = 1 - rules.roughPenalty <= rules.fluffsUpTo.trees;
  return [
    term('green', { dice: rules.putterDice }),
    term('fairway'),
    term('rough', { fluff: rules.fluffsUpTo.rough }),
    features.has('sand') && term('sand', { dice: rules.sandWedgeDice, fluff: rules.fluffsUpTo.sand }),
    features.has('trees') &&
      term('trees', {}, canFluffInTrees && say('ground.trees.fluff', { fluff: rules.fluffsUpTo.trees })),
    features.has('water') && term('water', { strokes: rules.waterCost }),
    term('out', { strokes: rules.outCost }),
    features.has('hill') && term('hill'),
    features.has('areas') && term('areas'),
    features.has('scenery') && term('scenery'),
  ].filter((each) => each !== false);
}
