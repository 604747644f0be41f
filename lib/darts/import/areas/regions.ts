/** Finds the regions of a drawing: the connected parts that show of each filled shape, between the lines that lie on it. */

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
import { covers, type FilledShape, isAlike, outlineWith } from './filled-shape';
import { pointsIn } from './outliner';

export interface DividedShape {
  readonly filled: FilledShape;
  readonly regions: readonly Region[];
  /** This says whether lines run through it. If not, its regions lie apart only because other filled shapes cover it. */
  readonly isCut: boolean;
  /** This says whether it is only the paper that lines enclose. */
  readonly isPaper: boolean;
  /** How far its regions have to grow to cover all of it again. */
  readonly overlap: number;
}

/** A line leaves a sliver, and no region, if it cuts off less than this. */
const LEAST_REGION = { size: 4, width: 0.8 };

/** Programs set a border up to this far inside its shape. */
const BORDER_MM = 2;

/** A filled shape of which less shows is hidden, or a speck. */
const LEAST_SHOWING = { size: 0.5, width: 0.3 };

/** The paper lies under all filled shapes. */
const PAPER_ORDER = -1;

const isAtLeast = (loops: readonly Loop[], least: { size: number; width: number }): boolean =>
  sizeOf(loops) >= least.size && meanWidthOf(loops) >= least.width;

const shows = (loops: readonly Loop[]): boolean => isAtLeast(loops, LEAST_SHOWING);

/** Returns what shows of each filled shape, as it would on a board. */
function showingPartsOf(filledShapes: readonly FilledShape[]): Region[] {
  const areas = filledShapes.map(({ path }) => ({ outline: writePathData(path), score: 0, extras: {} }));
  return facesOf({ ...newBoard(''), rings: [], areas }).map(({ region }) => region);
}

const mostOf = (dividers: readonly Divider[], key: 'width' | 'overlap'): number =>
  dividers.reduce((most, divider) => Math.max(most, divider[key]), 0);

/** Returns all the paper that lines run around, as one filled shape. */
function enclosedPaper(dividers: readonly Divider[]): FilledShape[] {
  if (dividers.every(({ isBorder }) => isBorder)) return [];
  const nets = piecesOf(joined(dividers.flatMap(({ loops }) => loops))).filter(({ length }) => length > 1);
  const outline = outlineWith(joined(nets.map(([outer]) => outer)));
  return outline.path.length > 0 ? [{ ...outline, order: PAPER_ORDER, name: '', color: WHITE }] : [];
}

/** The border of a filled shape above runs along what shows of this one, and so cuts nothing off. */
const dividersOver = (filled: FilledShape, dividers: readonly Divider[]): Divider[] =>
  dividers.filter(
    ({ order, box, isBorder }) =>
      order > filled.order &&
      overlaps(box, filled.box) &&
      (!isBorder || order === filled.order + 1 || filled.order === PAPER_ORDER),
  );

function divide(filled: FilledShape, showing: Region, dividers: readonly Divider[], countWork: Counter): DividedShape {
  const isPaper = filled.order === PAPER_ORDER;
  const above = dividersOver(filled, dividers).filter(({ box }) => overlaps(box, showing.box));
  const sliver = clamp(0.6 * mostOf(above, 'width'), LEAST_REGION.width, BORDER_MM);
  const stripsNear = (region: Region, some: readonly Divider[]): Loop[] => {
    const strips = some.flatMap(({ box, loops }) => (overlaps(box, inset(region.box, -BLADE_MM)) ? loops : []));
    countWork(pointsIn(strips));
    return strips;
  };
  const cut = piecesOf(showing.loops).map((piece) => {
    const strips = stripsNear(new Region(piece), above);
    const parts = strips.length > 0 ? piecesOf(without(piece, strips)) : [piece];
    return parts.filter((part) => isAtLeast(part, { ...LEAST_REGION, width: sliver })).map((part) => new Region(part));
  });
  // A gap between shapes, or a hole in one, stays bare although their borders run around it.
  const free = above.filter(({ isBorder }) => !isBorder);
  const liesAtLine = (region: Region): boolean =>
    common(widened(region.loops, BLADE_MM), stripsNear(region, free)).length > 0;
  return {
    filled,
    regions: isPaper && free.length < above.length ? cut.flat().filter(liesAtLine) : cut.flat(),
    isCut: cut.some(({ length }) => length > 1),
    isPaper,
    overlap: Math.max(sliver, mostOf(above, 'overlap')),
  };
}

