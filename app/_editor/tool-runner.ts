import { createStore, type StoreApi } from 'zustand';
import type { CanvasInput, Pointer } from '@/app/_canvas/pointer-input';
import type { Shape } from '@/lib/core/drawing/shapes';
import { gap, type Point } from '@/lib/core/geometry/plane';
import type { Effect, Gesture, Hover } from './gesture';

/** The runner needs only this much of its editor. */
export interface ToolHost<Doc, State> {
  readonly store: StoreApi<State>;
  readonly document: Doc;
  readonly pixel: number;
  readonly clearedByPress: Partial<State>;
  set(state: Partial<State>): void;
  gestureAt(at: Pointer): Gesture<Doc, State> | null;
  hoverAt(at: Pointer): Hover | null;
  tap(at: Pointer): boolean;
  preview(document: Doc | null): void;
  apply(label: string, effect: Effect<Doc, State>): boolean;
}

interface PointerState {
  readonly at: Point | null;
  readonly guide: readonly Shape[];
  readonly cursor: string | undefined;
  /** The keyboard has reached the visible handle with this index. */
  readonly focus: number | null;
}

interface Running<Doc, State> {
  readonly gesture: Gesture<Doc, State>;
  readonly start: Pointer;
  readonly stateBefore: State;
  /** This is null for as long as the press may still be a click. */
  effect: Effect<Doc, State> | null;
}

const CLICK_SLOP_PX = 5;

/** One shared value keeps a gesture without a guide from causing redraws. */
const NO_GUIDE: readonly Shape[] = [];

/** Runs a gesture from press to release. It previews each effect, and then keeps the last as one undo step or drops it. */
export class ToolRunner<Doc, State> implements CanvasInput {
  /** The pointer has a store of its own, because it changes far more often than the editor's state. */
  readonly pointer = createStore<PointerState>(() => ({ at: null, guide: NO_GUIDE, cursor: undefined, focus: null }));
  private running: Running<Doc, State> | null = null;
  private latest: Pointer | null = null;

  constructor(private readonly host: ToolHost<Doc, State>) {
    // A resting mouse shows the new tool or brush size at once, without having to move.
    host.store.subscribe(() => {
      const { latest } = this;
      if (latest && !latest.touch && latest === this.pointer.getState().at) this.hover(latest);
    });
  }

  get isRunning(): boolean {
    return this.running !== null;
  }

  /** Returns the document as the running gesture would leave it. */
  get previewed(): Doc {
    return this.running?.effect?.document ?? this.host.document;
  }

  /** The keyboard names the gesture that it begins, and a pointer finds it where it presses. */
  press(start: Pointer, chosen?: Gesture<Doc, State>): boolean {
    const { host } = this;
    this.cancel();
    host.set(host.clearedByPress);
    if (!chosen) this.pointer.setState({ focus: null });
    const gesture = chosen ?? host.gestureAt(start);
    this.running = gesture && { gesture, start, stateBefore: host.store.getState(), effect: null };
    this.drag(start);
    return gesture !== null;
  }

  drag(at: Pointer): void {
    const { host, running } = this;
    if (!running) return;
    const { gesture, start, effect: last } = running;
    if (!last && gesture.click && gap(at, start) <= CLICK_SLOP_PX * host.pixel) return;
    const effect = gesture.drag(at, start);
    running.effect = effect;
    if (effect.document !== last?.document) host.preview(this.previewed);
    if (effect.state) host.set(effect.state);
    this.latest = at;
    this.pointer.setState({ at, guide: effect.guide ?? NO_GUIDE });
  }

  release(): void {
    const { running } = this;
    if (!running) return;
    const { gesture, effect } = running;
    const last = effect ? (gesture.finish?.(effect) ?? effect) : gesture.click?.();
    // The gesture has to be over before its own edit, which would otherwise cancel it.
    this.running = null;
    if (!this.host.apply(gesture.label ?? '', last ?? {})) this.host.store.setState(running.stateBefore);
    this.end();
  }

  cancel(): void {
    if (!this.running) return;
    this.host.store.setState(this.running.stateBefore);
    this.running = null;
    this.end();
  }

  tap(at: Pointer): boolean {
    return this.host.tap(at);
  }

  hover(at: Pointer | null): void {
    if (this.running) return;
    const { guide = NO_GUIDE, cursor } = (at && this.host.hoverAt(at)) ?? {};
    this.latest = at;
    this.pointer.setState({ at, guide, cursor });
  }

  private end(): void {
    this.host.preview(null);
    this.pointer.setState({ guide: NO_GUIDE, cursor: undefined });
  }
}
