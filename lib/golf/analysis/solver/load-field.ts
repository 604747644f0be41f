import { FACES } from '../../../core/dice/odds';
import { hexOfIndex, indexIn } from '../../../core/hex/grid';
import { distance, type Hex } from '../../../core/hex/hex';
import type { Field } from '../../course/field';
import { TERRAINS } from '../../course/terrain';
import { passChance } from '../../rules/checks';
import { isPutt, LIES, type Lie, mustEscape, rulesFrom } from '../../rules/lies';
import type { Rules } from '../../rules/rulebook';
import { isGimme } from '../../rules/shot';
import { fastestWind, speedChances } from '../../rules/wind';
import { type Kernel, listIn } from './kernel';
import { longestShot, type Plans, plansFor } from './plan';

const ABSENT = -1;

const HILL_ROLL = FACES.length;

/** A lower bound on the shots from a hex to the cup, or 0 for a gimme. With fewer left, a ball is picked up whatever is played. */
function fewestShots(field: Field, rules: Rules, plans: Plans): (hex: Hex, lie: Lie) => number {
  const { cup } = field;
  if (cup === null) return () => 1;
  const rollsIn = field.hills.some(
    (hill, index) => hill !== null && distance(hexOfIndex(field, index), cup) <= HILL_ROLL,
  );
  const spinAndWind = Number(rules.spin) + fastestWind(rules.wind);
  const longest = longestShot(plans) + spinAndWind + HILL_ROLL;
  return (hex, lie) => {
    const reach = plans[lie].longest + spinAndWind;
    const away = distance(hex, cup);
    if (away > reach + (rollsIn ? HILL_ROLL : 0))
      return 1 + Math.max(1, Math.ceil((away - reach - HILL_ROLL) / longest));
    return isGimme(rules, field, hex) ? 0 : 1;
  };
}

/** Tells a kernel the ground, and what the rules mean for a shot from each lie. */
export function loadField(kernel: Kernel, field: Field, rules: Rules, lanes: number): void {
  const plans = plansFor(rules);
  const longest = longestShot(plans);
  kernel.startField(field.cols, field.rows, field.cup === null ? ABSENT : indexIn(field, field.cup), longest);
  const shotsFrom = fewestShots(field, rules, plans);
  field.lies.forEach((lie, index) => {
    const shots = lie === null || lie === 'water' ? ABSENT : shotsFrom(hexOfIndex(field, index), lie);
    kernel.layHex(index, TERRAINS.indexOf(lie ?? 'out'), field.hills[index] ?? ABSENT, shots);
  });
  kernel.startSolver(lanes, Math.max(...LIES.map((lie) => plans[lie].nodeCount)), longest, passChance(rules));

  const winds = [...new Set([rulesFrom(rules, 'fairway').wind, rulesFrom(rules, 'green').wind])];
  for (const wind of winds)
    kernel.addDrift(
      listIn(
        kernel,
        speedChances(wind).map(({ chance }) => chance),
      ),
    );

  for (const lie of LIES) {
    const { root, longest, bendsFrom, slots, steps } = plans[lie];
    const drift = winds.indexOf(rulesFrom(rules, lie).wind);
    const plan = kernel.addPlan(TERRAINS.indexOf(lie), root, longest, bendsFrom, isPutt(lie), mustEscape(lie), drift);
    for (const slot of slots) kernel.addSlot(plan, slot);
    for (const { node, next, chances } of steps) {
      const step = kernel.addStep(plan, node, listIn(kernel, chances ?? []));
      for (const each of next) kernel.addNext(step, each);
    }
  }
}
