import type { Point } from '@/lib/core/geometry/plane';
import { type Area, type Board, drawnAreasOf, type Landing } from '@/lib/darts/board/board';
import type { BoardFinding } from '@/lib/darts/board/layout-findings';
import type { AreaIndexes } from '@/lib/darts/edit/areas';
import type { CornerIndex } from '@/lib/darts/edit/corners';
import { STAR_TIPS } from '@/lib/darts/edit/figures';

export const PANELS = ['rings', 'shapes', 'report', 'about'] as const;

export type ToolId = 'select' | 'points' | 'ellipse' | 'box' | 'polygon' | 'star' | 'freehand';

/** None of this is part of the board or its history. */
export interface DartsState {
  readonly panel: (typeof PANELS)[number];
  readonly tool: ToolId;
  readonly starTips: number;
  readonly selection: AreaIndexes;
  /** A corner can be selected while exactly one area is. */
  readonly corner: CornerIndex | null;
  /** The polygon that is being drawn has these corners so far. */
  readonly polygonCorners: readonly Point[];
  /** The user is typing the score of this area. */
  readonly typed: Area | null;
  /** This is null while the die is parked beside the board. */
  readonly die: Landing | null;
  readonly finding: BoardFinding | null;
}

export const FIRST_STATE: DartsState = {
  panel: 'rings',
  tool: 'select',
  starTips: STAR_TIPS.usual,
  selection: [],
  corner: null,
  polygonCorners: [],
  typed: null,
  die: null,
  finding: null,
};

export const addedTo = (before: Board, after: Board): AreaIndexes =>
  [...drawnAreasOf(after).keys()].slice(drawnAreasOf(before).length);
