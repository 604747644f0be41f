/** Puts out of bounds what lies beyond the course's boundary, and beyond its white stakes. */

import { nearestPointOn, pointsAlong } from '../../../core/geometry/lines';
import { doCross, inLoops } from '../../../core/geometry/loops';
import type { Point } from '../../../core/geometry/plane';
import { disc } from '../../../core/hex/figures';
import { contains, hexesIn } from '../../../core/hex/grid';
import { type Hex, neighbors } from '../../../core/hex/hex';
import { centerOf } from '../../../core/hex/positions';
import { evenSteps, mean } from '../../../core/numbers';
import { hasShortGrass, type Sheet, terrainAt } from '../../course/course';
import { paintTerrain } from '../../edit/paint';
import { isArea } from '../features';
import type { HoleView, Shown } from './view';

type Test = (point: Point) => boolean;

/** A hole of which less lies within an outline is on land that the outline does not know of. */
const MOSTLY = 0.75;

/** Outlines are drawn loosely, so this many hexes around the tee and the cup always stay in bounds. */
const SAFE = { tee: 1, cup: 2 };

const holdsTheHole = ({ placement }: HoleView, isInside: Test): boolean =>
  mean(pointsAlong(placement.line, evenSteps(0, 1, 8)).map((point) => Number(isInside(point)))) >= MOSTLY;

/** A ring of stakes may enclose the hole or the forbidden ground. Beyond a row of them is the side away from the hole. */
function beyondStakes(view: HoleView, { feature, paths }: Shown): Test {
  if (isArea(feature)) {
    const isAround = holdsTheHole(view, (point) => inLoops(paths, point));
    return (point) => inLoops(paths, point) !== isAround;
  }
  return (point) => {
    const foot = nearestPointOn(view.placement.line, point);
    return paths.some((path) => path.slice(1).some((to, index) => doCross(foot, point, path[index], to)));
  };
}

function beyondBoundary(view: HoleView): Test {
  const grounds = view.all('course');
  const isInside: Test = (point) => grounds.some(({ paths }) => inLoops(paths, point));
  return holdsTheHole(view, isInside) ? (point) => !isInside(point) : () => false;
}

/** The hole's own grass stays in bounds. So does water, as a lake that borders a course is its hazard. */
export function paintBounds(sheet: Sheet, view: HoleView): Sheet {
  const { tee, cup } = view.placement;
  const tests = [beyondBoundary(view), ...view.all('out').map((stakes) => beyondStakes(view, stakes))];
  const safe = new Set([...disc(tee, SAFE.tee), ...disc(cup, SAFE.cup)]);
  const beyond = new Set(hexesIn(sheet).filter((hex) => tests.some((isBeyond) => isBeyond(centerOf(hex)))));
  // A lone hex on either side of the line would only be a speck.
  const isOut = (hex: Hex): boolean => {
    const around = neighbors(hex).filter((next) => contains(sheet, next));
    return around.some((next) => beyond.has(next) === beyond.has(hex)) === beyond.has(hex);
  };
  const mayBeOut = (hex: Hex): boolean =>
    !safe.has(hex) && !hasShortGrass(sheet, hex) && terrainAt(sheet, hex) !== 'water';
  return paintTerrain(sheet, hexesIn(sheet).filter(isOut).filter(mayBeOut), 'out');
}
