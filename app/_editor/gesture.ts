import type { Pointer } from '@/app/_canvas/pointer-input';
import type { Shape } from '@/lib/core/drawing/shapes';

/** Describes a change without making it, so that preview, undo and cancel work alike for every tool. */
export interface Effect<Doc, State> {
  readonly document?: Doc;
  readonly state?: Partial<State>;
  /** These shapes show until the gesture ends. */
  readonly guide?: readonly Shape[];
  /** The user is told this if the gesture ends here. */
  readonly remark?: string;
}

/** Shows what a press would do, while the pointer only rests on something. */
export interface Hover {
  readonly cursor?: string;
  readonly guide?: readonly Shape[];
}

/** Turns the pointer's way from press to release into effects. Each effect replaces the one before. */
export interface Gesture<Doc, State> extends Hover {
  /** The undo step gets this name. */
  readonly label?: string;
  readonly drag: (at: Pointer, start: Pointer) => Effect<Doc, State>;
  /** A gesture that can be clicked is dragged only once the pointer has moved. Any other is dragged from the press on. */
  readonly click?: () => Effect<Doc, State>;
  /** Completes a drag with work that is too slow for every move, or that must not show before the end. */
  readonly finish?: (last: Effect<Doc, State>) => Effect<Doc, State>;
}

export const noEffect = (): Effect<never, never> => ({});
