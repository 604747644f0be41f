/** Finds room beside a tee for the hole's marker and its name. */

import { memoize } from 'es-toolkit';
import { gapToLine } from '../../core/geometry/lines';
import { gap, plus } from '../../core/geometry/plane';
import { disc } from '../../core/hex/figures';
import { HEX_ZERO, type Hex, shift } from '../../core/hex/hex';
import { centerOf, hexUnder } from '../../core/hex/positions';
import { nearest, sum } from '../../core/numbers';
import { terrainAt } from '../course/course';
import { type Band, distanceTo, distanceToAny } from '../shaping/bands';
import type { HoleArea } from './hole-area';
import type { HazardBand, HoleBuilder } from './ideas/hole-builder';

/** A marker stands at most this many hexes from its tee. */
const REACH = 5;

/** The name stands under the marker, so their middle lies lower than the marker's. */
export const markerSpaceAt = (marker: Hex): Band =>
  [-1, 0, 1].map((aside) => ({ ...plus(centerOf(marker), { x: aside, y: 0.5 }), radius: 1.5 }));

const gapToSpace = distanceTo(markerSpaceAt(HEX_ZERO));
const COVERED = disc(HEX_ZERO, 3).filter((hex) => gapToSpace(centerOf(hex)) < 0);

/** Returns the place that covers least of what matters to play, or null if there is none. */
export function markerPlaceFor(
  { land, samples }: HoleArea,
  teeBox: Band,
  hole: HoleBuilder,
  hazards: readonly HazardBand[],
): Hex | null {
  const [tee, mown] = [distanceToAny([teeBox]), distanceToAny([...hole.greens, ...hole.fairways])];
  const feared = distanceToAny(hazards.map(({ band }) => band));
  const crowdingOn = memoize((hex: Hex): number => {
    const point = centerOf(hex);
    if (!samples.has(hex) || tee(point) < 0.1) return Infinity;
    const isInPlay = gapToLine([teeBox[0], hole.cup], point) < 2;
    const isWet = terrainAt(land, hex) === 'water';
    return 4 * Number(mown(point) < 0.4 || isWet) + 2 * Number(feared(point) < 0.5) + Number(isInPlay);
  });
  return nearest(
    disc(hexUnder(teeBox[0]), REACH),
    (hex) => gap(centerOf(hex), teeBox[0]) + sum(COVERED.map((each) => crowdingOn(shift(each, HEX_ZERO, hex)))),
  );
}
