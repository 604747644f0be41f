import type { LucideIcon } from 'lucide-react';
import type { Pointer } from '@/app/_stage/pointer-input';
import type { Shape } from '@/lib/core/drawing/shapes';
import type { Course, Sheet } from '@/lib/golf/course/course';
import type { GolfState, ToolId } from '../state';

/** Things as they were when the gesture began. */
export interface ToolContext {
  readonly course: Course;
  readonly sheet: Sheet;
  readonly state: GolfState;
}

/** What a gesture has done so far. The editor shows it, and keeps or drops it when the gesture ends. */
export interface Effect {
  readonly sheet?: Sheet;
  readonly state?: Partial<GolfState>;
  readonly guide?: readonly Shape[];
  /** Work on the sheet that is too slow for every move, and is done once the gesture ends. */
  readonly finish?: (sheet: Sheet) => Sheet;
  /** Told to the user if the gesture ends like this. */
  readonly remark?: string;
}

/** A tool's state between press and release. It is fed every pointer position, the first included. */
export type Gesture = (at: Pointer) => Effect;

export type ToolOption =
  'terrain' | 'size' | 'facing' | 'stamp' | 'select' | 'owner' | 'zone' | 'removing' | 'ornament' | 'picture';

/** A tool touches nothing itself, so undo, cancel and keyboard use work alike for all. */
export interface Tool {
  readonly id: ToolId;
  readonly label: string;
  readonly key?: string;
  readonly icon: LucideIcon;
  readonly hint: string;
  readonly options: readonly ToolOption[];
  /** A tool that does not say so gives an area to each hole that lacks one, whenever it changes the sheet. */
  readonly keepsAreas?: boolean;
  /** Absent if dragging pans. */
  readonly begin?: (context: ToolContext, start: Pointer) => Gesture;
  /** Shows what a press would touch. The default is the hex under the pointer. */
  readonly hover?: (context: ToolContext, at: Pointer) => readonly Shape[];
}
