/** These tweaks move a tee or the cup. */

import { rightOf } from '../../../core/geometry/headings';
import { dot, minus, type Point } from '../../../core/geometry/plane';
import { disc } from '../../../core/hex/figures';
import { hexesIn } from '../../../core/hex/grid';
import { type Hex, neighbors } from '../../../core/hex/hex';
import { boxOfBlock, hexUnder } from '../../../core/hex/positions';
import type { Sheet } from '../../course/course';
import { teeBoxAt } from '../../course/locks';
import { isOpenGround } from '../../course/terrain';
import { placeCup } from '../../edit/holes';
import { layTees } from '../../edit/lay-hole';
import { changedHexes, paintTerrain, restoreTiles } from '../../edit/paint';
import { paintFigure } from '../../edit/paint-shapes';
import { cleared } from '../hazards';
import type { EditableHole } from './editable-hole';
import { editOf, placeByGreen, type Tweak } from './tweak';

const SHORTEST_HOLE = 6;
const MOST_TEES = 3;

/** Removes the old tee boxes and, for a tee that moves forward, the fairway up to it. What is left begins with a round end. */
function withoutOldTees(hole: EditableHole, forward: number): Sheet {
  const { sheet, current } = hole;
  const boxes = current.tees
    .slice(0, MOST_TEES)
    .flatMap((tee) => teeBoxAt(sheet, tee).filter((hex) => !hole.isFixed(hex)));
  const tidied = cleared(sheet, ['fairway'], boxes);
  if (forward <= 0) return tidied;
  const [start, heading] = [hole.at(forward), hole.headingAt(forward)];
  const contains = (point: Point): boolean => {
    const [aside, behind] = [dot(minus(point, start), rightOf(heading)), dot(minus(start, point), heading)];
    return Math.abs(aside) < 9 && behind < forward + 2 && behind > -2.4 - 0.07 * aside ** 2;
  };
  const mown = paintFigure(tidied, { box: boxOfBlock(sheet), contains }, 'rough', ['fairway']);
  return restoreTiles(mown, hexesIn(sheet).filter(hole.isFixed), sheet);
}

/** Moves the tees so many hexes toward the cup and to the right. Returns null if they are locked, or have no room there. */
export function withTeesMoved(played: EditableHole, forward: number, aside = 0): Sheet | null {
  // A designer who locks a carry wants it to stay one, so the tee does not follow the best play around it.
  const hole = played.carriesLock() ? played.straightened() : played;
  const { holeIndex, current } = hole;
  const tee = hexUnder(hole.at(forward, aside));
  const isRoom = (hex: Hex): boolean =>
    !hole.isFixed(hex) && isOpenGround(hole.terrainAt(hex)) && hole.terrainAt(hex) !== 'green';
  if (hole.hasLockedTees() || (hole.carriesLock() && !hole.carriesLock(tee))) return null;
  if (hole.length - forward < SHORTEST_HOLE || current.tees.includes(tee) || !disc(tee, 1).every(isRoom)) return null;
  const before = withoutOldTees(hole, forward);
  const laid = layTees(before, holeIndex, tee, hole.at(forward + 4), Math.min(MOST_TEES, current.tees.length));
  return restoreTiles(laid, changedHexes(before, laid).filter(hole.isFixed), before);
}

export const teeForward: Tweak = (hole, random) =>
  editOf(
    withTeesMoved(hole, random.between(1.5, 5), random.between(-1, 1)),
    'the tee moved forward',
    'The hole plays shorter.',
  );

export const teeBack: Tweak = (hole, random) =>
  editOf(
    withTeesMoved(hole, -random.between(1.5, 5), random.between(-2, 2)),
    'the tee moved back',
    'The hole plays longer.',
  );

export const teeAside: Tweak = (hole, random) =>
  editOf(
    withTeesMoved(hole, random.between(-1.5, 1.5), random.pick([-1, 1]) * random.between(2, 5)),
    'the tee moved to one side',
    'The winds meet the tee shot at another angle.',
  );

export const movedCup: Tweak = (hole, random) => {
  const hour = random.between(0, 12);
  const cup = hexUnder(hole.fromCup(hour, Math.max(1, hole.greenReach(hour) - random.between(0.6, 1.4))));
  const isGreen = (hex: Hex): boolean => hole.terrainAt(hex) === 'green';
  const old = hole.current.cup as Hex;
  if (!hole.mayChange(cup) || !isGreen(cup) || !isGreen(old) || neighbors(cup).filter(isGreen).length < 4) return null;
  const place = { behind: 'back', 'in front of': 'front', 'left of': 'left', 'right of': 'right' }[placeByGreen(hour)];
  return editOf(
    placeCup(paintTerrain(hole.sheet, [cup], 'green'), hole.holeIndex, cup),
    `the cup moved to the ${place} of the green`,
    'It changes which side is safe to miss on.',
  );
};
