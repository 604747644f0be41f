/** Edits of a board's rings. Each keeps it within what the reader takes. */

import { LIMITS } from '../../core/file/limits';
import { updateAt, withFields } from '../../core/lists';
import { clamp, withoutFloatNoise } from '../../core/numbers';
import { type Board, drawnAreasOf, type Ring, ringOf } from '../board/board';
import { spanOf } from '../board/extent';
import { innerOf, ringsRadius } from '../board/sectors';

const THINNEST_MM = 1;
const NEW_RING_MM = 20;

export const updateRing = (board: Board, index: number, fields: Partial<Ring>): Board =>
  withFields(board, { rings: updateAt(board.rings, index, (ring) => withFields(ring, fields)) });

/** Returns how far a ring's outer line can move without crossing its neighbors'. */
export function radiusRange(board: Board, index: number): { min: number; max: number } {
  const { outerMm } = board.rings[index];
  const next = board.rings[index + 1];
  return {
    min: Math.min(outerMm, withoutFloatNoise(innerOf(board, index) + THINNEST_MM)),
    max: Math.max(outerMm, next ? withoutFloatNoise(next.outerMm - THINNEST_MM) : LIMITS.radiusMm),
  };
}

export function setRadius(board: Board, index: number, outerMm: number): Board {
  const { min, max } = radiusRange(board, index);
  return updateRing(board, index, { outerMm: clamp(outerMm, min, max) });
}

export const turnRing = (board: Board, index: number, degrees: number): Board =>
  updateRing(board, index, { turnDeg: withoutFloatNoise(((degrees % 360) + 360) % 360) });

/** New sectors repeat the scores and colors that the ring has. */
export function cutRing(board: Board, index: number, sectors: number): Board {
  const { scores, colors } = board.rings[index];
  const from = Array.from({ length: clamp(sectors, 1, LIMITS.ringSectors) }, (_, sector) => sector % scores.length);
  if (from.length === scores.length) return board;
  return updateRing(board, index, {
    scores: from.map((sector) => scores[sector]),
    ...(colors && { colors: from.map((sector) => colors[sector] ?? null) }),
  });
}

export const canAddRing = (board: Board): boolean =>
  board.rings.length < LIMITS.rings && ringsRadius(board) + THINNEST_MM <= LIMITS.radiusMm;

/** Adds a ring around the others. The first one lies around the drawn areas, which would else hide it. */
export function addRing(board: Board): Board {
  if (!canAddRing(board)) return board;
  const inner = ringsRadius(board) || Math.round(spanOf(board) / 2);
  return {
    ...board,
    rings: [...board.rings, ringOf(Math.min(LIMITS.radiusMm, withoutFloatNoise(inner + NEW_RING_MM)), [1])],
  };
}

export const canSplitRing = (board: Board, index: number): boolean =>
  board.rings.length < LIMITS.rings && board.rings[index].outerMm - innerOf(board, index) >= 2 * THINNEST_MM;

/** Makes two rings of one, so that the board keeps its size. */
export function splitRing(board: Board, index: number): Board {
  if (!canSplitRing(board, index)) return board;
  const ring = board.rings[index];
  const inner = ringOf(Math.round(innerOf(board, index) + ring.outerMm) / 2, ring.scores, ring.turnDeg);
  return { ...board, rings: board.rings.toSpliced(index, 0, inner) };
}

export const canRemoveRing = (board: Board): boolean => board.rings.length + drawnAreasOf(board).length > 1;

export const removeRing = (board: Board, index: number): Board =>
  canRemoveRing(board) ? { ...board, rings: board.rings.toSpliced(index, 1) } : board;

export const removeAllRings = (board: Board): Board =>
  drawnAreasOf(board).length > 0 ? { ...board, rings: [] } : board;
