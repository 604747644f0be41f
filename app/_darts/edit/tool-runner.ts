import type { Pointer, StageInput } from '@/app/_stage/pointer-input';
import { LIMITS } from '@/lib/core/file/limits';
import { gap } from '@/lib/core/geometry/plane';
import { clamp } from '@/lib/core/numbers';
import type { DartsEditor, DartsState, Effect } from './editor';
import { contextOf, toolOf } from './tools';
import type { Grip } from './tools/tool';

const CLICK_PX = 5;

interface Running {
  readonly grip: Grip;
  readonly start: Pointer;
  readonly before: DartsState;
  /** Null until the pointer has moved. */
  effect: Effect | null;
}

const withinLimits = (at: Pointer): Pointer => ({
  ...at,
  x: clamp(at.x, -LIMITS.radiusMm, LIMITS.radiusMm),
  y: clamp(at.y, -LIMITS.radiusMm, LIMITS.radiusMm),
});

/** Shows a gesture as a preview, and then keeps it as one undo step or drops it. */
export class ToolRunner implements StageInput {
  private running: Running | null = null;

  constructor(private readonly editor: DartsEditor) {}

  press(at: Pointer): boolean {
    this.editor.set({ typed: null, finding: null });
    const [start, before] = [withinLimits(at), this.editor.state];
    const grip = this.gripAt(start);
    this.running = grip && { grip, start, before, effect: null };
    return grip !== null;
  }

  drag(at: Pointer): void {
    const { running, editor } = this;
    if (!running || (!running.effect && gap(at, running.start) <= CLICK_PX * contextOf(editor).pixel)) return;
    running.effect = running.grip.drag?.(withinLimits(at)) ?? {};
    editor.workspace.preview(running.effect.board ?? null);
    editor.set({ guide: [], ...running.effect.state });
  }

  release(): void {
    if (!this.running) return;
    const { grip, effect } = this.running;
    const last = (effect ? (grip.finish?.() ?? effect) : grip.tap?.()) ?? {};
    if (!this.editor.apply(grip.label, last)) this.cancel();
    this.running = null;
    this.editor.set({ guide: [], cursor: undefined });
  }

  cancel(): void {
    if (this.running) this.editor.set(this.running.before);
    this.running = null;
    this.editor.workspace.preview(null);
  }

  /** On the bare table. */
  tap(): boolean {
    this.editor.set({ selection: [] });
    return false;
  }

  hover(at: Pointer | null): void {
    const { guide = [], cursor } = (at && this.gripAt(withinLimits(at))) ?? {};
    const { state } = this.editor;
    if (cursor !== state.cursor || guide.length + state.guide.length > 0) this.editor.set({ guide, cursor });
  }

  private gripAt(at: Pointer): Grip | null {
    return toolOf(this.editor.state.tool).grip(contextOf(this.editor), at);
  }
}
