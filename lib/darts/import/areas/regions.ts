/** Finds the places of a drawing: the connected parts that show of each patch, between the lines that lie on it. */
import { WHITE } from '../../../core/drawing/palette';
import { writePathData } from '../../../core/drawing/paths';
import { common, joined, piecesOf, widened, without, withoutSlivers } from '../../../core/geometry/clipping';
import { meanWidthOf, sizeOf } from '../../../core/geometry/loops';
import { inset, overlaps, type Point } from '../../../core/geometry/plane';
import { type Loop, Region } from '../../../core/geometry/region';
import { clamp, sum } from '../../../core/numbers';
import { newBoard } from '../../board/board';
import { facesOf } from '../../board/faces';
import { type Counter, refuseAbove } from '../limits';
import { BLADE_MM, type Divider } from './dividers';
import { covers, isAlike, outlineWith, type Patch } from './filled-shape';
import { pointsIn } from './outliner';

/** Its first loop is the outer one. */
export type Place = Region;

export interface DividedPatch {
  readonly patch: Patch;
  readonly places: readonly Place[];
  /** Whether lines run through it. If not, its places lie apart only because other patches cover it. */
  readonly isCut: boolean;
  /** Whether it is only the paper that lines enclose. */
  readonly isPaper: boolean;
  /** How far its places have to grow to cover all of it again. */
  readonly overlap: number;
}

/** A line leaves a sliver, and no place, if it cuts off less than this. */
const LEAST_PLACE = { size: 4, width: 0.8 };

/** Programs set a border up to this far inside its shape. */
const BORDER_MM = 2;

/** A patch of which less shows is hidden, or a speck. */
const LEAST_SHOWING = { size: 0.5, width: 0.3 };

/** The paper lies under all patches. */
const PAPER_ORDER = -1;

const isAtLeast = (loops: readonly Loop[], least: { size: number; width: number }): boolean =>
  sizeOf(loops) >= least.size && meanWidthOf(loops) >= least.width;

const shows = (loops: readonly Loop[]): boolean => isAtLeast(loops, LEAST_SHOWING);

/** What shows of each patch, as it would on a board. */
function showingPartsOf(patches: readonly Patch[]): Region[] {
  const areas = patches.map(({ path }) => ({ outline: writePathData(path), score: 0, extras: {} }));
  return facesOf({ ...newBoard(''), rings: [], areas }).map(({ region }) => region);
}

const mostOf = (dividers: readonly Divider[], key: 'width' | 'overlap'): number =>
  dividers.reduce((most, divider) => Math.max(most, divider[key]), 0);

/** All the paper that lines run around, as one patch. */
function enclosedPaper(dividers: readonly Divider[]): Patch[] {
  if (dividers.every(({ isBorder }) => isBorder)) return [];
  const nets = piecesOf(joined(dividers.flatMap(({ loops }) => loops))).filter(({ length }) => length > 1);
  const outline = outlineWith(joined(nets.map(([outer]) => outer)));
  return outline.path.length > 0 ? [{ ...outline, order: PAPER_ORDER, name: '', color: WHITE }] : [];
}

/** The border of a patch above runs along what shows of this one, and so cuts nothing off. */
const dividersOver = (patch: Patch, dividers: readonly Divider[]): Divider[] =>
  dividers.filter(
    ({ order, box, isBorder }) =>
      order > patch.order &&
      overlaps(box, patch.box) &&
      (!isBorder || order === patch.order + 1 || patch.order === PAPER_ORDER),
  );

