/** Ideas that move a tee or the cup. */

import { rightOf } from '../../../core/geometry/headings';
import { dot, minus, type Point } from '../../../core/geometry/plane';
import { disc, flood } from '../../../core/hex/figures';
import { allHexes, wholeGrid } from '../../../core/hex/grid';
import { type Hex, neighbors } from '../../../core/hex/hex';
import { boxOfBlock, hexUnder } from '../../../core/hex/positions';
import { hasShortGrass, type Sheet, type Tile, tileAt } from '../../course/course';
import { isOpenGround } from '../../course/terrain';
import { placeCup } from '../../edit/holes';
import { layTees } from '../../edit/lay-hole';
import { changedHexes, paintTerrain, updateTiles } from '../../edit/paint';
import { paintFigure } from '../../edit/paint-shapes';
import { cleared } from '../hazards';
import type { Site } from './editable-hole';
import { editOf, type Idea, placeByGreen } from './tweak';

const SHORTEST_HOLE = 6;
const MOST_TEES = 3;
/** Short grass around a tee that is no larger than this is its box. */
const LARGEST_TEE_BOX = 14;

/** Without the old tee boxes and, for a tee that moves forward, the fairway up to it. What is left begins with a round end. */
function withoutOldTees(site: Site, forward: number): Sheet {
  const { sheet, hole } = site;
  const isFree = (hex: Hex): boolean => site.mayChange(hex) || hole.tees.includes(hex);
  const boxes = hole.tees.slice(0, MOST_TEES).flatMap((tee) => {
    const box = flood(tee, (hex) => hasShortGrass(sheet, hex));
    return box.size <= LARGEST_TEE_BOX ? [...box] : [];
  });
  const tidied = cleared(sheet, ['fairway'], boxes.filter(isFree));
  if (forward <= 0) return tidied;
  const [start, heading] = [site.at(forward), site.headingAt(forward)];
  const contains = (point: Point): boolean => {
    const [aside, behind] = [dot(minus(point, start), rightOf(heading)), dot(minus(start, point), heading)];
    return Math.abs(aside) < 9 && behind < forward + 2 && behind > -2.4 - 0.07 * aside ** 2;
  };
  const mown = paintFigure(tidied, { box: boxOfBlock(wholeGrid(sheet)), contains }, 'rough', ['fairway']);
  return updateTiles(
    mown,
    allHexes(sheet).filter((hex) => !isFree(hex)),
    (_, hex) => tileAt(sheet, hex) as Tile,
  );
}

/** The sheet with the tees so many hexes nearer the cup, or farther from it, and to the right. Null where they have no room. */
export function withTeesMoved(site: Site, forward: number, aside = 0): Sheet | null {
  const { holeIndex, hole } = site;
  const tee = hexUnder(site.at(forward, aside));
  const isFree = (hex: Hex): boolean => site.mayChange(hex) || hole.tees.includes(hex);
  const isRoom = (hex: Hex): boolean =>
    isFree(hex) && isOpenGround(site.terrainAt(hex)) && site.terrainAt(hex) !== 'green';
  if (site.length - forward < SHORTEST_HOLE || hole.tees.includes(tee) || !disc(tee, 1).every(isRoom)) return null;
  const before = withoutOldTees(site, forward);
  const laid = layTees(before, holeIndex, tee, site.at(forward + 4), Math.min(MOST_TEES, hole.tees.length));
  return updateTiles(
    laid,
    changedHexes(before, laid).filter((hex) => !isFree(hex)),
    (_, hex) => tileAt(before, hex) as Tile,
  );
}

export const teeForward: Idea = (site, random) =>
  editOf(
    withTeesMoved(site, random.between(1.5, 5), random.between(-1, 1)),
    'the tee moved forward',
    'The hole plays shorter.',
  );

export const teeBack: Idea = (site, random) =>
  editOf(
    withTeesMoved(site, -random.between(1.5, 5), random.between(-2, 2)),
    'the tee moved back',
    'The hole plays longer.',
  );

export const teeAside: Idea = (site, random) =>
  editOf(
    withTeesMoved(site, random.between(-1.5, 1.5), random.pick([-1, 1]) * random.between(2, 5)),
    'the tee moved to one side',
    'The winds meet the tee shot at another angle.',
  );

export const movedCup: Idea = (site, random) => {
  const hour = random.between(0, 12);
  const cup = hexUnder(site.fromCup(hour, Math.max(1, site.greenReach(hour) - random.between(0.6, 1.4))));
  const isGreen = (hex: Hex): boolean => site.terrainAt(hex) === 'green';
  const old = site.hole.cup as Hex;
  if (!site.mayChange(cup) || !isGreen(cup) || !isGreen(old) || neighbors(cup).filter(isGreen).length < 4) return null;
  const place = { behind: 'back', 'in front of': 'front', 'left of': 'left', 'right of': 'right' }[placeByGreen(hour)];
  return editOf(
    placeCup(paintTerrain(site.sheet, [cup], 'green'), site.holeIndex, cup),
    `the cup moved to the ${place} of the green`,
    'It changes which side is safe to miss on.',
  );
};
