/** A drawing may hold more than a board, since much of it may be hidden or left out. */

import { LIMITS } from '../../core/file/limits';
import { Refusal } from '../../core/file/problem';
import { formatNumber } from '../../core/words';

/** Each is named as it reads in a refusal. Whatever a drawing copies counts once for each copy. */
export const DRAWING_LIMITS = {
  elements: 50_000,
  'levels of groups': 200,
  characters: 10_000_000,
  'characters in entities': 2_000_000,
  'letters in texts with numbers': 2000,
  'steps in applying its styles': 20_000_000,
  shapes: 4 * LIMITS.boardAreas,
  lines: 5000,
  points: 2 * LIMITS.outlinePoints,
  'points in its filled shapes': LIMITS.outlinePoints,
  'meters of outlines': 2 * LIMITS.outlineMeters,
  crossings: 2 * LIMITS.outlineCrossings,
  'points along its curves': 500_000,
  'points to clip and cut': 1_000_000,
} as const;

type Limited = keyof typeof DRAWING_LIMITS;

export const WHAT_TO_DO = 'Simplify the drawing, or lay it under a board as artwork.';

export function refuseAbove(what: Limited, amount: number): void {
  if (amount <= DRAWING_LIMITS[what]) return;
  throw new Refusal(
    `The drawing has more ${what} than the limit of ${formatNumber(DRAWING_LIMITS[what])}. ${WHAT_TO_DO}`,
  );
}

export type Counter = (more: number) => void;

/** Returns a function that adds up what it is given, and refuses the drawing as soon as the sum passes the limit. */
export function counterOf(what: Limited): Counter {
  let total = 0;
  return (more) => {
    total += more;
    refuseAbove(what, total);
  };
}
