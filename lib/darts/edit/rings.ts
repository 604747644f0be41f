/** Edits of a darts board. Each keeps it within what the reader takes. */

import { LIMITS } from '../../core/file/limits';
import { updateAt, withFields } from '../../core/lists';
import { clamp, tidied } from '../../core/numbers';
import { type Area, type Board, innerOf, type Ring, radiusOf, ringOf } from '../board/board';
import { MOST_SCORE } from '../board/file';

const THINNEST_MM = 1;
const NEW_RING_MM = 20;

const updateRing = (board: Board, index: number, fields: Partial<Ring>): Board =>
  withFields(board, { rings: updateAt(board.rings, index, (ring) => withFields(ring, fields)) });

/** How far a ring's outer line can move without crossing its neighbors'. */
export function radiusRange(board: Board, index: number): { min: number; max: number } {
  const { outerMm } = board.rings[index];
  const next = board.rings[index + 1];
  return {
    min: Math.min(outerMm, tidied(innerOf(board, index) + THINNEST_MM)),
    max: Math.max(outerMm, next ? tidied(next.outerMm - THINNEST_MM) : LIMITS.radiusMm),
  };
}

export function setRadius(board: Board, index: number, outerMm: number): Board {
  const { min, max } = radiusRange(board, index);
  return updateRing(board, index, { outerMm: clamp(outerMm, min, max) });
}

export const turnRing = (board: Board, index: number, degrees: number): Board =>
  updateRing(board, index, { turnDeg: tidied(((degrees % 360) + 360) % 360) });

/** New sectors repeat the scores that the ring has. */
export function cutRing(board: Board, index: number, sectors: number): Board {
  const { scores } = board.rings[index];
  const length = clamp(sectors, 1, LIMITS.ringSectors);
  return length === scores.length
    ? board
    : updateRing(board, index, { scores: Array.from({ length }, (_, sector) => scores[sector % scores.length]) });
}

export const setScore = (board: Board, { ring, sector }: Area, score: number): Board =>
  updateRing(board, ring, {
    scores: updateAt(board.rings[ring].scores, sector, () => clamp(Math.round(score), 0, MOST_SCORE)),
  });

export const canAddRing = (board: Board): boolean =>
  board.rings.length < LIMITS.rings && radiusOf(board) + THINNEST_MM <= LIMITS.radiusMm;

/** Around the outside. */
export const addRing = (board: Board): Board =>
  canAddRing(board)
    ? {
        ...board,
        rings: [...board.rings, ringOf(Math.min(LIMITS.radiusMm, tidied(radiusOf(board) + NEW_RING_MM)), [1])],
      }
    : board;

export const canSplitRing = (board: Board, index: number): boolean =>
  board.rings.length < LIMITS.rings && board.rings[index].outerMm - innerOf(board, index) >= 2 * THINNEST_MM;

/** Makes two rings of one, so that the board keeps its size. */
export function splitRing(board: Board, index: number): Board {
  if (!canSplitRing(board, index)) return board;
  const ring = board.rings[index];
  return {
    ...board,
    rings: board.rings.toSpliced(
      index,
      0,
      ringOf(Math.round(innerOf(board, index) + ring.outerMm) / 2, ring.scores, ring.turnDeg),
    ),
  };
}

export const removeRing = (board: Board, index: number): Board =>
  board.rings.length > 1 ? { ...board, rings: board.rings.toSpliced(index, 1) } : board;
