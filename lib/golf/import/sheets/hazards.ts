/** A player aims after rolling, and so steps around a hazard of true size. These are drawn large enough to count. */

import { gapToLine, nearestLine } from '../../../core/geometry/lines';
import { meanWidthOf } from '../../../core/geometry/loops';
import { boxAround, gap, longerSideOf, meanOf, middleOf } from '../../../core/geometry/plane';
import { disc, patchesOf } from '../../../core/hex/figures';
import { distance, type Hex, neighbors } from '../../../core/hex/hex';
import { centerOf, hexUnder } from '../../../core/hex/positions';
import { nearest } from '../../../core/numbers';
import { type Sheet, terrainAt } from '../../course/course';
import type { Terrain } from '../../course/terrain';
import { paintTerrain } from '../../edit/paint';
import { paintWedges, terrainOfWedge } from '../../edit/paint-shapes';
import { centerOfFeature, isArea } from '../features';
import { cupOf, realTeeOf } from '../real-hole';
import type { Placement } from './placement';
import type { HoleView, Shown } from './view';

type Hazard = 'sand' | 'water';

/** A hazard is in play if it lies within the first distance of a hole's line, or within the second if no other line is nearer. Both are in meters. */
const IN_PLAY = { always: 20, ifNearest: 55 };

/** No shot ends in a hazard that is nearer to the tee than this share of its distance to the cup. */
const BY_THE_TEE = 0.5;

/** A hazard of more hexes from side to side is large enough as it is. */
const WIDEST_SMALL = 4;

/** A hazard beside the line of play stays beside it, and grows no nearer than this many hexes. */
const OFF_THE_LINE = 0.8;

/** An area of less mean width, in hexes, could slip between their centers. */
const THIN = 0.5;

const YIELDING: readonly Terrain[] = ['rough', 'fairway', 'trees'];

const isOpen = (sheet: Sheet, { tee }: Placement, hex: Hex): boolean =>
  YIELDING.includes(terrainAt(sheet, hex)) && distance(hex, tee) > 1;

/** A stream, or a ditch that is mapped as an area, gets a row of hexes without a gap. */
function paintTrueSize(sheet: Sheet, view: HoleView, hazard: Shown, terrain: Hazard): Sheet {
  const { feature, paths } = hazard;
  const isThin = terrain === 'water' && isArea(feature) && meanWidthOf(paths) < THIN;
  const wedges = view.wedgesUnder(isThin ? { paths, feature: { ...feature, form: 'line' } } : hazard);
  return paintWedges(
    sheet,
    wedges.filter((wedge) => YIELDING.includes(terrainOfWedge(sheet, wedge) ?? 'out')),
    terrain,
  );
}

function isInPlay({ placement: { hole }, land }: HoleView, { feature }: Shown): boolean {
  const center = centerOfFeature(feature);
  const reach = nearestLine(land.holes, center) === hole ? IN_PLAY.ifNearest : IN_PLAY.always;
  return gapToLine(hole.line, center) <= reach && gap(center, realTeeOf(hole)) > gap(center, cupOf(hole)) * BY_THE_TEE;
}

/** A member knows every pot bunker, so each gets a hex, if need be beside the enlarged green that covers its place. */
function hexOfSmall(sheet: Sheet, { placement }: HoleView, { paths }: Shown, terrain: Hazard): Hex | null {
  const box = boxAround(paths.flat());
  const middle = middleOf(box);
  if (longerSideOf(box) > WIDEST_SMALL || terrainAt(sheet, hexUnder(middle)) === 'out') return null;
  const places = disc(hexUnder(middle), 2).filter(
    (hex) => terrainAt(sheet, hex) === terrain || isOpen(sheet, placement, hex),
  );
  return nearest(places, (hex) => gap(centerOf(hex), middle));
}

/** Grows the patches on some hexes to at least so many hexes each. Two that lie apart stay apart. */
function grown(before: Sheet, placement: Placement, seeds: readonly Hex[], terrain: Hazard, leastHexes: number): Sheet {
  const onward = [...placement.line, { ...centerOf(placement.cup), y: 0 }];
  const gapToPlay = (hex: Hex): number => gapToLine(onward, centerOf(hex));
  const patches = patchesOf(seeds, (hex) => terrainAt(before, hex) === terrain).map((hexes) => ({
    hexes,
    middle: meanOf(hexes.map(centerOf)),
    nearestToPlay: Math.min(OFF_THE_LINE, ...hexes.map(gapToPlay)),
  }));
  let sheet = before;
  // The patches take turns, so that none takes all the room between them.
  for (let size = 1; size < leastHexes; size++)
    for (const { hexes, middle, nearestToPlay } of patches.filter((patch) => patch.hexes.length === size)) {
      const isApart = (hex: Hex): boolean =>
        neighbors(hex).every((next) => hexes.includes(next) || terrainAt(sheet, next) !== terrain);
      const next = nearest(
        hexes
          .flatMap(neighbors)
          .filter((hex) => isOpen(sheet, placement, hex) && isApart(hex) && gapToPlay(hex) >= nearestToPlay),
        (hex) => gap(centerOf(hex), middle) + gapToPlay(hex) / 10,
      );
      if (next === null) continue;
      hexes.push(next);
      sheet = paintTerrain(sheet, hexes, terrain);
    }
  return sheet;
}

/** Paints bunkers or waters where they are, and grows each that is in play to at least so many hexes. */
export function paintHazards(
  before: Sheet,
  view: HoleView,
  hazards: readonly Shown[],
  terrain: Hazard,
  leastHexes: number,
): Sheet {
  const sheet = hazards.reduce((each, hazard) => paintTrueSize(each, view, hazard, terrain), before);
  const hexesOf = (some: readonly Shown[]): Hex[] =>
    some.flatMap((each) => hexOfSmall(sheet, view, each, terrain) ?? []);
  const inPlay = hexesOf(hazards.filter((hazard) => isInPlay(view, hazard)));
  return grown(paintTerrain(sheet, hexesOf(hazards), terrain), view.placement, inPlay, terrain, leastHexes);
}