function divide(patch: Patch, showing: Region, dividers: readonly Divider[], countWork: Counter): DividedPatch {
  const isPaper = patch.order === PAPER_ORDER;
  const above = dividersOver(patch, dividers).filter(({ box }) => overlaps(box, showing.box));
  const sliver = clamp(0.6 * mostOf(above, 'width'), LEAST_PLACE.width, BORDER_MM);
  const stripsNear = (region: Region, some: readonly Divider[]): Loop[] => {
    const strips = some.flatMap(({ box, loops }) => (overlaps(box, inset(region.box, -BLADE_MM)) ? loops : []));
    countWork(pointsIn(strips));
    return strips;
  };
  const cut = piecesOf(showing.loops).map((piece) => {
    const strips = stripsNear(new Region(piece), above);
    const parts = strips.length > 0 ? piecesOf(without(piece, strips)) : [piece];
    return parts.filter((part) => isAtLeast(part, { ...LEAST_PLACE, width: sliver })).map((part) => new Region(part));
  });
  // A gap between shapes, or a hole in one, stays bare although their borders run around it.
  const free = above.filter(({ isBorder }) => !isBorder);
  const liesAtLine = (place: Place): boolean =>
    common(widened(place.loops, BLADE_MM), stripsNear(place, free)).length > 0;
  return {
    patch,
    places: isPaper && free.length < above.length ? cut.flat().filter(liesAtLine) : cut.flat(),
    isCut: cut.some(({ length }) => length > 1),
    isPaper,
    overlap: Math.max(sliver, mostOf(above, 'overlap')),
  };
}

/** A hole among the patches stays bare, unless one of these points lies in it, as the number of a target's white ring does. */
export function holesAt(points: readonly Point[], patches: readonly Patch[]): Patch[] {
  const bare = points.filter((point) => !patches.some((patch) => covers(patch, point)));
  if (bare.length === 0) return [];
  const painted = joined(patches.flatMap(({ loops }) => loops));
  return piecesOf(without(joined(piecesOf(painted).map(([outer]) => outer)), painted))
    .map((hole) => outlineWith(hole))
    .filter((hole) => bare.some((point) => covers(hole, point)))
    .map((hole) => ({ ...hole, order: PAPER_ORDER / 2, name: '', color: WHITE }));
}

/** Leaves out the patches that do not show. */
export function findPlaces(
  patches: readonly Patch[],
  dividers: readonly Divider[],
  countWork: Counter,
): DividedPatch[] {
  // The work is counted as it is done, but this much of it can be foreseen.
  const foreseen = patches.map((patch) => sum(dividersOver(patch, dividers).map(({ loops }) => pointsIn(loops))));
  refuseAbove('points to clip and cut', sum(foreseen));
  const all = [...enclosedPaper(dividers), ...patches];
  const parts = showingPartsOf(all);
  const isFringe = parts.map(({ loops }) => sizeOf(loops) >= LEAST_SHOWING.size && !shows(loops));
  // A blend is many shapes, of each of which only a fringe shows. The lowest of them stands for all.
  const startsBlend = (index: number): boolean =>
    !isFringe[index - 1] && [0, 1, 2].every((step) => isFringe[index + step]);
  const kept = all.filter((_, index) => shows(parts[index].loops) || startsBlend(index));
  const showing = kept.length < all.length ? showingPartsOf(kept) : parts;
  return kept.map((patch, index) => divide(patch, showing[index], dividers, countWork));
}

export const placeAt = (places: readonly Place[], point: Point): Place | undefined =>
  places.find((place) => place.contains(point));

/**
 * Makes a patch of each place, from the outside in. Each grows over the lines and slivers around it, so that the
 * areas meet. One that is just what a closed line runs around takes the curves and the name of that line.
 */
export function splitUp(
  { patch, places, overlap }: DividedPatch,
  closedLines: readonly Patch[],
  countWork: Counter,
): { patch: Patch; place: Place }[] {
  const outerSizeOf = ({ loops }: Place): number => sizeOf([loops[0]]);
  return places
    .toSorted((a, b) => outerSizeOf(b) - outerSizeOf(a))
    .map((place) => {
      const outer = [place.loops[0]];
      const reach = inset(place.box, -overlap);
      const neighbors = places.flatMap((other) => (other !== place && overlaps(other.box, reach) ? other.loops : []));
      countWork(pointsIn(neighbors) + pointsIn(patch.loops));
      const grown = common(joined(outer, without(widened(outer, overlap), neighbors)), patch.loops);
      const own = piecesOf(withoutSlivers(grown, 2 * BLADE_MM)).filter((piece) => common(piece, outer).length > 0);
      const outline = outlineWith(own.flat());
      const drawn = [patch, ...closedLines].findLast((each) => isAlike(each, outline, 4 * BLADE_MM));
      return { place, patch: { ...patch, name: '', ...(drawn ?? outline), order: patch.order, color: patch.color } };
    });
}
