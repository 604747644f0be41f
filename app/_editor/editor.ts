import { createStore, type StoreApi } from 'zustand';
import type { Camera } from '@/app/_canvas/camera';
import type { Pointer } from '@/app/_canvas/pointer-input';
import type { Undoable } from '@/app/_store/undoable';
import { notify } from '@/app/_ui/notices';
import { type Point, plus, times } from '@/lib/core/geometry/plane';
import { withFields } from '@/lib/core/lists';
import { type Effect, type Gesture, type Hover, noEffect } from './gesture';
import { drawNameOf, type Handle, handleUnder } from './handles';
import type { Tool } from './tool';
import { type ToolHost, ToolRunner } from './tool-runner';

const KEY_STEP_PX = 8;

/**
 * Joins a document, its camera and its tools, outside React. `Doc` is what the tools change, and `Context` is what
 * they see. `State` is all that is no part of the undo history, such as the tool in hand and the selection.
 */
export abstract class Editor<Doc, State extends object, Context> implements ToolHost<Doc, State> {
  readonly store: StoreApi<State>;
  readonly runner: ToolRunner<Doc, State>;
  /** Any press on the canvas sets these fields of the state. */
  abstract readonly clearedByPress: Partial<State>;

  constructor(
    readonly edits: Undoable<unknown>,
    readonly camera: Camera,
    state: State,
  ) {
    this.store = createStore<State>(() => state);
    this.runner = new ToolRunner(this);
    // A gesture builds on the document that it began with, so it would overwrite a change by a key or another tab.
    edits.onChange(() => this.runner.cancel());
  }

  abstract get document(): Doc;

  abstract get tool(): Tool<Doc, State, Context>;

  abstract contextOf(document: Doc): Context;

  /** Shows a document without recording it. Passing null drops the preview. */
  abstract preview(document: Doc | null): void;

  /** Makes one undo step. Returns false, and tells the user why, if the document is refused. */
  protected abstract record(label: string, document: Doc, mergeKey?: string): boolean;

  get state(): State {
    return this.store.getState();
  }

  get context(): Context {
    return this.contextOf(this.document);
  }

  /** Returns the handles as the running gesture would leave them. */
  get handles(): readonly Handle<Doc, State>[] {
    return this.tool.handles?.(this.contextOf(this.runner.previewed)) ?? [];
  }

  /** Returns the length of a pixel in world units. */
  get pixel(): number {
    return 1 / this.camera.store.getState().scale;
  }

  set(state: Partial<State>): void {
    this.store.setState((now) => withFields(now, state), true);
  }

  /** Carries out the effect of a gesture or a command. Returns false, and changes nothing, if its document is refused. */
  apply(label: string, { document, state, remark }: Effect<Doc, State>, mergeKey?: string): boolean {
    if (document !== undefined && !this.record(label, document, mergeKey)) return false;
    if (state) this.set(state);
    if (remark) notify(remark);
    return true;
  }

  gestureAt(at: Pointer): Gesture<Doc, State> | null {
    return this.handleAt(at) ?? this.tool.begin?.(this.context, at) ?? null;
  }

  hoverAt(at: Pointer): Hover | null {
    return this.hoverOnHandle(at) ?? this.gestureAt(at);
  }

  /** Returns where an arrow key takes a handle. */
  stepFrom(at: Point, arrow: Point): Point {
    return plus(at, times(arrow, KEY_STEP_PX * this.pixel));
  }

  /** Takes a click where no gesture begins. Returns whether it answered a question that the editor had asked. */
  tap(_at: Pointer): boolean {
    return false;
  }

  protected hoverOnHandle(at: Pointer): Hover | null {
    const handle = this.handleAt(at);
    return handle && { cursor: handle.cursor, guide: drawNameOf(handle, this.pixel) };
  }

  protected handleAt(at: Pointer): Handle<Doc, State> | null {
    const handle = handleUnder(this.handles, at, this.pixel);
    // A click must not nudge a handle.
    return handle && { click: noEffect, ...handle };
  }
}
