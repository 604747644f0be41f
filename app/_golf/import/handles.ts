import type { Pointer } from '@/app/_canvas/pointer-input';
import { type Handle, type Reach, reachOf } from '@/app/_editor/handles';
import { between, gap, type Point } from '@/lib/core/geometry/plane';
import { updateAt } from '@/lib/core/lists';
import { bendLine, moveCup, moveTee, type Pointing } from '@/lib/golf/import/corrections';
import { cupOf, type RealHole, realTeeOf } from '@/lib/golf/import/real-hole';
import type { Holes, ReviewContext, ReviewState } from './state';

type HoleHandle = Handle<Holes, ReviewState>;

const REACH: Reach = { mouse: 12, touch: 20 };

/** A shorter leg has no room for a handle in its middle. */
const SHORTEST_LEG_PX = 56;

export const aimAt = (at: Point & Pick<Pointer, 'touch'>, pixel: number): Pointing => ({
  x: at.x,
  y: at.y,
  reach: reachOf(at, pixel, REACH),
});

/** Every hole has handles at its ends. The selected hole has one at each bend too, and in the middle of each long leg. */
export function holeHandles({ area, holes, state, pixel }: ReviewContext): HoleHandle[] {
  if (state.task) return [];
  return holes.flatMap((hole, index) => {
    const isSelected = index === state.selection;
    const handle = (name: string, at: Point, moveTo: (pointing: Pointing) => RealHole): HoleHandle => ({
      at,
      reach: REACH,
      label: `move a ${name}`,
      cursor: 'move',
      // A finger has to be able to pan a map that is crowded with holes.
      accepts: ({ touch }) => isSelected || !touch,
      drag: (to) => ({ document: updateAt(holes, index, () => moveTo(aimAt(to, pixel))), state: { selection: index } }),
      click: () => ({ state: { selection: index } }),
    });
    const bend = (at: Point, from: number, to: number): HoleHandle => ({
      ...handle('bend', at, (pointing) => bendLine(area, hole, [from, to], pointing)),
      look: 'round',
    });
    const line = isSelected ? hole.line : [];
    return [
      handle('tee', realTeeOf(hole), (pointing) => moveTee(area, hole, pointing)),
      handle('green', cupOf(hole), (pointing) => moveCup(area, hole, pointing)),
      ...line.slice(1, -1).map((at, leg) => bend(at, leg, leg + 2)),
      ...line
        .slice(1)
        .flatMap((end, leg) =>
          gap(line[leg], end) > SHORTEST_LEG_PX * pixel ? bend(between(line[leg], end, 0.5), leg, leg + 1) : [],
        ),
    ];
  });
}
