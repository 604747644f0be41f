/** The holes as they show on the real map. Sizes are in pixels. */
import { MARK_COLOR } from '@/app/_stage/marks';
import { INK, WHITE } from '@/lib/core/drawing/palette';
import { circle, ORIGIN, point, polygon, polyline, segment } from '@/lib/core/drawing/paths';
import { centered, grouped, painted, type Shape } from '@/lib/core/drawing/shapes';
import type { Point } from '@/lib/core/geometry/plane';
import { clamp } from '@/lib/core/numbers';
import { MAP_PALETTES } from '@/lib/golf/drawing/palette';
import { cupOf, type RealHole, teeOf } from '@/lib/golf/import/real-hole';
import { bendHandles } from './handles';

/** The shortest leg that has room for a handle in its middle. */
export const LEG_PX = 56;

/** Seen from farther than this, marks shrink, down to a share of their size. */
const CROWDED_METERS_A_PIXEL = 3.5;
const SMALLEST_MARKS = 0.75;

const WAITING = '#6b756d';

const FLAG = [
  painted(segment(0, 0, 0, -14), { stroke: INK, width: 1.5 }),
  painted(polygon([point(0, -14), point(9, -10.5), point(0, -7)]), { fill: MAP_PALETTES.color.flag }),
  painted(circle(ORIGIN, 2.2), { fill: INK }),
];

const BEND = [painted(circle(ORIGIN, 4.5), { fill: WHITE, stroke: MARK_COLOR, width: 2 })];

const CROSS = [...segment(-12, 0, -4, 0), ...segment(4, 0, 12, 0), ...segment(0, -12, 0, -4), ...segment(0, 4, 0, 12)];

const badge = (text: string, fill: string): Shape[] => [
  painted(circle(ORIGIN, 10), { fill, stroke: WHITE, width: 1.5 }),
  centered(text, ORIGIN, 11, WHITE),
];

interface Marks {
  readonly holes: readonly RealHole[];
  readonly selection: number;
  /** While the holes are being numbered, how many have their number. */
  readonly numbered: number;
  readonly newTee: Point | null;
  /** Where the keyboard points. */
  readonly cursor: Point | null;
}

/** `pixel` is the size of one, in meters. */
export function holeMarks({ holes, selection, numbered, newTee, cursor }: Marks, pixel: number): Shape[] {
  const size = pixel * clamp(CROWDED_METERS_A_PIXEL / pixel, SMALLEST_MARKS, 1);
  const at = (place: Point, shapes: readonly Shape[]): Shape =>
    grouped(shapes, { x: place.x, y: place.y, scale: size });
  const colorOf = (index: number): string => (index >= numbered ? WAITING : index === selection ? MARK_COLOR : INK);
  const lines = holes.flatMap(({ line, isTeeGuessed }, index) => {
    const width = (index === selection ? 3 : 1.6) * pixel;
    const dash = isTeeGuessed ? ([4 * pixel, 6 * pixel] as const) : undefined;
    return [
      painted(polyline(line), { stroke: WHITE, width: width + 2.5 * pixel, opacity: 0.7 }),
      painted(polyline(line), { stroke: colorOf(index), width, dash }),
    ];
  });
  const badges = holes.map((hole, index) =>
    at(teeOf(hole), badge(index < numbered ? `${index + 1}` : '?', colorOf(index))),
  );
  return [
    ...lines,
    ...holes.map((hole) => at(cupOf(hole), FLAG)),
    ...badges,
    ...(holes[selection]
      ? [...bendHandles(holes[selection], LEG_PX * pixel).map((bend) => at(bend.at, BEND)), badges[selection]]
      : []),
    ...(newTee ? [at(newTee, badge(`${holes.length + 1}`, MARK_COLOR))] : []),
    ...(cursor
      ? [at(cursor, [painted(CROSS, { stroke: WHITE, width: 5 }), painted(CROSS, { stroke: MARK_COLOR, width: 2 })])]
      : []),
  ];
}
