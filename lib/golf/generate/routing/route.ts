/** Finds a slot for every hole by annealing: the slots are shaken ever more gently, and keep the moves that mend flaws. */

import { range } from 'es-toolkit';
import type { Random } from '../../../core/dice/random';
import { anyHeading, rightOf, toward } from '../../../core/geometry/headings';
import { type Box, between, middleOf, minus, type Point, plus, type Size, times } from '../../../core/geometry/plane';
import { chunks } from '../../../core/lists';
import {
  boxNeededFor,
  costOfLeaving,
  costOfOverlap,
  costOfPage,
  costOfRoughGoing,
  costOfTrespassing,
  costOfWalk,
  type Grounds,
} from './flaws';
import { type Slot, type SlotSize, slotFrom, strideAlong } from './slot';

export interface RouteRequest {
  readonly grounds: Grounds;
  readonly holes: readonly SlotSize[];
  /** A driving range lies near the first tee. Its slot comes after those of the holes. */
  readonly range: SlotSize | null;
  /** Each nine starts and ends at the clubhouse, if there is one. */
  readonly clubhouse: Point | null;
  /** The first hole follows one that ends here. */
  readonly lastCup: Point | null;
  readonly pageSizes: readonly Size[];
  /** This many holes in a row try to share a page. */
  readonly holesPerPage: number;
  /** The holes try to stay within the pages that the land has already. */
  readonly pages: readonly Box[];
  /** The flaws that a hole cannot live with may cost this much for any one slot. */
  readonly tolerance: number;
}

export const NINE = 9;

/** Walks of up to this many hexes cost nothing. They are measured from a cup, or the clubhouse, to a tee. */
const WALKS = { usual: 8.2, clubhouse: 9.5 };
const MOVES_PER_SLOT = 4500;
/** At first a move is kept even if it costs up to this much. The limit halves at even intervals. */
const FIRST_HEAT = 160;
const HALVINGS = 10;
/** A slot makes this many moves in a row. The first is a leap, which may get it past a neighbor. */
const MOVES_PER_TURN = 12;
/** A routing is tangled for good if, late in the annealing, a flaw costs this many times the heat. */
const TANGLED = { fromHalving: 6, heats: 14 };

interface Walk {
  /** Each end is a fixed place, or the index of a slot: its cup at the start of the walk, and its tee at the end. */
  readonly from: Point | number;
  readonly to: Point | number;
}

function walksOf({ holes, range, clubhouse, lastCup }: RouteRequest): Walk[] {
  const loops = chunks([...holes.keys()], clubhouse ? NINE : holes.length);
  const start = lastCup ?? clubhouse;
  return [
    ...loops.flatMap((loop) => loop.slice(1).map((to) => ({ from: to - 1, to }))),
    ...(start ? [{ from: start, to: 0 }] : []),
    ...(clubhouse ? loops.slice(1).map(([to]) => ({ from: clubhouse, to })) : []),
    ...(clubhouse
      ? loops.filter(({ length }) => length > 1).map((loop) => ({ from: loop[loop.length - 1], to: clubhouse }))
      : []),
    ...(range && clubhouse ? [{ from: clubhouse, to: holes.length }] : []),
  ];
}

/** Lays each nine around a diamond on its own side of the clubhouse, so that no walk starts out long. */
function firstSlots({ grounds: { box }, holes, range, clubhouse, lastCup }: RouteRequest, random: Random): Slot[] {
  const middle = middleOf(box);
  const start = lastCup ?? clubhouse ?? plus(middle, times(anyHeading(random), box.height / 3));
  const loops = chunks(holes, NINE);
  const firstSide = random.pick([-1, 1]);
  const slots = loops.flatMap((loop, index) => {
    const side = index === 0 ? firstSide : -firstSide;
    const far = plus(plus(middle, times(minus(middle, start), 0.6)), {
      x: (loops.length - 1) * side * 0.36 * box.width,
      y: 0,
    });
    const aside = times(rightOf(minus(far, start)), random.pick([-0.3, 0.3]));
    const corners = [start, plus(between(start, far, 0.5), aside), far, minus(between(start, far, 0.5), aside), start];
    const placeAt = (share: number): Point => {
      const leg = Math.min(3, Math.floor(4 * share));
      return between(corners[leg], corners[leg + 1], 4 * share - leg);
    };
    return loop.map((size, at) => {
      const [from, to] = [placeAt(at / loop.length), placeAt((at + 0.9) / loop.length)];
      const heading = toward(from, plus(to, anyHeading(random)));
      return slotFrom(minus(between(from, to, 0.5), times(heading, size.length / 2)), heading, size);
    });
  });
  return range ? [...slots, slotFrom(start, anyHeading(random), range)] : slots;
}

