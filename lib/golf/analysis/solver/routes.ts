/** Every distinct outcome of aiming from a hex. They depend on neither strokes, focus nor wind, so they are listed once. */
import { isPutt, type Lie, mustEscape } from '../../rules/lies';
import { type Lattice, OFF, TREES, WATER } from './lattice';
import { longestShot, type Plan, type Plans } from './plan';

/** Stands for "no obstacle" in a list. No hex has this index. */
export const NONE = 0xffff;

export interface Routes {
  readonly plan: Plan;
  /**
   * For each of the plan's slots: the number of clear routes, and of those with obstacles; then a target
   * for each clear one; then a target and the hexes of up to two obstacles, in order, for each other one.
   */
  readonly lists: Uint16Array;
  /** The hexes whose spin targets these lists use, and whose value depends on where the shot began. */
  readonly exposedSpins: Uint16Array;
}

export class RouteFinder {
  /** Of one distance: six directions, each with a bend to either side after any hex. */
  private readonly mostPaths: number;
  /** Three numbers a path, in a bucket for each distance, straight or bent. */
  private readonly paths: Uint16Array;
  private readonly filled: Int32Array;
  private readonly lists: Uint16Array;
  private readonly risky: Uint16Array;
  /** These two hold the stamp of the list that last took a target, and the obstacle it had. */
  private readonly seen: Int32Array;
  private readonly seenBehind: Float64Array;
  private stamp = 0;

  /** `isExposed` marks hexes from which spin and wind together can take a ball out of bounds. */
  constructor(
    private readonly lattice: Lattice,
    private readonly plans: Plans,
    private readonly isExposed: Uint8Array,
  ) {
    const longest = longestShot(plans);
    const buckets = 2 * (longest + 1);
    this.mostPaths = 12 * longest;
    this.paths = new Uint16Array(buckets * this.mostPaths * 3);
    this.filled = new Int32Array(buckets);
    this.lists = new Uint16Array(2 * this.paths.length);
    this.risky = new Uint16Array(this.mostPaths * 3);
    this.seen = new Int32Array(lattice.targets);
    this.seenBehind = new Float64Array(lattice.targets);
  }

  find(from: number): Routes {
    const lie = this.lattice.field.lies[from] as Lie;
    const plan = this.plans[lie];
    this.filled.fill(0);
    for (let direction = 0; direction < 6; direction++)
      this.walk(plan, this.lattice.cellOf[from], direction, 0, from, NONE, NONE, false);
    const exposed = new Set<number>();
    let length = 0;
    for (const slot of plan.slots) length = this.list(slot, length, exposed);
    return { plan, lists: this.lists.slice(0, length), exposedSpins: Uint16Array.from(exposed) };
  }

  /** Follows one leg. All longer paths share the work done for the shorter ones. */
  private walk(
    plan: Plan,
    start: number,
    direction: number,
    flown: number,
    dropBefore: number,
    firstBefore: number,
    secondBefore: number,
    isBent: boolean,
  ): void {
    const { hexAt, kinds, steps, cup, drops, out } = this.lattice;
    const { paths, filled, mostPaths } = this;
    const { lie, longest } = plan;
    const bendsFrom = isBent ? Infinity : plan.bendsFrom;
    const step = steps[direction];
    let cell = start;
    let drop = dropBefore;
    let first = firstBefore;
    let second = secondBefore;
    let clearsTrees = mustEscape(lie) || second !== NONE || (first !== NONE && first !== cup);
    for (let distance = flown + 1; distance <= longest; distance++) {
      cell += step;
      const hex = hexAt[cell];
      const bucket = distance * 2 + (isBent ? 1 : 0);
      const at = (bucket * mostPaths + filled[bucket]++) * 3;
      paths[at] = hex === OFF ? out : kinds[hex] === WATER ? drops + drop : hex;
      paths[at + 1] = first;
      paths[at + 2] = second;
      if (hex !== OFF && kinds[hex] !== WATER) {
        if (hex !== cup) drop = hex;
        const isTree: boolean = !clearsTrees && kinds[hex] === TREES;
        if (isTree || (hex === cup && isPutt(lie))) {
          if (first === NONE) first = hex;
          else second = hex;
          clearsTrees ||= isTree;
        }
      }
      if (distance < bendsFrom) continue;
      this.walk(plan, cell, (direction + 1) % 6, distance, drop, first, second, true);
      this.walk(plan, cell, (direction + 5) % 6, distance, drop, first, second, true);
    }
  }

  /** Appends a slot's list, without repeats, and returns the new length. */
  private list(slot: number, start: number, exposed: Set<number>): number {
    const { lattice, paths, lists, risky, seen, seenBehind } = this;
    const bucket = slot >> 1;
    const maySpin = (slot & 1) === 1;
    const stamp = ++this.stamp;
    let length = start + 2;
    let riskyLength = 0;
    for (let at = bucket * this.mostPaths * 3, end = at + this.filled[bucket] * 3; at < end; at += 3) {
      let target = paths[at];
      if (maySpin && target < lattice.hexes && lattice.canSpinAt(target)) {
        if (this.isExposed[target]) exposed.add(target);
        target += lattice.spins;
      }
      const first = paths[at + 1];
      if (first === NONE) {
        if (seen[target] !== stamp) lists[length++] = target;
        seen[target] = stamp;
        continue;
      }
      const behind = paths[at + 2] === NONE ? stamp * NONE + first : 0;
      if (behind !== 0 && seenBehind[target] === behind) continue;
      seenBehind[target] = behind;
      risky[riskyLength++] = target;
      risky[riskyLength++] = first;
      risky[riskyLength++] = paths[at + 2];
    }
    lists[start] = length - start - 2;
    lists[start + 1] = riskyLength / 3;
    for (let at = 0; at < riskyLength; at++) lists[length++] = risky[at];
    return length;
  }
}
