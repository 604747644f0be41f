import type { Camera } from '@/app/_stage/camera';
import type { Pointer, StageInput } from '@/app/_stage/pointer-input';
import type { Workspace } from '@/app/_store/workspace';
import { bearing, gap, minus, plus } from '@/lib/core/geometry/plane';
import { type Area, areaAt, type Board, CENTER } from '@/lib/darts/board/board';
import { setRadius, turnRing } from '@/lib/darts/edit/rings';
import type { Landing } from '@/lib/darts/rules/scoring';

const GRIP_PX = { mouse: 7, touch: 16 };
const CLICK_PX = 5;

export type Grip =
  | { readonly kind: 'die' }
  | { readonly kind: 'radius'; readonly ring: number }
  | { readonly kind: 'area'; readonly area: Area };

export interface BoardHandles {
  die(): Landing;
  moveDie(landing: Landing): void;
  pick(area: Area | null): void;
  point(grip: Grip | null): void;
}

/** Dragging moves the die, a ring's line, or a ring around. A click picks an area. */
export class BoardGestures implements StageInput {
  private running: { readonly grip: Grip; readonly start: Pointer; readonly die: Landing; hasMoved: boolean } | null =
    null;

  constructor(
    private readonly workspace: Workspace<Board>,
    private readonly camera: Camera,
    private readonly handles: BoardHandles,
  ) {}

  press(at: Pointer): boolean {
    const grip = this.gripAt(at);
    this.handles.pick(null);
    this.running = grip && { grip, start: at, die: this.handles.die(), hasMoved: false };
    return grip !== null;
  }

  drag(at: Pointer): void {
    const { running, workspace } = this;
    if (!running) return;
    const { grip, start, die } = running;
    running.hasMoved ||= gap(at, start) * this.camera.store.getState().scale > CLICK_PX;
    if (!running.hasMoved) return;
    const board = workspace.design;
    if (grip.kind === 'die') this.handles.moveDie({ ...die, ...plus(die, minus(at, start)) });
    else if (grip.kind === 'radius') workspace.preview(setRadius(board, grip.ring, Math.round(gap(at, CENTER))));
    else if (board.rings[grip.area.ring].scores.length > 1) {
      workspace.preview(
        turnRing(board, grip.area.ring, Math.round(board.rings[grip.area.ring].turnDeg + bearing(at) - bearing(start))),
      );
    }
  }

  release(): void {
    if (!this.running) return;
    const { grip, start, hasMoved } = this.running;
    this.running = null;
    if (hasMoved) this.workspace.commit(grip.kind === 'radius' ? 'Resize a ring' : 'Turn a ring');
    else if (grip.kind !== 'die') this.handles.pick(areaAt(this.workspace.design, start));
  }

  cancel(): void {
    if (this.running) this.handles.moveDie(this.running.die);
    this.running = null;
    this.workspace.preview(null);
  }

  hover(at: Pointer | null): void {
    this.handles.point(at && this.gripAt(at));
  }

  private gripAt(at: Pointer): Grip | null {
    const board = this.workspace.design;
    if (gap(at, this.handles.die()) <= board.dieMm * 0.65) return { kind: 'die' };
    const slack = GRIP_PX[at.touch ? 'touch' : 'mouse'] / this.camera.store.getState().scale;
    const misses = board.rings.map(({ outerMm }) => Math.abs(gap(at, CENTER) - outerMm));
    if (Math.min(...misses) <= slack) return { kind: 'radius', ring: misses.indexOf(Math.min(...misses)) };
    const area = areaAt(board, at);
    return area && { kind: 'area', area };
  }
}
