/** Edits of a board's drawn areas. `chosen` are their indexes, from the bottom up. */

import { mapPath } from '../../core/drawing/path-data';
import { writePathData } from '../../core/drawing/paths';
import type { Path } from '../../core/drawing/shapes';
import { LIMITS } from '../../core/file/limits';
import { type Move, stretching, turning } from '../../core/geometry/moves';
import { type Box, boxAround, cornersOf, middleOf } from '../../core/geometry/plane';
import { updateAt, withFields } from '../../core/lists';
import { clamp, mean } from '../../core/numbers';
import { type Board, CENTER, type DrawnArea, drawnAreasOf } from '../board/board';
import { findOutlineFaults, outlineOf } from '../board/outline';

export type AreaIndexes = readonly number[];

export const toggled = (chosen: AreaIndexes, index: number): AreaIndexes =>
  chosen.includes(index) ? chosen.filter((each) => each !== index) : [...chosen, index].sort((a, b) => a - b);

const withAreas = (board: Board, areas: readonly DrawnArea[]): Board =>
  areas === drawnAreasOf(board) ? board : { ...board, areas: areas.length > 0 ? areas : undefined };

/** Says why the reader would refuse an edited board, or returns null if it would not. */
export const whyNotKept = (board: Board): string | null => findOutlineFaults(drawnAreasOf(board))[0]?.cause ?? null;

export const updateArea = (board: Board, index: number, fields: Partial<DrawnArea>): Board =>
  withAreas(
    board,
    updateAt(drawnAreasOf(board), index, (area) => withFields(area, fields)),
  );

export const setOutline = (board: Board, index: number, path: Path): Board =>
  updateArea(board, index, { outline: writePathData(path) });

/** The new areas lie on top of the others. */
export const addAreas = (board: Board, areas: readonly DrawnArea[]): Board =>
  withAreas(board, [...drawnAreasOf(board), ...areas]);

/** A board keeps at least one area. */
export const canRemoveAreas = (board: Board, chosen: AreaIndexes): boolean =>
  board.rings.length > 0 || chosen.length < drawnAreasOf(board).length;

export function removeAreas(board: Board, chosen: AreaIndexes): Board {
  const others = drawnAreasOf(board).filter((_, index) => !chosen.includes(index));
  return canRemoveAreas(board, chosen) ? withAreas(board, others) : board;
}

/** Moves areas up the pile by some steps, or down if negative, as far as it goes. They keep their own order, and end up together. */
export function restack(
  board: Board,
  chosen: AreaIndexes,
  steps: number,
): { readonly board: Board; readonly chosen: AreaIndexes } {
  const areas = drawnAreasOf(board);
  const others = areas.filter((_, index) => !chosen.includes(index));
  const below = steps > 0 ? chosen[chosen.length - 1] + 1 - chosen.length : chosen[0];
  const at = clamp(below + steps, 0, others.length);
  const stacked = others.toSpliced(at, 0, ...chosen.map((index) => areas[index]));
  const isSame = stacked.every((area, index) => area === areas[index]);
  return { board: isSame ? board : withAreas(board, stacked), chosen: chosen.map((_, index) => at + index) };
}

export const boxOfAreas = (board: Board, chosen: AreaIndexes): Box =>
  boxAround(chosen.flatMap((index) => cornersOf(outlineOf(drawnAreasOf(board)[index]).box)));

const movedOutline = (area: DrawnArea, move: Move): string => writePathData(mapPath(outlineOf(area).path, move));

export const moveAreas = (board: Board, chosen: AreaIndexes, move: Move): Board =>
  chosen.reduce(
    (each, index) => updateArea(each, index, { outline: movedOutline(drawnAreasOf(board)[index], move) }),
    board,
  );

export function copyAreas(board: Board, chosen: AreaIndexes, move: Move): Board {
  const originals = chosen.map((index) => drawnAreasOf(board)[index]);
  const copies = originals.map((area) => ({ ...area, outline: movedOutline(area, move) }));
  return addAreas(board, copies);
}

/** Stretches an area about its own middle. */
export const stretchingTo = (box: Box, width: number, height: number): Move =>
  stretching(middleOf(box), width / box.width, height / box.height);

/** Rounding moves a copy by less. */
const SAME_MM = 0.1;

/** Two outlines that agree in their box and in the mean of their points are taken to be one. */
function marksOf(area: DrawnArea): number[] {
  const { box, loops } = outlineOf(area);
  const points = loops.flat();
  return [box.x, box.y, box.width, box.height, mean(points.map(({ x }) => x)), mean(points.map(({ y }) => y))];
}

/** Lays this many around the board's center, the original included. No copy is laid where the same shape already lies. */
export function repeatAreas(board: Board, chosen: AreaIndexes, times: number): Board {
  const areas = [...drawnAreasOf(board)];
  const taken = areas.map(marksOf);
  for (let step = 1; step < times && areas.length <= LIMITS.boardAreas; step++) {
    for (const index of chosen) {
      const copy = { ...areas[index], outline: movedOutline(areas[index], turning(CENTER, (360 * step) / times)) };
      const marks = marksOf(copy);
      if (taken.some((other) => other.every((mark, at) => Math.abs(mark - marks[at]) < SAME_MM))) continue;
      areas.push(copy);
      taken.push(marks);
    }
  }
  return areas.length > drawnAreasOf(board).length ? withAreas(board, areas) : board;
}
