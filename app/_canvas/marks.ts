/** A screen draws these marks over a picture to point at things. The default sizes suit a map in hex units. */
import { INK, WHITE } from '@/lib/core/drawing/palette';
import { rectangle } from '@/lib/core/drawing/paths';
import { centered, type Path, painted, type Shape } from '@/lib/core/drawing/shapes';
import type { Point, Size } from '@/lib/core/geometry/plane';

export const MARK_COLOR = '#1558c0';
export const ALERT_COLOR = '#d0342c';

/** Draws a line with a white halo, so that it shows on any terrain. */
export const haloed = (path: Path, color = MARK_COLOR, width = 0.08, dash?: readonly [number, number]): Shape[] => [
  painted(path, { stroke: WHITE, width: width + 0.09, opacity: 0.85 }),
  painted(path, { stroke: color, width, dash }),
];

/** Draws a haloed line that is equally thin at every zoom. */
export const thinLine = (path: Path, pixel: number): Shape[] => [
  painted(path, { stroke: WHITE, width: 3.5 * pixel, opacity: 0.85 }),
  painted(path, { stroke: MARK_COLOR, width: 1.5 * pixel }),
];

export const sizeOfTag = (text: string, size: number): Size => ({
  width: (text.length * 0.58 + 0.9) * size,
  height: size * 1.6,
});

/** Draws a few words on a dark plate. */
export function tag(text: string, at: Point, size = 0.55, fill = INK): Shape[] {
  const { width, height } = sizeOfTag(text, size);
  return [
    painted(rectangle({ x: at.x - width / 2, y: at.y - height / 2, width, height }, height / 3), {
      fill,
      opacity: 0.88,
    }),
    centered(text, at, size, WHITE),
  ];
}
