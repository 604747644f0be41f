import { ChevronsUp } from 'lucide-react';
import { gap, type Point } from '@/lib/core/geometry/plane';
import { directionToward, hexUnder } from '@/lib/core/hex/positions';
import { paintHill } from '@/lib/golf/edit/paint';
import { brushOutline, stroke, underBrush } from './stroke';
import type { GolfTool } from './tool';

/** The direction is taken over this far, so that a shaky hand doesn't scatter the arrows. */
const STEADY_DISTANCE = 0.8;

export const hill: GolfTool = {
  id: 'hill',
  label: 'Hill',
  key: 'u',
  icon: ChevronsUp,
  hint: 'Drag downhill, the way the ball should roll.',
  options: ['size', 'facing', 'removing'],
  begin(context, start) {
    if (context.state.removing) return stroke(context, start, (sheet, hexes) => paintHill(sheet, hexes, null));
    let { facing } = context.state;
    let anchor: Point = start;
    // Hexes painted since the direction was last taken get it too, once it is known.
    let unsure = underBrush(context, hexUnder(start));
    const paint = stroke(context, start, (sheet, hexes) => {
      unsure = [...unsure, ...hexes];
      return paintHill(sheet, unsure, facing);
    });
    return {
      drag(at) {
        const isSteady = gap(anchor, at) >= STEADY_DISTANCE;
        if (isSteady) [facing, anchor] = [directionToward(anchor, at), at];
        const effect = paint.drag(at, start);
        if (isSteady) unsure = [];
        return { ...effect, state: { facing } };
      },
    };
  },
  hover: brushOutline,
};
