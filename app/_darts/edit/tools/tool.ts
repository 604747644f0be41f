import type { Effect, Gesture } from '@/app/_editor/gesture';
import type { Handle } from '@/app/_editor/handles';
import type { NamedTool } from '@/app/_editor/ToolRail';
import type { Tool, ToolContext } from '@/app/_editor/tool';
import type { Board } from '@/lib/darts/board/board';
import type { DartsState, ToolId } from '../state';

export interface DartsContext extends ToolContext<DartsState> {
  readonly board: Board;
  /** Only this board has its faces at hand. It may lag behind. */
  readonly laidOut: Board | null;
}

export type DartsEffect = Effect<Board, DartsState>;
export type DartsGesture = Gesture<Board, DartsState>;
export type DartsHandle = Handle<Board, DartsState>;

export interface DartsTool extends Tool<Board, DartsState, DartsContext>, NamedTool<ToolId> {
  /** The Enter key has this effect. */
  readonly confirm?: (context: DartsContext) => DartsEffect;
}
