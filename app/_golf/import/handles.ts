import type { Pointer } from '@/app/_canvas/pointer-input';
import type { Gesture } from '@/app/_editor/gesture';
import { type Handle, reachOf } from '@/app/_editor/handles';
import { LINE_REACH, lineHandles } from '@/app/_editor/line-handles';
import type { Point } from '@/lib/core/geometry/plane';
import { updateAt } from '@/lib/core/lists';
import { bendLine, moveCup, moveTee, type Pointing, withoutBend } from '@/lib/golf/import/corrections';
import type { RealHole } from '@/lib/golf/import/real-hole';
import type { Holes, ReviewContext, ReviewState } from './state';

export const aimAt = (at: Point & Pick<Pointer, 'touch' | 'byKeys'>, pixel: number): Pointing => ({
  x: at.x,
  y: at.y,
  reach: at.byKeys ? 0 : reachOf(at, pixel, LINE_REACH),
});

/** The selected hole has all the handles of a line. A mouse can also take any other hole by its ends. */
export function holeHandles({ area, holes, state, pixel }: ReviewContext): Handle<Holes, ReviewState>[] {
  if (state.task) return [];
  return holes.flatMap((hole, index) => {
    const moving = (moveTo: (pointing: Pointing) => RealHole): Gesture<Holes, ReviewState> => ({
      drag: (to) => ({ document: updateAt(holes, index, () => moveTo(aimAt(to, pixel))), state: { selection: index } }),
      click: () => ({ state: { selection: index } }),
    });
    const handles = lineHandles(hole.line, pixel, {
      tee: moving((pointing) => moveTee(area, hole, pointing)),
      green: moving((pointing) => moveCup(area, hole, pointing)),
      bend: (bend) => moving((pointing) => bendLine(area, hole, [bend - 1, bend + 1], pointing)),
      withoutBend: (bend) => ({ document: updateAt(holes, index, () => withoutBend(hole, bend)) }),
      newBend: (leg) => moving((pointing) => bendLine(area, hole, [leg, leg + 1], pointing)),
    });
    if (index === state.selection) return handles;
    // A finger has to be able to pan a map that is crowded with holes.
    const accepts = ({ touch }: Pointer): boolean => !touch;
    return [handles[0], handles[handles.length - 1]].map((end) => ({ ...end, look: undefined, accepts }));
  });
}
