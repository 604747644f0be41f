import type { Shape } from '@/lib/core/drawing/shapes';
import type { Box } from '@/lib/core/geometry/plane';
import { PAGE_ASSETS } from './assets';
import { paintShapes } from './paint-canvas';

/** Returns shapes that cover all of a box. */
type ShapesIn = (box: Box) => readonly Shape[];

/** A piece whose sides are this many world units can be painted without stalling a frame. */
export const PIECE_SIZE = 14;

/** Holds a part of the world, which is painted once at some resolution and then patched where it changes. */
export class Bitmap {
  private readonly context: CanvasRenderingContext2D;
  /** These pieces wait to be repainted. They are measured in pixels. */
  private readonly stale: Box[] = [];
  /** These pieces have been repainted since the bitmap was last drawn. */
  private fresh: Box[] = [];
  private readonly box: Box;

  /** `scale` is pixels per world unit. */
  constructor(
    box: Box,
    readonly scale: number,
    private readonly shapesIn: ShapesIn,
  ) {
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [
      Math.max(1, Math.round(box.width * scale)),
      Math.max(1, Math.round(box.height * scale)),
    ];
    this.context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.box = { ...box, width: canvas.width / scale, height: canvas.height / scale };
    this.invalidate(this.box);
  }

  get isComplete(): boolean {
    return this.stale.length === 0;
  }

  /** Marks a part for repainting, piece by piece. */
  invalidate(part: Box): void {
    const { x: left, y: top, width, height } = this.pixelsOf(part);
    const [right, bottom, side] = [left + width, top + height, Math.ceil(PIECE_SIZE * this.scale)];
    for (let y = top; y < bottom; y += side) {
      for (let x = left; x < right; x += side)
        this.stale.push({ x, y, width: Math.min(side, right - x), height: Math.min(side, bottom - y) });
    }
  }

  /** Repaints stale pieces, the newest first, until the deadline. */
  repaint(deadline: number): void {
    this.fresh = [];
    while (!this.isComplete && performance.now() < deadline) {
      const piece = this.stale.pop() as Box;
      this.fresh.push(piece);
      this.paint(this.context, piece);
    }
  }

  /** Paints a part of a target that shows this bitmap pixel for pixel. The bitmap stays as it is. */
  previewOnto(target: CanvasRenderingContext2D, part: Box): void {
    const piece = this.pixelsOf(part);
    if (piece.width > 0 && piece.height > 0) this.paint(target, piece);
  }

  /** Replaces what is under it. The target must be in world units. */
  drawOnto(target: CanvasRenderingContext2D): void {
    const { x, y, width, height } = this.box;
    target.clearRect(x, y, width, height);
    target.drawImage(this.context.canvas, x, y, width, height);
  }

  /** Copies just what was last repainted to a target that already shows this bitmap, pixel for pixel. */
  patchOnto(target: CanvasRenderingContext2D): void {
    target.save();
    target.resetTransform();
    for (const { x, y, width, height } of this.fresh) {
      target.clearRect(x, y, width, height);
      target.drawImage(this.context.canvas, x, y, width, height, x, y, width, height);
    }
    target.restore();
  }

  /** Frees the pixels now, as tablets limit the total size of all canvases. */
  dispose(): void {
    this.context.canvas.width = 0;
  }

  /** Returns the whole pixels under a part. The box is empty if the part lies outside. */
  private pixelsOf(part: Box): Box {
    const { box, scale, context } = this;
    const x = Math.max(0, Math.floor((part.x - box.x) * scale));
    const y = Math.max(0, Math.floor((part.y - box.y) * scale));
    const right = Math.min(context.canvas.width, Math.ceil((part.x + part.width - box.x) * scale));
    const bottom = Math.min(context.canvas.height, Math.ceil((part.y + part.height - box.y) * scale));
    return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
  }

  private paint(context: CanvasRenderingContext2D, { x, y, width, height }: Box): void {
    const { box, scale, shapesIn } = this;
    context.save();
    context.resetTransform();
    context.clearRect(x, y, width, height);
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.setTransform(scale, 0, 0, scale, -box.x * scale, -box.y * scale);
    paintShapes(
      context,
      shapesIn({ x: box.x + x / scale, y: box.y + y / scale, width: width / scale, height: height / scale }),
      PAGE_ASSETS,
    );
    context.restore();
  }
}
