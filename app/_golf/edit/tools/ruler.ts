import { Ruler } from 'lucide-react';
import { haloed, tag } from '@/app/_canvas/marks';
import { polygon, polyline } from '@/lib/core/drawing/paths';
import type { Shape } from '@/lib/core/drawing/shapes';
import { DIRECTIONS, distance, type Hex, step } from '@/lib/core/hex/hex';
import { centerOf, hexUnder } from '@/lib/core/hex/positions';
import { count } from '@/lib/core/words';
import { lieFor } from '@/lib/golf/course/field';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { rangeOfClub, rulesFrom } from '@/lib/golf/rules/lies';
import type { GolfContext, GolfTool } from './tool';

const RING_COLOR = '#7a3fb0';

/** Shows how far each club carries from a hex, given its lie for the current hole. */
function reachRings({ course, sheet, state }: GolfContext, from: Hex): Shape[] {
  const lie = lieFor(sheet, state.owner, state.difficulty, from);
  if (lie === null || lie === 'water') return [];
  const rules = rulesOf(course);
  return rulesFrom(rules, lie).clubs.flatMap((club) => {
    const { least, most } = rangeOfClub(rules, club, lie);
    const corners = DIRECTIONS.map((way) => centerOf(step(from, way, most)));
    return [
      ...haloed(polygon(corners), RING_COLOR, 0.06, [0.3, 0.25]),
      ...[corners[0], corners[3]].flatMap((at) => tag(`${club} ${least}–${most}`, at)),
    ];
  });
}

export const ruler: GolfTool = {
  id: 'ruler',
  label: 'Ruler',
  key: 'm',
  icon: Ruler,
  hint: 'Point to see each club’s reach. Drag to measure.',
  options: [],
  begin: (context, start) => ({
    drag(at) {
      const [from, to] = [hexUnder(start), hexUnder(at)];
      const [length, end] = [count(distance(from, to), 'hex', 'hexes'), centerOf(to)];
      return {
        guide: [
          ...reachRings(context, from),
          ...haloed(polyline([centerOf(from), end])),
          ...tag(length, { x: end.x, y: end.y - 1.1 }, 0.7),
        ],
        remark: from === to ? undefined : `That is ${length}.`,
      };
    },
  }),
  hover: (context, at) => reachRings(context, hexUnder(at)),
};
