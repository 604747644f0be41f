/** Makes a label or a path of a line that is drawn by hand. */
import { LIMITS } from '../../core/file/limits';
import { lengthOfLine, pointAlong, straightened } from '../../core/geometry/lines';
import { bearing, gap, minus, type Point } from '../../core/geometry/plane';
import type { Hex } from '../../core/hex/hex';
import { hexUnder } from '../../core/hex/positions';
import { clamp, toHundredths } from '../../core/numbers';
import { type Label, lengthOfPath, MOST_BEND, spotAt } from '../course/decorations/decorations';
import { plainAngle } from './decorations';

/** A shorter stroke is a click. */
const SHORTEST_STROKE = 1.5;

/** A hand that means a straight or a level line misses by up to this many degrees. */
const SHAKE = { turn: 5, bend: 20 };

/** Lays a label along the arc through a stroke's ends and middle. It never stands on its head. */
export function labelAlong(stroke: readonly Point[]): Pick<Label, 'hex' | 'offset' | 'turn' | 'bend'> {
  const [first, last] = [stroke[0], stroke[stroke.length - 1]];
  if (gap(first, last) < SHORTEST_STROKE) return { ...spotAt(first), turn: 0, bend: 0 };
  const [left, right] = first.x <= last.x ? [first, last] : [last, first];
  const middle = pointAlong(stroke, lengthOfLine(stroke) / 2);
  const turn = plainAngle(bearing(minus(right, left)) - 90);
  const bend = 2 * plainAngle(bearing(minus(right, middle)) - bearing(minus(middle, left)));
  return {
    ...spotAt(middle),
    turn: Math.abs(turn) < SHAKE.turn ? 0 : Math.round(turn),
    bend: Math.abs(bend) < SHAKE.bend ? 0 : clamp(toHundredths(bend / lengthOfLine(stroke)), -MOST_BEND, MOST_BEND),
  };
}

/** A stroke that strays less than this from a straight line, in hexes, has no corner. */
const LEAST_CORNER = 0.5;

/** Returns the corners of a stroke, cut short at the limits of a path. */
export function hexesAlong(stroke: readonly Point[]): Hex[] {
  const hexes = straightened(stroke, LEAST_CORNER)
    .map(hexUnder)
    .filter((hex, index, all) => hex !== all[index - 1])
    .slice(0, LIMITS.pathCorners);
  while (lengthOfPath(hexes) > LIMITS.pathLength) hexes.pop();
  return hexes;
}
