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
      gap(cupOf(order[order.length - 1]), home)
    );
  };
  const order = lowest(
    holes.map(({ line }) => walkFrom(line[0], numbered, others)),
    walking,
  );
  return order.map((hole) => (others.includes(hole) ? { ...hole, number: null, isOrderGuessed: true } : hole));
}
