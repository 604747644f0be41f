/** Draws the coach's findings on the map. */
import { haloed, tag } from '@/app/_canvas/marks';
import { HEAT_COLORS, type Overlay } from '@/lib/core/drawing/charts';
import { INK, WHITE } from '@/lib/core/drawing/palette';
import { circle, polyline } from '@/lib/core/drawing/paths';
import { centered, painted, type Shape } from '@/lib/core/drawing/shapes';
import { centerOf, middleHexOf } from '@/lib/core/hex/positions';
import type { Bite } from '@/lib/golf/coach/bite';
import type { Coaching } from '@/lib/golf/coach/coaching';
import type { Way } from '@/lib/golf/coach/safe-and-bold';
import { isRealChoice } from '@/lib/golf/coach/two-ways';
import { signed } from '@/lib/golf/coach/verdict';
import { outlineOfHexes } from '@/lib/golf/drawing/outlines';

const WAY_COLORS = { safe: '#1558c0', bold: '#c2410c' };
const TAG_COLORS = { costs: '#a1256b', idle: '#566459', helps: '#1d6641' };

/** A hazard that costs fewer strokes than this counts as idle. */
const IDLE = 0.005;
const BITE_STEPS = [0.01, 0.03, 0.06, 0.1, 0.15, 0.25];
/** A patch needs this many hexes to have room for a figure. */
const ROOM_FOR_A_FIGURE = 5;

function drawWay({ waypoints }: Way, color: string, dash?: [number, number]): Shape[] {
  const points = waypoints.map(centerOf);
  const landings = points.slice(1, -1).flatMap((at) => circle(at, 0.32));
  return [
    ...haloed(polyline(points), color, 0.16, dash),
    painted(landings, { fill: color, stroke: WHITE, width: 0.08 }),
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
  if (!choice || !isRealChoice(choice.strength)) return { shapes: tags, legend };
  return {
    shapes: [...drawWay(choice.safe, WAY_COLORS.safe), ...drawWay(choice.bold, WAY_COLORS.bold, [0.45, 0.4]), ...tags],
    legend: [...legend, [WAY_COLORS.safe, 'safe way'], [WAY_COLORS.bold, 'bold way, dashed']],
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
