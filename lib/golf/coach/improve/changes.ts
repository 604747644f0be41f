/** Tells the designer what a proposal changes. */

import { distance, type Hex } from '../../../core/hex/hex';
import { capitalize, count } from '../../../core/words';
import type { Hole } from '../../course/course';
import type { Edit, Tweak } from './tweak';

export type Change = Pick<Edit, 'what' | 'why'>;

/** A step is an edit that a search has kept. */
export interface Step extends Change {
  readonly tweak: Tweak;
  readonly movesTee: boolean;
}

/** All moves of the tee become one change, which says where it ended up. `fitsPar` is that of the goal. */
export function described(steps: readonly Step[], before: Hole, after: Hole, fitsPar: boolean): Change[] {
  const [from, to, cup] = [before.tees[0], after.tees[0], after.cup as Hex];
  const nearer = distance(from, cup) - distance(to, cup);
  const isAside = 2 * Math.abs(nearer) <= distance(from, to);
  const tee = {
    what: isAside
      ? 'the tee moved to one side'
      : `the tee ${count(Math.abs(nearer), 'hex', 'hexes')} ${nearer > 0 ? 'forward' : 'back'}`,
    why:
      (!fitsPar || isAside ? steps.find(({ movesTee }) => movesTee)?.why : null) ?? `So it plays to par ${after.par}.`,
  };
  const all = [
    ...steps.filter(({ movesTee }) => !movesTee),
    ...(String(before.tees) === String(after.tees) ? [] : [tee]),
  ];
  return all.map(({ what, why }) => ({ what: capitalize(what), why }));
}
