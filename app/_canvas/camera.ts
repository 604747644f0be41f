import { createStore } from 'zustand';
import { type Box, inBox, inset, middleOf, type Point, type Size, scaleToFit } from '@/lib/core/geometry/plane';
import { clamp } from '@/lib/core/numbers';

/** A point of the world appears on screen at `point * scale + (x, y)`. */
export interface CameraState extends Point, Size {
  readonly scale: number;
}

const FIT_MARGIN_PX = 14;

export const visibleBox = ({ x, y, scale, width, height }: CameraState): Box => ({
  x: -x / scale,
  y: -y / scale,
  width: width / scale,
  height: height / scale,
});

/** Holds the pan and zoom. They are no part of the design, so they never land in the undo history. */
export class Camera {
  readonly store = createStore<CameraState>(() => ({ x: 0, y: 0, scale: 1, width: 0, height: 0 }));
  /** The box that was last fitted stays fitted through resizes until the user moves the view. */
  private framed: Box | null = null;

  /** The bounds are in pixels per world unit. */
  constructor(
    private readonly leastScale: number,
    private readonly mostScale: number,
  ) {}

  /** Returns the pixels that a fitted box may fill. */
  get room(): Size {
    return inset({ ...this.store.getState(), x: 0, y: 0 }, FIT_MARGIN_PX);
  }

  resize(size: Size): void {
    this.store.setState(size);
    if (this.framed) this.fit(this.framed);
  }

  fit(box: Box): void {
    this.framed = box;
    this.centerOn(middleOf(box), clamp(scaleToFit(box, this.room), this.leastScale, this.mostScale / 2));
  }

  /** Pans only if the point is out of sight. */
  reveal(point: Point): void {
    const state = this.store.getState();
    if (inBox(inset(visibleBox(state), FIT_MARGIN_PX / state.scale), point)) return;
    this.framed = null;
    this.centerOn(point, state.scale);
  }

  panBy(pixels: Point): void {
    this.framed = null;
    this.store.setState(({ x, y }) => ({ x: x + pixels.x, y: y + pixels.y }));
  }

  /** The world stays put under `anchor`, which is in pixels and defaults to the middle. */
  zoomBy(factor: number, anchor?: Point): void {
    const { x, y, scale, width, height } = this.store.getState();
    const at = anchor ?? { x: width / 2, y: height / 2 };
    const ratio = clamp(scale * factor, this.leastScale, this.mostScale) / scale;
    this.framed = null;
    this.store.setState({ scale: scale * ratio, x: at.x - (at.x - x) * ratio, y: at.y - (at.y - y) * ratio });
  }

  toWorld(pixel: Point): Point {
    const { x, y, scale } = this.store.getState();
    return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale };
  }

  private centerOn(point: Point, scale: number): void {
    this.store.setState(({ width, height }) => ({
      scale,
      x: width / 2 - point.x * scale,
      y: height / 2 - point.y * scale,
    }));
  }
}
