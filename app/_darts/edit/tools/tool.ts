import type { LucideIcon } from 'lucide-react';
import type { Pointer } from '@/app/_stage/pointer-input';
import type { Shape } from '@/lib/core/drawing/shapes';
import type { Board } from '@/lib/darts/board/board';
import type { DartsState, Effect, ToolId } from '../editor';

/** Things as they were when the gesture began. */
export interface ToolContext {
  readonly board: Board;
  readonly state: DartsState;
  /** The length of a pixel in millimeters. */
  readonly pixel: number;
}

/** What a press takes hold of. */
export interface Grip {
  /** Of the undo step. */
  readonly label: string;
  readonly cursor: string;
  /** Shown while the pointer is over it. */
  readonly guide?: readonly Shape[];
  /** Fed every position once the pointer has moved. */
  readonly drag?: (at: Pointer) => Effect;
  /** In place of the last drag's effect. */
  readonly finish?: () => Effect;
  readonly tap?: () => Effect;
}

/** A tool touches nothing itself, so undo and cancel work alike for all. */
export interface Tool {
  readonly id: ToolId;
  readonly label: string;
  readonly key: string;
  readonly icon: LucideIcon;
  readonly hint?: string;
  /** Null if dragging pans. */
  readonly grip: (context: ToolContext, at: Pointer) => Grip | null;
  /** What it always shows. */
  readonly marks?: (context: ToolContext) => readonly Shape[];
  /** What Enter does. */
  readonly confirm?: (context: ToolContext) => Effect;
}

const REACH_PX = { mouse: 7, touch: 16 };

/** How near the pointer has to be to take something. */
export const reachOf = ({ pixel }: ToolContext, { touch }: Pointer): number =>
  pixel * REACH_PX[touch ? 'touch' : 'mouse'];
