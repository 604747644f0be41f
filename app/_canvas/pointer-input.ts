import { absorbSecondTap } from '@/app/_ui/double-tap';
import { finishTyping } from '@/app/_ui/focus';
import { between, gap, minus, type Point } from '@/lib/core/geometry/plane';
import type { Camera } from './camera';

/** A pointer's position is in world units. */
export interface Pointer extends Point {
  readonly shift: boolean;
  readonly alt: boolean;
  readonly touch: boolean;
  /** The arrow keys move this pointer, in steps that any snapping would take back. */
  readonly byKeys?: boolean;
}

/** A screen receives the pointer through this. Mouse, pen and one finger all arrive here alike. */
export interface CanvasInput {
  /** Returns whether it takes the gesture. If not, a drag pans and a click is a `tap`. */
  press?(at: Pointer): boolean;
  drag?(at: Pointer): void;
  release?(): void;
  cancel?(): void;
  /** Returns whether it answered a question, in which case a quick second tap is ignored. */
  tap?(at: Pointer): boolean;
  hover?(at: Pointer | null): void;
}

const TAP_SLOP_PX = 6;
const LINE_PX = 32;
const LARGEST_WHEEL_STEP_PX = 40;
const ZOOM_PER_PX = 0.007;

/** Sorts raw pointer events into a screen's gestures, panning and pinching. */
export class PointerInput {
  /** While this is true, as when the space bar is held, every drag pans. */
  forcePan = false;
  private mode: 'idle' | 'gesture' | 'canceled' | 'maybe-tap' | 'view' = 'idle';
  private readonly down = new Map<number, Point>();
  private origin: Point = { x: 0, y: 0 };
  private leadType = '';

  constructor(
    private readonly element: HTMLElement,
    private readonly camera: Camera,
    private readonly input: () => CanvasInput,
  ) {}

  listen(signal: AbortSignal): void {
    const { element } = this;
    element.addEventListener('pointerdown', (event) => this.onDown(event), { signal });
    element.addEventListener('pointermove', (event) => this.onMove(event), { signal });
    element.addEventListener('pointerup', (event) => this.onEnd(event, true), { signal });
    element.addEventListener('pointercancel', (event) => this.onEnd(event, false), { signal });
    element.addEventListener('pointerleave', (event) => event.pointerType !== 'touch' && this.input().hover?.(null), {
      signal,
    });
    element.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: false });
    element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    window.addEventListener('keydown', (event) => this.onKey(event), { signal, capture: true });
  }

  private pixelOf(event: MouseEvent): Point {
    return minus({ x: event.clientX, y: event.clientY }, this.element.getBoundingClientRect());
  }

  private pointerOf(event: PointerEvent): Pointer {
    return {
      ...this.camera.toWorld(this.pixelOf(event)),
      shift: event.shiftKey,
      alt: event.altKey,
      touch: event.pointerType === 'touch',
    };
  }

  private onDown(event: PointerEvent): void {
    const isSecondFinger = this.down.size === 1 && this.leadType === 'touch' && event.pointerType === 'touch';
    // Anything else that joins in is a palm resting beside a pen, or a third finger.
    if (this.down.size > 0 && !isSecondFinger) return;
    finishTyping();
    if (event.pointerType !== 'mouse') {
      // A tap would take the focus only after its gesture, and so from a field that the gesture has opened.
      event.preventDefault();
      this.element.focus({ preventScroll: true });
    }
    this.element.setPointerCapture(event.pointerId);
    this.origin = this.pixelOf(event);
    this.down.set(event.pointerId, this.origin);
    this.leadType = event.pointerType;
    if (isSecondFinger && this.mode === 'gesture') this.input().cancel?.();
    if (isSecondFinger || event.button !== 0 || this.forcePan) this.mode = 'view';
    else this.mode = this.input().press?.(this.pointerOf(event)) ? 'gesture' : 'maybe-tap';
  }

  private onMove(event: PointerEvent): void {
    const before = this.down.get(event.pointerId);
    if (this.mode === 'idle') this.input().hover?.(this.pointerOf(event));
    if (!before || this.mode === 'canceled') return;
    const now = this.pixelOf(event);
    if (this.mode === 'maybe-tap' && gap(now, this.origin) < TAP_SLOP_PX) return;
    this.down.set(event.pointerId, now);
    if (this.mode === 'gesture') {
      const samples = event.getCoalescedEvents?.() ?? [];
      for (const sample of samples.length > 0 ? samples : [event]) this.input().drag?.(this.pointerOf(sample));
      return;
    }
    this.mode = 'view';
    const other = [...this.down].find(([id]) => id !== event.pointerId)?.[1];
    const [from, to] = other ? [between(before, other, 0.5), between(now, other, 0.5)] : [before, now];
    this.camera.panBy(minus(to, from));
    if (other) this.camera.zoomBy((gap(now, other) || 1) / (gap(before, other) || 1), to);
  }

  private onEnd(event: PointerEvent, completed: boolean): void {
    if (!this.down.delete(event.pointerId)) return;
    if (this.mode === 'gesture') this.input()[completed ? 'release' : 'cancel']?.();
    if (this.mode === 'maybe-tap' && completed && this.input().tap?.(this.pointerOf(event)))
      absorbSecondTap(event, this.element, event.pointerType !== 'mouse');
    if (this.down.size === 0) this.mode = 'idle';
  }

  /** An Escape that cancels a gesture does nothing else. */
  private onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || this.mode !== 'gesture') return;
    event.preventDefault();
    this.mode = 'canceled';
    this.input().cancel?.();
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PX;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    // A trackpad's pinch arrives as a wheel with Ctrl.
    if (event.ctrlKey || event.metaKey) {
      this.camera.zoomBy(
        Math.exp(-Math.sign(y) * Math.min(Math.abs(y), LARGEST_WHEEL_STEP_PX) * ZOOM_PER_PX),
        this.pixelOf(event),
      );
    } else {
      this.camera.panBy(event.shiftKey && x === 0 ? { x: -y, y: 0 } : { x: -x, y: -y });
    }
  }
}
