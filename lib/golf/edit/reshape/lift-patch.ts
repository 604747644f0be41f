/** A patch is a stretch of one terrain, such as a bunker, a wood or a sea. Its shape is its smooth outline. */

import { type Move, stretching } from '../../../core/geometry/moves';
import { gap, meanOf, type Point, plus, times } from '../../../core/geometry/plane';
import type { Loop } from '../../../core/geometry/region';
import { contains } from '../../../core/hex/grid';
import { floodWedges, hexesOfWedges, hexOfWedge, type Wedge, wedgesWithin } from '../../../core/hex/wedges';
import { updateAt } from '../../../core/lists';
import { hasShortGrass, type Owner, type Sheet, tileAt } from '../../course/course';
import { isShortGrass, type Terrain } from '../../course/terrain';
import { ownersOfAnchors } from '../areas';
import { paintArea } from '../paint';
import { paintWedges, terrainOfWedge } from '../paint-shapes';
import { type Outline, outlineOf, withDetails } from './outline';
import { type Lifted, type Place, type Reshaping, SAME_PLACE, startReshaping } from './reshaping';
import { runningOn } from './running-on';
import { uncover } from './uncover';

export interface PatchShape {
  readonly loops: readonly Loop[];
  readonly isMirrored: boolean;
}

interface LiftedPatch {
  readonly terrain: Terrain;
  readonly wedges: ReadonlySet<Wedge>;
  readonly outline: Outline;
  /** Only grass has an area of its own. */
  readonly area: Owner | null;
  /** These wedges of grass lie under a tee or a cup. They stay, and the patch moves only with its hole. */
  readonly anchored: readonly Wedge[];
}

export type PatchReshaping = Reshaping<PatchShape, Lifted<PatchShape> & LiftedPatch>;

/** This size is in wedges. */
const LARGEST_HAZARD = 180;

const areAlike = (a: PatchShape, b: PatchShape): boolean =>
  a.loops.every((loop, which) => loop.every((point, index) => gap(point, b.loops[which][index]) < SAME_PLACE));

/** A patch leaves tees, cups and greens alone, and grass leaves other holes' grass alone. */
export function wedgesOfPatch(patch: LiftedPatch, land: Sheet, shape: PatchShape): Wedge[] {
  const { terrain, wedges, outline, area, anchored } = patch;
  const anchors = ownersOfAnchors(land);
  const mayCover = (wedge: Wedge): boolean => {
    const hex = hexOfWedge(wedge);
    const isAnothers = isShortGrass(terrain) && hasShortGrass(land, hex) && tileAt(land, hex)?.area !== area;
    return !anchors.has(hex) && !isAnothers && terrainOfWedge(land, wedge) !== 'green';
  };
  const loops = runningOn(outline, withDetails(outline, shape.loops), land);
  const within = wedgesWithin(shape.isMirrored ? loops.map((loop) => loop.toReversed()) : loops, land);
  return [...anchored, ...[...within].filter((wedge) => wedges.has(wedge) || mayCover(wedge))];
}

/** Returns null for rough, which is what lies between patches, and off the sheet. */
export function liftPatch(home: Sheet, start: Wedge): PatchReshaping | null {
  const terrain = terrainOfWedge(home, start);
  if (terrain === undefined || terrain === 'rough') return null;
  const areaOf = (wedge: Wedge): Owner | null =>
    isShortGrass(terrain) ? (tileAt(home, hexOfWedge(wedge))?.area ?? null) : null;
  const area = areaOf(start);
  const wedges = floodWedges(start, (wedge) => terrainOfWedge(home, wedge) === terrain && areaOf(wedge) === area);
  const anchors = ownersOfAnchors(home);
  const patch: LiftedPatch = {
    terrain,
    wedges,
    outline: outlineOf(wedges, ({ outside }) => !contains(home, hexOfWedge(outside))),
    area,
    anchored: isShortGrass(terrain) ? [...wedges].filter((wedge) => anchors.has(hexOfWedge(wedge))) : [],
  };
  const setDown = ({ land }: Place, shape: PatchShape): Sheet => {
    const covered = wedgesOfPatch(patch, land, shape);
    const painted = paintWedges(land, covered, terrain);
    return area === null ? painted : paintArea(painted, hexesOfWedges(covered), area);
  };
  // A fairway closes where a bunker was, but it does not spread over the floor of a sea.
  const isLand = terrain !== 'green' && wedges.size > LARGEST_HAZARD;
  const land = uncover(home, wedges, isLand ? [terrain, 'fairway', 'green'] : [terrain]);
  const shape = { loops: patch.outline.smooth, isMirrored: false };
  return startReshaping({ ...patch, margin: 1, areAlike, setDown }, shape, home, land);
}

export const middleOfPatch = ({ loops }: PatchShape): Point => meanOf(loops.flat());

export const movedPatch = (shape: PatchShape, move: Move): PatchShape => ({
  ...shape,
  loops: shape.loops.map((loop) => loop.map(move)),
});

export const mirroredPatch = (shape: PatchShape): PatchShape => ({
  ...movedPatch(shape, stretching(middleOfPatch(shape), -1, 1)),
  isMirrored: !shape.isMirrored,
});

/** Moves one point of an edge, and the points beside it less and less. A longer pull takes more of the edge along. */
export function withEdgePulled(shape: PatchShape, which: number, pulled: number, by: Point): PatchShape {
  const loops = updateAt(shape.loops, which, (loop) => {
    const reach = Math.min(loop.length / 2.5, 6 + 2 * Math.hypot(by.x, by.y));
    return loop.map((point, index) => {
      const apart = Math.min(Math.abs(index - pulled), loop.length - Math.abs(index - pulled));
      return apart < reach ? plus(point, times(by, (1 - (apart / reach) ** 2) ** 2)) : point;
    });
  });
  return { ...shape, loops };
}
