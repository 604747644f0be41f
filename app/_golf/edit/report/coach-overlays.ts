/** Draws the coach's findings on the map. */
import { haloed, tag } from '@/app/_canvas/marks';
import { HEAT_COLORS, type Overlay } from '@/lib/core/drawing/charts';
import { INK, WHITE } from '@/lib/core/drawing/palette';
import { arrow, circle, polyline } from '@/lib/core/drawing/paths';
import { centered, painted, type Shape } from '@/lib/core/drawing/shapes';
import { toward } from '@/lib/core/geometry/headings';
import { plus, polar, times } from '@/lib/core/geometry/plane';
import { centerOf, middleHexOf } from '@/lib/core/hex/positions';
import { listOr } from '@/lib/core/words';
import type { Bite } from '@/lib/golf/coach/bite';
import { goalOf, type Way } from '@/lib/golf/coach/choice';
import type { Coaching } from '@/lib/golf/coach/coaching';
import { areTwoWays, windNamesFavoring, windsFavoring } from '@/lib/golf/coach/two-ways';
import { signed } from '@/lib/golf/coach/verdict';
import { outlineOfHexes } from '@/lib/golf/drawing/outlines';

/** The second way is dashed too, so that color is not all that tells them apart. */
const WAY_LOOKS: readonly { color: string; dash?: [number, number] }[] = [
  { color: '#1558c0' },
  { color: '#c2410c', dash: [0.45, 0.4] },
];
/** A way's winds stand this many hexes from its landing, on the side away from the other way. */
const ROSE = { away: 2.3, radius: 1.35 };
const TAG_COLORS = { costs: '#a1256b', idle: '#566459', helps: '#1d6641' };

/** A hazard that costs fewer strokes than this counts as idle. */
const IDLE = 0.005;
const BITE_STEPS = [0.01, 0.03, 0.06, 0.1, 0.15, 0.25];
/** A patch needs this many hexes to have room for a figure. */
const ROOM_FOR_A_FIGURE = 5;

/** Draws an arrow for each wind in which a way is the better one. */
function drawWinds(way: Way, other: Way, color: string): Shape[] {
  const winds = windsFavoring(way);
  if (winds.length === 0) return [];
  const [landing, otherLanding] = [way, other].map((each) => centerOf(goalOf(each)));
  const middle = plus(landing, times(toward(otherLanding, landing), ROSE.away));
  const arrows = winds.flatMap((wind) => arrow(plus(middle, polar(0.55, 60 * wind)), 60 * wind, 1.1, 0.36));
  return [
    painted(circle(middle, ROSE.radius), { fill: WHITE, stroke: color, width: 0.1, opacity: 0.92 }),
    painted(arrows, { stroke: color, width: 0.16 }),
  ];
}

function drawWay(way: Way, index: number, ways: readonly Way[]): Shape[] {
  const { color, dash } = WAY_LOOKS[index];
  const points = way.waypoints.map(centerOf);
  const landings = points.slice(1, -1).flatMap((at) => circle(at, 0.32));
  return [
    ...haloed(polyline(points), color, 0.16, dash),
    painted(landings, { fill: color, stroke: WHITE, width: 0.08 }),
    ...drawWinds(way, ways[1 - index], color),
  ];
}

function legendOf(way: Way, index: number): readonly [string, string] {
  const { color, dash } = WAY_LOOKS[index];
  const winds = windNamesFavoring(way);
  return [
    color,
    `${way.name} way${dash ? ' (dashed)' : ''}${winds.length > 0 ? `, better in a wind to ${listOr(winds)}` : ''}`,
  ];
}

export function coachOverlay({ hazards, choice }: Coaching): Overlay {
  const kindOf = (cost: number): keyof typeof TAG_COLORS =>
    Math.abs(cost) < IDLE ? 'idle' : cost > 0 ? 'costs' : 'helps';
  const tags = hazards.toReversed().flatMap(({ hexes, cost }) => {
    const kind = kindOf(cost);
    return tag(
      kind === 'idle' ? '0' : signed(cost),
      centerOf(hexes[0]),
      kind === 'idle' ? 0.5 : 0.68,
      TAG_COLORS[kind],
    );
  });
  const meanings = { costs: 'adds strokes', idle: 'adds none', helps: 'saves strokes' };
  const legend = [...new Set(hazards.map(({ cost }) => kindOf(cost)))].map(
    (kind) => [TAG_COLORS[kind], meanings[kind]] as const,
  );
  if (!choice || !areTwoWays(choice.strength)) return { shapes: tags, legend };
  return {
    shapes: [...choice.ways.flatMap(drawWay), ...tags],
    legend: [...legend, ...choice.ways.map(legendOf)],
  };
}

export function biteOverlay(bites: readonly Bite[]): Overlay {
  const bandOf = ({ cost }: Bite): number => BITE_STEPS.findLastIndex((step) => cost >= step);
  const biting = bites.filter((bite) => bandOf(bite) >= 0);
  const shapes = [
    ...biting.map((bite) =>
      painted(outlineOfHexes(bite.hexes), {
        fill: HEAT_COLORS[bandOf(bite)],
        stroke: WHITE,
        width: 0.06,
        opacity: 0.8,
      }),
    ),
    ...biting
      .filter(({ hexes }) => hexes.length >= ROOM_FOR_A_FIGURE)
      .map((bite) =>
        centered(signed(bite.cost), centerOf(middleHexOf(bite.hexes)), 0.56, bandOf(bite) < 3 ? INK : WHITE),
      ),
  ];
  return { shapes, legend: BITE_STEPS.map((step, band) => [HEAT_COLORS[band], String(step)]) };
}
