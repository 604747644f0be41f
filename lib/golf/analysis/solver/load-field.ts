import { disc } from '../../../core/hex/figures';
import { indexIn } from '../../../core/hex/grid';
import { DIRECTIONS } from '../../../core/hex/hex';
import type { Field } from '../../course/field';
import { TERRAINS } from '../../course/terrain';
import { passChance } from '../../rules/checks';
import { isPutt, LIES, mustEscape, rulesFrom } from '../../rules/lies';
import type { Rules, WindStrength } from '../../rules/rulebook';
import { isGimme } from '../../rules/shot';
import { speedChances } from '../../rules/wind';
import { type Kernel, listIn } from './kernel';
import { longestShot, shotGraphsFor, stepsWithoutFocus } from './shot-graph';

const ABSENT = -1;

/** Lists the wind after full shots, and then that after putts if it is another. The kernel knows each by its index here. */
export const windsUnder = (rules: Rules): WindStrength[] => [
  ...new Set([rulesFrom(rules, 'fairway').wind, rulesFrom(rules, 'green').wind]),
];

/** Tells a kernel the ground, and what the rules mean for a shot from each lie. */
export function loadField(kernel: Kernel, field: Field, rules: Rules, mostFocus: number): void {
  const columns = (mostFocus + 1) * DIRECTIONS.length;
  const graphs = shotGraphsFor(rules);
  const longest = longestShot(graphs);
  const cup = field.cup === null ? ABSENT : indexIn(field, field.cup);
  kernel.startField(field.col, field.cols, field.rows, cup, longest);
  const { lies, hills } = field;
  for (let index = 0; index < lies.length; index++)
    kernel.layHex(index, TERRAINS.indexOf(lies[index] ?? 'out'), hills[index] ?? ABSENT);
  kernel.startSolver(columns, Math.max(...LIES.map((lie) => graphs[lie].nodeCount)), longest, passChance(rules));

  const winds = windsUnder(rules);
  for (const wind of winds) {
    const speeds = speedChances(wind).map(({ chance }) => chance);
    kernel.addDrift(listIn(kernel, speeds));
  }

  for (const lie of LIES) {
    const { root, longest, bendsFrom, aimNodes, steps } = graphs[lie];
    const drift = winds.indexOf(rulesFrom(rules, lie).wind);
    const terrain = TERRAINS.indexOf(lie);
    const graph = kernel.addShotGraph(terrain, root, longest, bendsFrom, isPutt(lie), mustEscape(lie), drift);
    for (const aimNode of aimNodes) kernel.addAimNode(graph, aimNode);
    for (const { node, next, chances } of mostFocus > 0 ? steps : stepsWithoutFocus(graphs[lie])) {
      const step = kernel.addStep(graph, node, listIn(kernel, chances ?? []));
      for (const each of next) kernel.addNext(step, each);
    }
  }

  const gimmes =
    field.cup === null ? [] : disc(field.cup, rules.gimmeHexes).filter((hex) => isGimme(rules, field, hex));
  for (const hex of gimmes) kernel.markGimme(indexIn(field, hex));
}
