import type { Pointer, StageInput } from '@/app/_stage/pointer-input';
import { LIMITS } from '@/lib/core/file/limits';
import { gap } from '@/lib/core/geometry/plane';
import { clamp } from '@/lib/core/numbers';
import type { Desk, DeskState, Effect } from './desk';
import { contextOf, toolOf } from './tools';
import type { Grip } from './tools/tool';

const CLICK_PX = 5;

interface Running {
  readonly grip: Grip;
  readonly start: Pointer;
  readonly before: DeskState;
  /** Null until the pointer has moved. */
  effect: Effect | null;
}

const withinLimits = (at: Pointer): Pointer => ({
  ...at,
  x: clamp(at.x, -LIMITS.radiusMm, LIMITS.radiusMm),
  y: clamp(at.y, -LIMITS.radiusMm, LIMITS.radiusMm),
});

/** Shows a gesture as a draft, and then keeps it as one undo step or drops it. */
export class ToolRunner implements StageInput {
  private running: Running | null = null;

  constructor(private readonly desk: Desk) {}

  press(at: Pointer): boolean {
    this.desk.set({ typed: null, finding: null });
    const [start, before] = [withinLimits(at), this.desk.state];
    const grip = this.gripAt(start);
    this.running = grip && { grip, start, before, effect: null };
    return grip !== null;
  }

  drag(at: Pointer): void {
    const { running, desk } = this;
    if (!running || (!running.effect && gap(at, running.start) <= CLICK_PX * contextOf(desk).pixel)) return;
    running.effect = running.grip.drag?.(withinLimits(at)) ?? {};
    desk.workspace.preview(running.effect.board ?? null);
    desk.set({ guide: [], ...running.effect.state });
  }

  release(): void {
    if (!this.running) return;
    const { grip, effect } = this.running;
    const last = (effect ? (grip.finish?.() ?? effect) : grip.tap?.()) ?? {};
    if (!this.desk.apply(grip.label, last)) this.cancel();
    this.running = null;
    this.desk.set({ guide: [], cursor: undefined });
  }

  cancel(): void {
    if (this.running) this.desk.set(this.running.before);
    this.running = null;
    this.desk.workspace.preview(null);
  }

  /** On the bare table. */
  tap(): boolean {
    this.desk.set({ chosen: [] });
    return false;
  }

  hover(at: Pointer | null): void {
    const { guide = [], cursor } = (at && this.gripAt(withinLimits(at))) ?? {};
    const { state } = this.desk;
    if (cursor !== state.cursor || guide.length + state.guide.length > 0) this.desk.set({ guide, cursor });
  }

  private gripAt(at: Pointer): Grip | null {
    return toolOf(this.desk.state.tool).grip(contextOf(this.desk), at);
  }
}
