/** Finds out whether a second way would fit on a hole. */

import { range } from 'es-toolkit';
import { beside } from '../../core/geometry/headings';
import { gap } from '../../core/geometry/plane';
import { contains } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { hexName } from '../../core/hex/names';
import { centerOf, hexUnder } from '../../core/hex/positions';
import { count, listOr } from '../../core/words';
import { terrainAt, tileAt } from '../course/course';
import type { CourseHole } from '../course/holes-of-course';
import { lockedHexesOf } from '../course/locks';
import { rulesOf } from '../rules/house-rules';
import { FORK_APPROACH, SHORTEST_FORK } from '../shaping/forks';
import { ownGroundOf } from './own-ground';
import { usualDrive } from './two-ways';

export type PlacedHole = Pick<CourseHole, 'sheet' | 'holeIndex' | 'number' | 'rules'>;

/** Two fairways and the hazard between them take this many hexes across. */
const FORK_WIDTH = 10;
/** Ground that lies farther aside than this is no part of the hole. */
const FARTHEST_ASIDE = 9;

/** The designer has said that this stays, so there is no remedy to offer. */
const LOCKED = '';

/** Says what would free a hex for a fairway, or returns null if it is free. */
function remedyAt({ sheet, number, holeIndex }: PlacedHole, isOwn: (hex: Hex) => boolean, hex: Hex): string | null {
  if (!contains(sheet, hex)) return 'make the map larger';
  const [terrain, area] = [terrainAt(sheet, hex), tileAt(sheet, hex)?.area];
  if (lockedHexesOf(sheet).has(hex) && terrain !== 'fairway') return LOCKED;
  if (terrain === 'out') return 'move the boundary back';
  if (!isOwn(hex)) {
    if (area === 'range') return 'move the range away';
    return typeof area === 'number' ? `move hole ${number - holeIndex + area} away` : 'widen the hole’s area';
  }
  return terrain === 'water' ? `fill in some of the water at ${hexName(hex)}` : null;
}

/** Says why a hole has no room for a second landing, and what would make room. Returns null if it has room. */
export function whyNoSecondWay(hole: PlacedHole): string | null {
  const { tees, cup } = hole.sheet.holes[hole.holeIndex];
  const line = [tees[0], cup as Hex].map(centerOf);
  const length = gap(line[0], line[1]);
  if (length < SHORTEST_FORK) {
    const more = count(Math.ceil(SHORTEST_FORK - length), 'more hex', 'more hexes');
    return `The hole is too short for a second place to land. It would take ${more} from tee to cup.`;
  }
  const [along, isOwn] = [Math.min(usualDrive(rulesOf(hole)), length - FORK_APPROACH), ownGroundOf(hole)];
  const across = range(-FARTHEST_ASIDE, FARTHEST_ASIDE + 1).map((aside) => hexUnder(beside(line, along, aside)));
  const remedies = across.map((hex) => remedyAt(hole, isOwn, hex));
  const [first, last] = [remedies.indexOf(null), remedies.lastIndexOf(null)];
  const width = first < 0 ? 0 : last - first + 1;
  if (width >= FORK_WIDTH) return null;
  const [left, right] = first < 0 ? [remedies[FARTHEST_ASIDE]] : [remedies[first - 1], remedies[last + 1]];
  const sides = left === right ? [left] : [left && `${left} on the left`, right && `${right} on the right`];
  const options = sides.flatMap((each) => each || []);
  return (
    `There is no room for a second way. It needs ${FORK_WIDTH} hexes across where tee shots land, and has ${width}. ` +
    (options.length > 0 ? `To make room, ${listOr(options)}.` : 'The rest is locked.')
  );
}
