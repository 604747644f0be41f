/** Works out the way of a ball in the air and on the ground. No dice are involved. */

import { DIRECTIONS, type Direction, type Hex, step, turn } from '../../core/hex/hex';
import { type Field, isDry, lieAt } from '../course/field';
import { isOpenGround } from '../course/terrain';
import type { ShotShape } from './clubs';
import { isPutt, type LieRules, mustEscape } from './lies';

export interface Aim {
  readonly direction: Direction;
  /** A shot without a bend flies straight. `turn` is −1 for left and 1 for right. */
  readonly bend: { readonly after: number; readonly turn: -1 | 1 } | null;
}

/** A check that the ball meets at an index of its way. */
export interface Obstacle {
  readonly kind: 'tree' | 'cup';
  readonly index: number;
}

export interface Flight {
  /** The hexes from the start to the landing. They may go out of bounds and come back. */
  readonly way: readonly Hex[];
  readonly obstacles: readonly Obstacle[];
}

export const mustBend = ({ shortestLeg }: LieRules, shape: ShotShape, distance: number): boolean =>
  shape === 'curved' && distance > shortestLeg;

const STRAIGHT_AIMS: readonly Aim[] = DIRECTIONS.map((direction) => ({ direction, bend: null }));
const curvedAims = new Map<number, readonly Aim[]>();

export function aimsFor(lieRules: LieRules, shape: ShotShape, distance: number): readonly Aim[] {
  if (!mustBend(lieRules, shape, distance)) return STRAIGHT_AIMS;
  const { shortestLeg } = lieRules;
  const key = distance * 10 + shortestLeg;
  const known = curvedAims.get(key);
  if (known) return known;
  const aims = DIRECTIONS.flatMap((direction) =>
    Array.from({ length: distance - shortestLeg }, (_, extra) => shortestLeg + extra).flatMap((after) =>
      ([-1, 1] as const).map((way) => ({ direction, bend: { after, turn: way } })),
    ),
  );
  curvedAims.set(key, aims);
  return aims;
}

export function traceFlight(field: Field, from: Hex, { direction, bend }: Aim, distance: number): Flight {
  const lie = lieAt(field, from);
  const way = Array<Hex>(distance + 1);
  way[0] = from;
  const obstacles: Obstacle[] = [];
  const afterBend = bend ? turn(direction, bend.turn) : direction;
  const puttedCup = isPutt(lie) ? field.cup : null;
  let clearsTrees = mustEscape(lie);
  for (let index = 1; index <= distance; index++) {
    const hex = step(way[index - 1], bend && index > bend.after ? afterBend : direction);
    way[index] = hex;
    if (index === distance) break;
    if (hex === puttedCup) obstacles.push({ kind: 'cup', index });
    if (!clearsTrees && lieAt(field, hex) === 'trees') {
      obstacles.push({ kind: 'tree', index });
      clearsTrees = true;
    }
  }
  return { way, obstacles };
}

/** Returns the way of a ball that wind or a hill pushes, from its start. It ends early in a hazard or out of bounds. */
export function pushedWay(field: Field, from: Hex, direction: Direction, hexes: number): Hex[] {
  const way = [from];
  while (way.length <= hexes) {
    const hex = step(way[way.length - 1], direction);
    way.push(hex);
    if (!isOpenGround(lieAt(field, hex))) break;
  }
  return way;
}

/** Returns the hex on which a ball is dropped if its way ends in water. */
export const dropOn = (field: Field, way: readonly Hex[]): Hex =>
  way.findLast((hex) => hex !== field.cup && isDry(field, hex)) ?? way[0];

/** A putt that crosses the cup drops if its check passes. */
export const crossesCup = ({ obstacles }: Flight): boolean => obstacles.some(({ kind }) => kind === 'cup');
