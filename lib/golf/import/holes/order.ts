import { range } from 'es-toolkit';
import { gap, type Point } from '../../../core/geometry/plane';
import { lowest, nearest, sum } from '../../../core/numbers';
import { count } from '../../../core/words';
import { type Assume, cupOf, type RealHole } from '../real-hole';

/** Numbered holes keep their places. Every other place goes to the free hole whose tee is nearest to the last green. */
function walkFrom(start: Point, numbered: ReadonlyMap<number, RealHole>, others: readonly RealHole[]): RealHole[] {
  const free = new Set(others);
  const order: RealHole[] = [];
  for (let number = 1; order.length < numbered.size + others.length; number++) {
    const from = order.length > 0 ? cupOf(order[order.length - 1]) : start;
    const hole = numbered.get(number) ?? nearest([...free], ({ line }) => gap(line[0], from));
    if (!hole) continue;
    free.delete(hole);
    order.push(hole);
  }
  return order;
}

/** Most courses, but not all, come back to the clubhouse after nine holes. So that walk counts by this share. */
const TURN_AT_HOME = 0.4;

/** The search below takes time with the fourth power of the holes. */
const MOST_SHORTENED = 27;

/** The nearest tee is not always the next. This swaps two runs of holes for as long as that shortens the walk. */
function withShorterWalk(order: RealHole[], walking: (order: readonly RealHole[]) => number): RealHole[] {
  const cuts = range(order.length + 1);
  const swapped = cuts.flatMap((a) =>
    cuts
      .slice(a + 1)
      .flatMap((b) =>
        cuts
          .slice(b + 1)
          .map((c) => [...order.slice(0, a), ...order.slice(b, c), ...order.slice(a, b), ...order.slice(c)]),
      ),
  );
  const best = lowest([order, ...swapped], walking);
  return walking(best) < walking(order) - 1 ? withShorterWalk(best, walking) : order;
}

/** Returns the holes in the order of play. */
export function putInOrder(holes: readonly RealHole[], clubhouse: Point | null, assume: Assume): RealHole[] {
  const numbered = new Map<number, RealHole>();
  // Of holes that share a number, the one nearest to the hole before has it.
  for (const number of [...new Set(holes.flatMap((hole) => hole.number ?? []))].sort((a, b) => a - b)) {
    const before = numbered.get(number - 1);
    const rivals = holes.filter((hole) => hole.number === number);
    numbered.set(number, before ? lowest(rivals, ({ line }) => gap(line[0], cupOf(before))) : rivals[0]);
  }
  const others = holes.filter((hole) => hole.number === null || numbered.get(hole.number) !== hole);
  const repeated = others.filter((hole) => hole.number !== null).length;
  if (repeated > 0) assume(`Renumbered ${count(repeated, 'hole')} whose number another hole has too.`);

  const walking = (order: readonly RealHole[]): number => {
    const home = clubhouse ?? order[0].line[0];
    return (
      sum(order.map((hole, index) => gap(hole.line[0], index === 0 ? home : cupOf(order[index - 1])))) +
      gap(cupOf(order[order.length - 1]), home) +
      (order.length === 18 ? TURN_AT_HOME * gap(cupOf(order[8]), home) : 0)
    );
  };
  const nearestFirst = lowest(
    holes.map(({ line }) => walkFrom(line[0], numbered, others)),
    walking,
  );
  const order =
    numbered.size === 0 && holes.length <= MOST_SHORTENED ? withShorterWalk(nearestFirst, walking) : nearestFirst;
  return order.map((hole) => (others.includes(hole) ? { ...hole, number: null, isOrderGuessed: true } : hole));
}
