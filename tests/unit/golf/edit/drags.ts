/** Drags of every handle, as changes of a shape. Each comes with the drag that takes it back. */
import { shifting, stretching, turning } from '../../../../lib/core/geometry/moves';
import { between, times } from '../../../../lib/core/geometry/plane';
import { inWholeHexes } from '../../../../lib/core/hex/positions';
import * as holes from '../../../../lib/golf/edit/reshape/hole-shape';
import { obstacleTo } from '../../../../lib/golf/edit/reshape/lift-hole';
import * as patches from '../../../../lib/golf/edit/reshape/lift-patch';
import { reshaped, settled } from '../../../../lib/golf/edit/reshape/reshaping';

const anyShift = (random) => inWholeHexes({ x: random.between(-6, 6), y: random.between(-6, 6) });

/** Makes a drag and its way back from a change that takes a sign. */
const bothWays = (change) => [(shape) => change(shape, 1), (shape) => change(shape, -1)];

function anyHoleDrag({ line }, random) {
  const [by, amount, degrees] = [anyShift(random), random.int(1, 3) / 2, random.int(-180, 180)];
  const [point, leg] = [random.int(0, line.length - 1), random.int(0, line.length - 2)];
  const bent = (shape) => holes.withBend(shape, leg, between(line[leg], line[leg + 1], 0.5));
  return random.pick([
    bothWays((shape, sign) => holes.withWaypointMoved(shape, point, times(by, sign))),
    bothWays((shape, sign) => holes.movedHole(shape, shifting(times(by, sign)))),
    bothWays((shape, sign) => holes.turnedHole(shape, sign * degrees)),
    bothWays((shape, sign) => holes.lengthenedHole(shape, sign * 2 * amount)),
    bothWays((shape, sign) => holes.widenedHole(shape, sign * amount)),
    bothWays((shape, sign) => holes.withGreenGrown(shape, { x: sign * amount, y: 0 })),
    bothWays(holes.mirroredHole),
    bothWays((shape, sign) => holes.withWaypointMoved(sign > 0 ? bent(shape) : shape, leg + 1, times(by, sign))),
  ]);
}

function anyPatchDrag({ loops }, random) {
  const [by, factor, degrees] = [anyShift(random), random.between(0.5, 2), random.int(-180, 180)];
  const about = (shape, moveAbout) => patches.movedPatch(shape, moveAbout(patches.middleOfPatch(shape)));
  const point = random.int(0, loops[0].length - 1);
  return random.pick([
    bothWays((shape, sign) => patches.movedPatch(shape, shifting(times(by, sign)))),
    bothWays((shape, sign) => about(shape, (middle) => turning(middle, sign * degrees))),
    bothWays((shape, sign) => about(shape, (middle) => stretching(middle, factor ** sign, 1))),
    bothWays((shape, sign) => patches.withEdgePulled(shape, 0, point, times(by, sign))),
    bothWays(patches.mirroredPatch),
  ]);
}

/** Makes one whole drag. One that meets an obstacle changes nothing, as in the editor. */
export function dragged(reshaping, change) {
  const shape = change(reshaping.shape);
  return shape.line && obstacleTo(reshaping, shape) ? reshaping : settled(reshaped(reshaping, shape));
}

export const anyDrag = ({ shape }, random) => (shape.line ? anyHoleDrag : anyPatchDrag)(shape, random);

export const afterDrags = (reshaping, random, count) =>
  reshaping && count > 0 ? afterDrags(dragged(reshaping, anyDrag(reshaping, random)[0]), random, count - 1) : reshaping;
