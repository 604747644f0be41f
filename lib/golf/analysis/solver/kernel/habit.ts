/** A player who goes by the look of the ground alone, and so plays a hex alike in every wind and at every stroke. */
import { Ground, OFF } from './lattice';
import { firstOf, NONE, Path, secondOf, targetOf } from './path';
import { distanceOf, FLUFFED, isBent, maySpin, Plan } from './plan';
import { Solver } from './solver';

/** How the shots from one hex come down. */
export class Spread {
  fluffed: f64 = 0;
  readonly targets: i32[] = [];
  readonly chances: f64[] = [];
}

export class Habit {
  /** The place of the player's club and shape among the choices, by `caseOf`. */
  private readonly declared: StaticArray<u8>;
  /** By cell: the hexes to the cup, and what the player has against the lie. */
  private readonly costs: StaticArray<f64>;
  private readonly spreads: StaticArray<Spread | null>;
  private readonly nodes: StaticArray<f64>;

  /** `dislikes` is by ground. The other costs are for ending in the cup, and for each tree or cup on the way. */
  constructor(
    private readonly solver: Solver,
    dislikes: f64[],
    holedCost: f64,
    private readonly treeCost: f64,
    private readonly cupCost: f64,
  ) {
    const lattice = solver.lattice;
    const costs = new StaticArray<f64>(lattice.hexAt.length);
    for (let cell = 0; cell < costs.length; cell++) {
      const hex = <i32>lattice.hexAt[cell];
      costs[cell] = lattice.distanceOf(cell) + dislikes[hex === OFF ? Ground.Out : lattice.groundOf(hex)];
    }
    costs[lattice.cellOf[lattice.cup]] = holedCost;
    this.costs = costs;
    this.declared = new StaticArray<u8>((solver.longest + 1) * Ground.Water * 2);
    this.spreads = new StaticArray<Spread | null>(lattice.hexes);
    this.nodes = new StaticArray<f64>(solver.nodeCount);
  }

  takes(choice: i32, ground: Ground, away: i32, isInLine: bool): void {
    this.declared[this.caseOf(ground, away, isInLine)] = <u8>choice;
  }

  /** All that lies beyond the longest shot is one case. */
  private caseOf(ground: Ground, away: i32, isInLine: bool): i32 {
    return (min(away, this.solver.longest) * Ground.Water + ground) * 2 + <i32>isInLine;
  }

  spreadFrom(hex: i32): Spread {
    if (this.spreads[hex] === null) this.spreads[hex] = this.follow(hex, this.solver.planFrom(hex));
    return this.spreads[hex] as Spread;
  }

  private follow(from: i32, plan: Plan): Spread {
    const lattice = this.solver.lattice;
    const cell = lattice.cellOf[from];
    const choice = this.declared[this.caseOf(lattice.groundOf(from), lattice.distanceOf(cell), lattice.isInLine(cell))];
    const nodes = this.nodes.fill(0);
    nodes[plan.root] = 1;
    for (let index = plan.steps.length - 1; index >= 0; index--) {
      const step = plan.steps[index];
      if (!step.isRoll) nodes[step.next[choice]] += nodes[step.node];
      else for (let at = 0; at < step.next.length; at++) nodes[step.next[at]] += nodes[step.node] * step.chances[at];
    }
    const spread = new Spread();
    spread.fluffed = nodes[FLUFFED];
    for (let place = 0; place < plan.slots.length; place++) {
      const slot = plan.slots[place];
      if (nodes[slot] === 0) continue;
      const path = this.cheapestFlight(from, plan, slot);
      const target = maySpin(slot) ? this.spun(targetOf(path)) : targetOf(path);
      this.fly(spread, target, firstOf(path), secondOf(path), nodes[slot]);
    }
    return spread;
  }

  /** The first of them, in the order in which the engine lists aims. */
  private cheapestFlight(from: i32, plan: Plan, slot: i32): Path {
    const lattice = this.solver.lattice;
    const distance = distanceOf(slot);
    const bends = isBent(slot);
    const mostSaved = plan.isPutt ? this.cupCost : 0;
    let best: Path = 0;
    let least = Infinity;
    const costs = this.costs;
    const start = lattice.cellOf[from];
    for (let direction = 0; direction < 6; direction++) {
      const first = lattice.steps[direction];
      const left = lattice.steps[(direction + 5) % 6];
      const right = lattice.steps[(direction + 1) % 6];
      for (let leg = bends ? plan.bendsFrom : distance; leg <= distance - <i32>bends; leg++) {
        for (let turn = 0; turn < 2; turn++) {
          const second = turn === 0 ? left : right;
          const landing = costs[start + leg * first + (distance - leg) * second];
          if (landing + mostSaved >= least) continue;
          const path = lattice.flight(plan, from, first, leg, second, distance);
          const cost = landing + this.costOf(firstOf(path)) + this.costOf(secondOf(path));
          if (cost >= least) continue;
          best = path;
          least = cost;
        }
      }
    }
    return best;
  }

  private costOf(obstacle: i32): f64 {
    if (obstacle === NONE) return 0;
    return obstacle === this.solver.lattice.cup ? this.cupCost : this.treeCost;
  }

  private spun(target: i32): i32 {
    const lattice = this.solver.lattice;
    let best = target;
    for (let way = 0; way < 6 && lattice.canSpinAt(target); way++) {
      const next = lattice.spunTo(target, way);
      if (this.costs[lattice.cellOf[best]] > this.costs[lattice.cellOf[next]]) best = next;
    }
    return best;
  }

  private fly(spread: Spread, target: i32, first: i32, second: i32, chance: f64): void {
    const stops = first === NONE ? 1.0 : this.solver.stopChance(first);
    spread.targets.push(first === NONE ? target : first);
    spread.chances.push(chance * stops);
    if (first !== NONE) this.fly(spread, target, second, NONE, chance * (1 - stops));
  }
}
