/** Draws the holes on the real map. Sizes are in pixels. */
import { MARK_COLOR } from '@/app/_canvas/marks';
import { INK, WHITE } from '@/lib/core/drawing/palette';
import { circle, ORIGIN, point, polygon, polyline, segment } from '@/lib/core/drawing/paths';
import { centered, grouped, painted, type Shape } from '@/lib/core/drawing/shapes';
import type { Point } from '@/lib/core/geometry/plane';
import { clamp } from '@/lib/core/numbers';
import { MAP_PALETTES } from '@/lib/golf/drawing/palette';
import { cupOf, realTeeOf } from '@/lib/golf/import/real-hole';
import type { ReviewContext } from './state';

/** Marks shrink when seen from farther than this, down to a share of their size. */
const CROWDED_METERS_A_PIXEL = 3.5;
const SMALLEST_MARKS = 0.75;

const WAITING = '#6b756d';

const FLAG = [
  painted(segment(0, 0, 0, -14), { stroke: INK, width: 1.5 }),
  painted(polygon([point(0, -14), point(9, -10.5), point(0, -7)]), { fill: MAP_PALETTES.color.flag }),
  painted(circle(ORIGIN, 2.2), { fill: INK }),
];

const CROSS = [...segment(-12, 0, -4, 0), ...segment(4, 0, 12, 0), ...segment(0, -12, 0, -4), ...segment(0, 4, 0, 12)];

const badge = (text: string, fill: string): Shape[] => [
  painted(circle(ORIGIN, 10), { fill, stroke: WHITE, width: 1.5 }),
  centered(text, ORIGIN, 11, WHITE),
];

export function holeMarks({ holes, state: { selection, task, crosshair }, pixel }: ReviewContext): Shape[] {
  const lit = task && task.kind !== 'tee' && task.kind !== 'green' ? -1 : selection;
  const numbered = task?.kind === 'order' ? task.done : Infinity;
  const size = pixel * clamp(CROWDED_METERS_A_PIXEL / pixel, SMALLEST_MARKS, 1);
  const at = (place: Point, shapes: readonly Shape[]): Shape =>
    grouped(shapes, { x: place.x, y: place.y, scale: size });
  const colorOf = (index: number): string => (index >= numbered ? WAITING : index === lit ? MARK_COLOR : INK);
  const lines = holes.flatMap(({ line, isTeeGuessed }, index) => {
    const width = (index === lit ? 3 : 1.6) * pixel;
    const dash = isTeeGuessed ? ([4 * pixel, 6 * pixel] as const) : undefined;
    return [
      painted(polyline(line), { stroke: WHITE, width: width + 2.5 * pixel, opacity: 0.7 }),
      painted(polyline(line), { stroke: colorOf(index), width, dash }),
    ];
  });
  const badges = holes.map((hole, index) =>
    at(realTeeOf(hole), badge(index < numbered ? `${index + 1}` : '?', colorOf(index))),
  );
  return [
    ...lines,
    ...holes.map((hole) => at(cupOf(hole), FLAG)),
    ...badges,
    ...(holes[lit] ? [badges[lit]] : []),
    ...(task?.kind === 'new green' ? [at(task.tee, badge(`${holes.length + 1}`, MARK_COLOR))] : []),
    ...(crosshair
      ? [at(crosshair, [painted(CROSS, { stroke: WHITE, width: 5 }), painted(CROSS, { stroke: MARK_COLOR, width: 2 })])]
      : []),
  ];
}
