import type { Size } from '../geometry/plane';
import type { Palette } from './palette';
import { point, rectangle, segment } from './paths';
import { centered, type Picture, painted, type Shape } from './shapes';

export interface ChartBar {
  readonly label: string;
  readonly value: number;
  /** Stands above the bar. */
  readonly text: string;
  readonly marked?: boolean;
}

export function drawBarChart(
  bars: readonly ChartBar[],
  { width, height }: Size,
  palette: Palette,
  textSize = 2.4,
): Picture {
  const pitch = width / bars.length;
  const floor = height - textSize * 1.6;
  const scale = (floor - textSize * 1.6) / (Math.max(...bars.map(({ value }) => value)) || 1);
  const shapes = bars.flatMap(({ label, value, text, marked }, index) => {
    const [x, top] = [(index + 0.5) * pitch, floor - value * scale];
    const fill = palette.bar && (marked ? palette.accent : palette.bar);
    return [
      painted(rectangle({ x: x - pitch * 0.36, y: top, width: pitch * 0.72, height: floor - top }), {
        fill,
        stroke: palette.accent,
        width: marked ? 0.4 : 0.12,
      }),
      centered(text, point(x, top - textSize * 0.8), textSize * 0.9, palette.softInk, 'body'),
      centered(label, point(x, floor + textSize), textSize, palette.ink, marked ? 'bold' : 'body'),
    ];
  });
  return {
    width,
    height,
    shapes: [...shapes, painted(segment(0, floor, width, floor), { stroke: palette.rule, width: 0.15 })],
  };
}

export interface Overlay {
  readonly shapes: readonly Shape[];
  readonly legend: readonly (readonly [color: string, meaning: string])[];
}

/** These run from light to dark, so that they also read in gray. */
export const HEAT_COLORS = ['#fff7bc', '#fec44f', '#f58634', '#d94841', '#a1256b', '#54278f'] as const;
