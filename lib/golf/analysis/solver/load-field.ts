import { indexIn } from '../../../core/hex/grid';
import type { Field } from '../../course/field';
import { TERRAINS } from '../../course/terrain';
import { passChance } from '../../rules/checks';
import { isPutt, LIES, mustEscape, rulesFrom } from '../../rules/lies';
import type { Rules } from '../../rules/rulebook';
import { speedChances } from '../../rules/wind';
import type { Chances, Kernel } from './kernel';
import { longestShot, plansFor } from './plan';

const ABSENT = -1;

/** Tells a kernel the ground, and what the rules mean for a shot from each lie. */
export function loadField(kernel: Kernel, field: Field, rules: Rules, lanes: number): void {
  const plans = plansFor(rules);
  const longest = longestShot(plans);
  const listOf = (chances: readonly number[]): Chances => {
    const list = kernel.newChances();
    for (const chance of chances) kernel.addChance(list, chance);
    return list;
  };

  kernel.startField(field.cols, field.rows, field.cup === null ? ABSENT : indexIn(field, field.cup), longest);
  for (let hex = 0; hex < field.lies.length; hex++)
    kernel.layHex(hex, TERRAINS.indexOf(field.lies[hex] ?? 'out'), field.hills[hex] ?? ABSENT);
  kernel.startSolver(lanes, Math.max(...LIES.map((lie) => plans[lie].nodeCount)), longest, passChance(rules));

  const winds = [...new Set([rulesFrom(rules, 'fairway').wind, rulesFrom(rules, 'green').wind])];
  for (const wind of winds) kernel.addDrift(listOf(speedChances(wind).map(({ chance }) => chance)));

  for (const lie of LIES) {
    const { root, longest, bendsFrom, slots, steps } = plans[lie];
    const drift = winds.indexOf(rulesFrom(rules, lie).wind);
    const plan = kernel.addPlan(TERRAINS.indexOf(lie), root, longest, bendsFrom, isPutt(lie), mustEscape(lie), drift);
    for (const slot of slots) kernel.addSlot(plan, slot);
    for (const { node, next, chances } of steps) {
      const step = kernel.addStep(plan, node, listOf(chances ?? []));
      for (const each of next) kernel.addNext(step, each);
    }
  }
}