/** Slides a slot, or swings it about a point on its line. `reach` is in hexes. */
function shaken(slot: Slot, reach: number, random: Random): Slot {
  const nudge = { x: random.between(-reach, reach), y: random.between(-reach, reach) };
  const pivot = random.int(-1, 2) / 2;
  if (pivot < 0) return slotFrom(plus(slot.tee, nudge), slot.heading, slot);
  const heading = toward(slot.tee, plus(slot.cup, times(nudge, 2)));
  const tee = minus(between(slot.tee, slot.cup, pivot), times(strideAlong(heading), pivot * slot.length));
  return slotFrom(tee, heading, slot);
}

/** Returns null if the holes get in each other's way, or in that of the land. */
export function route(request: RouteRequest, random: Random): Slot[] | null {
  const { grounds, pageSizes, holesPerPage, pages } = request;
  const slots = firstSlots(request, random);
  const walks = walksOf(request);
  const walksAt = slots.map((_, index) => walks.filter(({ from, to }) => from === index || to === index));
  const pageMatesOf = slots.map((_, index) =>
    [...slots.keys()].filter((other) => Math.floor(other / holesPerPage) === Math.floor(index / holesPerPage)),
  );
  const costOfWalking = ({ from, to }: Walk): number =>
    costOfWalk(
      typeof from === 'number' ? slots[from].cup : from,
      typeof to === 'number' ? slots[to].tee : to,
      typeof from === 'number' && typeof to === 'number' ? WALKS.usual : WALKS.clubhouse,
    );
  /** Stops adding up once the cost is above `most`, as most moves are turned down. */
  const flawsAt = (index: number, most = Infinity): number => {
    let cost = 0;
    for (const walk of walksAt[index]) cost += costOfWalking(walk);
    if (cost < most) cost += costOfTrespassing(grounds, slots[index]);
    for (const other of slots) if (cost < most && other !== slots[index]) cost += costOfOverlap(slots[index], other);
    return cost;
  };
  const costOfPaper = (index: number): number => {
    const slot = slots[index];
    if (pages.length > 0) return Math.min(...pages.map((page) => costOfLeaving(page, boxNeededFor([slot])))) / 4;
    const mates = pageMatesOf[index].map((mate) => slots[mate]);
    return costOfPage([slot], pageSizes) + costOfPage(mates, pageSizes);
  };
  const costAt = (index: number, most = Infinity): number => {
    const cost = flawsAt(index, most);
    return cost < most ? cost + costOfPaper(index) + costOfRoughGoing(grounds, slots[index]) : cost;
  };
  const worstFlaw = (): number => Math.max(...slots.map((_, index) => flawsAt(index)));

  const turnsPerHalving = Math.ceil(MOVES_PER_SLOT / HALVINGS / MOVES_PER_TURN);
  for (let halving = 0, heat = FIRST_HEAT; halving < HALVINGS; halving++, heat /= 2) {
    if (halving >= TANGLED.fromHalving && worstFlaw() > Math.max(TANGLED.heats * heat, 3 * request.tolerance)) break;
    for (const turn of range(turnsPerHalving * slots.length)) {
      const index = turn % slots.length;
      let cost = costAt(index);
      for (let move = 0; move < MOVES_PER_TURN; move++) {
        const before = slots[index];
        slots[index] = shaken(before, Math.sqrt(heat) * (move === 0 ? 4 : 0.5), random);
        const most = cost + heat * random.between(0, 1) * random.between(0, 1);
        const next = costAt(index, most);
        if (next < most) cost = next;
        else slots[index] = before;
      }
    }
  }
  return worstFlaw() > request.tolerance ? null : slots;
}