/** A hole among the filled shapes stays bare, unless one of these points lies in it, as the number of a target's white ring does. */
export function holesAt(points: readonly Point[], filledShapes: readonly FilledShape[]): FilledShape[] {
  const bare = points.filter((point) => !filledShapes.some((filled) => covers(filled, point)));
  if (bare.length === 0) return [];
  const painted = joined(filledShapes.flatMap(({ loops }) => loops));
  return piecesOf(without(joined(piecesOf(painted).map(([outer]) => outer)), painted))
    .map((hole) => outlineWith(hole))
    .filter((hole) => bare.some((point) => covers(hole, point)))
    .map((hole) => ({ ...hole, order: PAPER_ORDER / 2, name: '', color: WHITE }));
}

/** Leaves out the filled shapes that do not show. */
export function findRegions(
  filledShapes: readonly FilledShape[],
  dividers: readonly Divider[],
  countWork: Counter,
): DividedShape[] {
  // The work is counted as it is done, but this much of it can be foreseen.
  const foreseen = filledShapes.map((filled) =>
    sum(dividersOver(filled, dividers).map(({ loops }) => pointsIn(loops))),
  );
  refuseAbove('points to clip and cut', sum(foreseen));
  const all = [...enclosedPaper(dividers), ...filledShapes];
  const parts = showingPartsOf(all);
  const isFringe = parts.map(({ loops }) => sizeOf(loops) >= LEAST_SHOWING.size && !shows(loops));
  // A blend is many shapes, of each of which only a fringe shows. The lowest of them stands for all.
  const startsBlend = (index: number): boolean =>
    !isFringe[index - 1] && [0, 1, 2].every((step) => isFringe[index + step]);
  const kept = all.filter((_, index) => shows(parts[index].loops) || startsBlend(index));
  const showing = kept.length < all.length ? showingPartsOf(kept) : parts;
  return kept.map((filled, index) => divide(filled, showing[index], dividers, countWork));
}

export const regionAt = (regions: readonly Region[], point: Point): Region | undefined =>
  regions.find((region) => region.contains(point));

/**
 * Makes a filled shape of each region, from the outside in. Each grows over the lines and slivers around it, so that
 * the areas meet. One that is just what a closed line runs around takes the curves and the name of that line.
 */
export function splitUp(
  { filled, regions, overlap }: DividedShape,
  closedLines: readonly FilledShape[],
  countWork: Counter,
): { filled: FilledShape; region: Region }[] {
  const outerSizeOf = ({ loops }: Region): number => sizeOf([loops[0]]);
  return regions
    .toSorted((a, b) => outerSizeOf(b) - outerSizeOf(a))
    .map((region) => {
      const outer = [region.loops[0]];
      const reach = inset(region.box, -overlap);
      const neighbors = regions.flatMap((other) => (other !== region && overlaps(other.box, reach) ? other.loops : []));
      countWork(pointsIn(neighbors) + pointsIn(filled.loops));
      const grown = common(joined(outer, without(widened(outer, overlap), neighbors)), filled.loops);
      const own = piecesOf(withoutSlivers(grown, 2 * BLADE_MM)).filter((piece) => common(piece, outer).length > 0);
      const outline = outlineWith(own.flat());
      const drawn = [filled, ...closedLines].findLast((each) => isAlike(each, outline, 4 * BLADE_MM));
      return {
        region,
        filled: { ...filled, name: '', ...(drawn ?? outline), order: filled.order, color: filled.color },
      };
    });
}
