/** Plants woods along the holes, on the real map, so that the plan and all the sheets agree. Distances are in meters. */

import { seededRandom } from '../../../core/dice/random';
import { joined, piecesOf, widened, without, withoutSlivers } from '../../../core/geometry/clipping';
import { rightOf, toward } from '../../../core/geometry/headings';
import { lengthOfLine, pointAlong, straightened } from '../../../core/geometry/lines';
import { cornersOf, plus, times } from '../../../core/geometry/plane';
import type { Loop } from '../../../core/geometry/region';
import { clamp, evenSteps } from '../../../core/numbers';
import { centerOfFeature, type Feature, isArea, madeArea, outlinesOf } from '../features';
import { isMown } from '../kinds';
import type { MapArea } from '../map-area';
import type { RealHole } from '../real-hole';
import { bandAlong, ringAround } from './grass';
import type { TreeLining } from './tree-linings';

/** Trees keep this far from a line of play, and from all that is mown, raked or built. */
const CLEAR = { line: 22, grass: 9 };
const NARROWEST_WOOD = 7;

/** In parkland, copses stand in a loose row on each side of a hole. */
const COPSE = { pitch: 24, aside: [34, 48], radius: [9, 17], share: 0.6, most: 40 };

function copsesAlong({ line }: RealHole): Loop[] {
  const length = lengthOfLine(line);
  // The seed is the hole's own, so that a correction to one hole leaves the trees of the others alone.
  const random = seededRandom('copses', Math.round(line[0].x), Math.round(line[0].y));
  const within = ([least, most]: number[]): number => random.between(least, most);
  return evenSteps(0, length, clamp(Math.round(length / COPSE.pitch), 1, COPSE.most)).flatMap((along) => {
    const right = rightOf(toward(pointAlong(line, along - 1), pointAlong(line, along + 1)));
    return [-1, 1]
      .filter(() => random.chance(COPSE.share))
      .map((side) =>
        ringAround(plus(pointAlong(line, along), times(right, side * within(COPSE.aside))), within(COPSE.radius)),
      );
  });
}

function openGround(features: readonly Feature[], holes: readonly RealHole[]): Loop[] {
  const kept = features
    .filter(({ kind }) => isMown(kind) || ['sand', 'water', 'clubhouse'].includes(kind))
    .flatMap((feature) =>
      isArea(feature) ? outlinesOf(feature) : feature.kind === 'water' ? [] : [ringAround(centerOfFeature(feature), 4)],
    );
  const rough = joined(kept.map((loop) => straightened(loop, 1)));
  return joined(
    widened(rough, CLEAR.grass),
    holes.flatMap(({ line }) => bandAlong(line, 2 * CLEAR.line)),
  );
}

export function plantedWoods({ features, box }: MapArea, holes: readonly RealHole[], lining: TreeLining): Feature[] {
  if (lining === 'none') return [];
  const wooded = lining === 'forest' ? [cornersOf(box)] : holes.flatMap(copsesAlong);
  const woods = withoutSlivers(without(wooded, openGround(features, holes)), NARROWEST_WOOD);
  return piecesOf(woods).map((loops) => madeArea('trees', loops));
}
