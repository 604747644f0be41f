import { between, gap, type Point } from '@/lib/core/geometry/plane';
import type { Effect, Gesture } from './gesture';
import type { Handle, Reach } from './handles';

/** A hole's line runs from its tee through its bends to its green. These gestures say what a drag does to it. */
export interface LineGestures<Doc, State> {
  readonly tee: Gesture<Doc, State>;
  readonly green: Gesture<Doc, State>;
  /** `index` counts among all points of the line. */
  readonly bend: (index: number) => Gesture<Doc, State>;
  readonly withoutBend: (index: number) => Effect<Doc, State>;
  readonly newBend: (leg: number, at: Point) => Gesture<Doc, State>;
}

export const LINE_REACH: Reach = { mouse: 12, touch: 20 };

/** A shorter leg has no room for a handle in its middle. */
const SHORTEST_LEG_PX = 56;

/** Returns handles for the tee, each bend, the middle of each long leg and the green, in their order along the line. */
export function lineHandles<Doc, State>(
  line: readonly Point[],
  pixel: number,
  { tee, green, bend, withoutBend, newBend }: LineGestures<Doc, State>,
): Handle<Doc, State>[] {
  const shared = { reach: LINE_REACH, cursor: 'move' };
  return line.flatMap((at, index): Handle<Doc, State>[] => {
    const next = line[index + 1];
    if (!next) return [{ ...green, ...shared, at, look: 'ring', label: 'Move the green' }];
    const middle = between(at, next, 0.5);
    return [
      index === 0
        ? { ...tee, ...shared, at, look: 'ring', label: 'Move the tee' }
        : { ...bend(index), ...shared, at, look: 'round', label: 'Move a bend', remove: () => withoutBend(index) },
      ...(gap(at, next) > SHORTEST_LEG_PX * pixel
        ? [{ ...newBend(index, middle), ...shared, at: middle, look: 'dot', label: 'Add a bend' } as const]
        : []),
    ];
  });
}
