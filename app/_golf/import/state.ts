import type { ToolContext } from '@/app/_editor/tool';
import type { Point } from '@/lib/core/geometry/plane';
import type { MapArea } from '@/lib/golf/import/map-area';
import type { RealHole } from '@/lib/golf/import/real-hole';

export type Holes = readonly RealHole[];

/** A task is a question that the next tap answers. */
export type Task =
  | { readonly kind: 'tee' | 'green' | 'new tee' }
  | { readonly kind: 'new green'; readonly tee: Point }
  | { readonly kind: 'order'; readonly done: number };

export interface ReviewState {
  /** This is the index of the selected hole. */
  readonly selection: number;
  readonly task: Task | null;
  /** The keyboard points here. */
  readonly crosshair: Point | null;
}

export interface ReviewContext extends ToolContext<ReviewState> {
  readonly area: MapArea;
  readonly holes: Holes;
}
