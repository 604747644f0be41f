/** Finds the one color that stands for a gradient or a pattern. */

import type { Element } from 'domhandler';
import { findAll } from 'domutils';
import { maxBy, range } from 'es-toolkit';
import { applyToPoint, compose, inverse } from 'transformation-matrix';
import { cached } from '../../../core/cache';
import { mix } from '../../../core/drawing/color';
import { WHITE } from '../../../core/drawing/palette';
import { sizeOf } from '../../../core/geometry/loops';
import { type Box, dot, gap, minus, type Point, polar } from '../../../core/geometry/plane';
import { clamp } from '../../../core/numbers';
import { childrenOf } from '../svg-document';
import type { SvgPaint } from './drawing';
import { matrixIn, matrixOfBox, matrixOfUnits, polylinesIn } from './elements';

type Tint = Pick<SvgPaint, 'color' | 'opacity'>;

/** A gradient fades out if some of it is this faint. */
const FADED = 0.15;

const GOLDEN_ANGLE = 137.5;

/** These points are evenly spread over the disc in a box from 0 to 1. */
const SAMPLES: readonly Point[] = range(32).map((index, _, { length }) => {
  const { x, y } = polar(Math.sqrt((index + 0.5) / length) / 2, index * GOLDEN_ANGLE);
  return { x: x + 0.5, y: y + 0.5 };
});

function meanOf(tints: readonly Tint[]): SvgPaint | undefined {
  let [color, total] = [tints[0]?.color, 0];
  for (const tint of tints) {
    total += tint.opacity;
    if (total > 0) color = mix(color, tint.color, tint.opacity / total);
  }
  return color
    ? { color, opacity: total / tints.length, isSoft: tints.some(({ opacity }) => opacity < FADED) }
    : undefined;
}

const stopsOf = cached((gradient: Element) =>
  childrenOf(gradient).map(({ attribs }) => ({
    offset: Number(attribs.offset),
    color: attribs['stop-color'],
    opacity: Number(attribs['stop-opacity'] ?? 1),
  })),
);

/** Returns how far through a gradient a point lies: 0 at its start, and 1 at its end. */
function offsetAt({ name, attribs }: Element, point: Point): number {
  const pointAt = (x: string, y: string): Point => ({ x: Number(attribs[x]), y: Number(attribs[y]) });
  if (name === 'radialGradient') return gap(point, pointAt('cx', 'cy')) / Number(attribs.r);
  const way = minus(pointAt('x2', 'y2'), pointAt('x1', 'y1'));
  return dot(minus(point, pointAt('x1', 'y1')), way) / dot(way, way);
}

function tintAt(gradient: Element, point: Point): Tint {
  const stops = stopsOf(gradient);
  const offset = offsetAt(gradient, point) || 0;
  const from = stops.findLast((stop) => stop.offset <= offset) ?? stops[0];
  const to = stops.find((stop) => stop.offset > offset) ?? from;
  const share = clamp((offset - from.offset) / (to.offset - from.offset) || 0, 0, 1);
  return { color: mix(from.color, to.color, share), opacity: from.opacity + (to.opacity - from.opacity) * share };
}

/** A pattern counts as the color of its largest shape, and one of lines alone as white paper. */
const paintOfPattern = cached((pattern: Element): SvgPaint => {
  const filled = findAll(({ attribs }) => attribs.fill?.startsWith('#'), pattern.children);
  const sizeOfPart = (part: Element): number => sizeOf(polylinesIn(part).map(({ points }) => points));
  const color = maxBy(filled, sizeOfPart)?.attribs.fill ?? WHITE;
  return { color, opacity: 1, isSoft: false };
});

/** Returns the mean of a gradient or a pattern over a shape with this box, or undefined if it paints nothing. */
export function meanPaintOf(source: Element, box: Box): SvgPaint | undefined {
  if (source.name === 'pattern') return paintOfPattern(source);
  const { gradientUnits = 'objectBoundingBox', gradientTransform } = source.attribs;
  const placing = compose(matrixOfUnits(gradientUnits, box), matrixIn(gradientTransform));
  const intoGradient = compose(inverse(placing), matrixOfBox(box));
  return meanOf(SAMPLES.map((sample) => tintAt(source, applyToPoint(intoGradient, sample))));
}
