import type { Pointer } from '@/app/_canvas/pointer-input';
import type { Effect, Gesture } from '@/app/_editor/gesture';
import type { Handle } from '@/app/_editor/handles';
import type { NamedTool } from '@/app/_editor/ToolRail';
import type { Tool, ToolContext } from '@/app/_editor/tool';
import type { Shape } from '@/lib/core/drawing/shapes';
import type { Course, Sheet } from '@/lib/golf/course/course';
import type { GolfState, ToolId } from '../state';

export interface GolfContext extends ToolContext<GolfState> {
  readonly course: Course;
  readonly sheet: Sheet;
}

export type GolfEffect = Effect<Sheet, GolfState>;
export type GolfGesture = Gesture<Sheet, GolfState>;
export type GolfHandle = Handle<Sheet, GolfState>;

export type ToolOption =
  'terrain' | 'size' | 'facing' | 'stamp' | 'select' | 'owner' | 'zone' | 'removing' | 'decoration' | 'picture';

export interface GolfTool extends Tool<Sheet, GolfState, GolfContext>, NamedTool<ToolId> {
  readonly options: readonly ToolOption[];
  /** After any other tool, the editor brings the holes' areas and pages up to date. */
  readonly keepsAreas?: boolean;
  /** Shows what a press would touch. The default is the hex under the pointer. */
  readonly hover?: (context: GolfContext, at: Pointer) => readonly Shape[];
}

/** Returns a gesture that has the same effect wherever the pointer goes. */
export const always = (effect: GolfEffect): GolfGesture => ({ drag: () => effect });
