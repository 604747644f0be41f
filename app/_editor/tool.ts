import type { Pointer } from '@/app/_canvas/pointer-input';
import type { Shape } from '@/lib/core/drawing/shapes';
import type { Gesture } from './gesture';
import type { Handle } from './handles';

/** A tool sees things as they were when its gesture began. Each editor adds its document to this. */
export interface ToolContext<State> {
  readonly state: State;
  /** This is the length of a pixel in world units. */
  readonly pixel: number;
}

/** A tool changes nothing itself. It only offers gestures, which the editor runs. */
export interface Tool<Doc, State, Context> {
  /** Returns the selection's handles, which take a press before `begin` is asked. */
  readonly handles?: (context: Context) => readonly Handle<Doc, State>[];
  /** Returns the gesture that a press begins. Without one, dragging pans the view. */
  readonly begin?: (context: Context, start: Pointer) => Gesture<Doc, State> | null;
  /** Returns what the tool draws under its handles. */
  readonly marks?: (context: Context) => readonly Shape[];
}
