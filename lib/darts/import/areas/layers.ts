/** Takes shapes apart into filled shapes and lines. A stroke is a line, a filled shape or both, by its width. */

import { mix } from '../../../core/drawing/color';
import { WHITE } from '../../../core/drawing/palette';
import type { Path, Segment } from '../../../core/drawing/shapes';
import { joined, piecesOf, roomiestPoint } from '../../../core/geometry/clipping';
import { lengthOfLine, trackOf } from '../../../core/geometry/lines';
import { countCrossings, meanWidthOf } from '../../../core/geometry/loops';
import { boxAround, gap, longerSideOf } from '../../../core/geometry/plane';
import type { Loop } from '../../../core/geometry/region';
import { sum } from '../../../core/numbers';
import type { Outline } from '../../board/outline';
import { counterOf, DRAWING_LIMITS, refuseAbove } from '../limits';
import type { Stroke, SvgPaint, SvgShape } from '../read/drawing';
import { covers, type DrawnLine, type FilledShape, outlineWith, TOLERANCE_MM } from './filled-shape';
import { isHatching } from './hatching';
import type { Outliner } from './outliner';
import { SEE_THROUGH, seeThroughAdder } from './see-through';
import { isGray } from './visible';

export interface Layers {
  readonly filledShapes: readonly FilledShape[];
  readonly lines: readonly DrawnLine[];
}

const STROKE_MM = {
  /** A finer stroke is never more than a line. */
  fine: 2.5,
  /** From here on, a stroke is always a filled shape. */
  thick: 8,
  /** From here on, it is no line any more, so the hole in such a ring stays bare. */
  wide: 18,
};

/** Strokes paint most of a drawing if they cover this share of its box. A disc covers 0.79. */
const MOSTLY = 0.5;

/** Curves are followed this closely to count their crossings. */
const ROUGH_MM = 0.5;

function partsOf(path: Path): Path[] {
  const parts: Segment[][] = [];
  for (const segment of path) {
    if (segment[0] === 'M') parts.push([]);
    parts[parts.length - 1].push(segment);
  }
  return parts;
}

/** Returns the color that a see-through paint has over what lies under its middle. */
function colorOver(below: readonly FilledShape[], { loops, box }: Outline, { color, opacity }: SvgPaint): string {
  if (opacity >= 1 || loops.length === 0) return color;
  const middle = roomiestPoint(piecesOf(loops)[0] ?? loops, longerSideOf(box) / 20);
  return mix(below.findLast((filled) => covers(filled, middle))?.color ?? WHITE, color, opacity);
}

/** Returns the shapes, and those of all their clips. */
function withClipShapes(shapes: readonly SvgShape[]): SvgShape[] {
  const clips = new Set(shapes.flatMap((shape) => shape.clips));
  for (const clip of clips) for (const inner of clip.flatMap(({ shape }) => shape.clips)) clips.add(inner);
  return [...shapes, ...[...clips].flat().map(({ shape }) => shape)];
}

/** Cutting takes time for every crossing, so they are counted first. Those beyond the page count too. */
function checkOutlines(shapes: readonly SvgShape[], outliner: Outliner): void {
  const lines = withClipShapes(shapes).flatMap((shape) => outliner.linesOf(outliner.pathOf(shape), ROUGH_MM));
  const loops = lines.map(({ points }) => points);
  // A background may reach far beyond the page, and its few edges take no time.
  refuseAbove('meters of outlines', sum(loops.filter(({ length }) => length > 5).map(lengthOfLine)) / 1000);
  refuseAbove('crossings', countCrossings(loops, DRAWING_LIMITS.crossings));
}

/** Tells whether strokes paint most of the drawing, as the rings of a target can, and so are more than its lines. */
function isPaintedInStrokes(shapes: readonly SvgShape[], outliner: Outliner): boolean {
  const traced = shapes.map((shape) => ({
    shape,
    tracks: outliner.linesOf(outliner.pathOf(shape), ROUGH_MM).map(trackOf),
  }));
  const { width, height } = boxAround(traced.flatMap(({ tracks }) => tracks.flat()));
  const inks = traced.map(({ shape: { fill, stroke }, tracks }) =>
    stroke && !fill ? stroke.width * outliner.mmAPixel * sum(tracks.map(lengthOfLine)) : 0,
  );
  return sum(inks) > MOSTLY * width * height;
}

export function layersOf(shapes: readonly SvgShape[], outliner: Outliner): Layers {
  checkOutlines(shapes, outliner);
  const isPainted = isPaintedInStrokes(shapes, outliner);
  const filledShapes: FilledShape[] = [];
  const lines: DrawnLine[] = [];
  const [countShapes, countLines] = [counterOf('shapes'), counterOf('lines')];
  const filledShapeOf = (outline: Outline, paint: SvgPaint, order: number, name: string): FilledShape => {
    countShapes(1);
    return { ...outline, order, name, color: colorOver(filledShapes, outline, paint) };
  };

  const addSeeThrough = seeThroughAdder(filledShapes);

  const addStroke = (shape: SvgShape, stroke: Stroke, order: number, fill?: FilledShape): void => {
    const { clips } = shape;
    const [path, width] = [outliner.pathOf(shape), stroke.width * outliner.mmAPixel];
    const name = fill ? '' : shape.name;
    const bandOf = (part: Path): FilledShape =>
      filledShapeOf(outliner.strokeOf(part, stroke, clips), stroke, order, name);
    // The double and treble rings of a dartboard are often narrow, colored strokes.
    const isColoredCurve =
      !fill && filledShapes.length > 0 && !isGray(stroke.color) && path.some(([command]) => command === 'C');
    const isFilled = width >= (isColoredCurve || (isPainted && !fill) ? STROKE_MM.fine : STROKE_MM.thick);
    if (isFilled) {
      const band = bandOf(path);
      // A stroke in the color of its fill only makes the shape larger.
      if (fill && fill === filledShapes.at(-1) && band.color === fill.color)
        filledShapes[filledShapes.length - 1] = { ...fill, ...outlineWith(joined(fill.loops, band.loops)) };
      else filledShapes.push(band);
    }
    if (width >= STROKE_MM.wide || (isFilled && (fill || stroke.dashes.length > 0))) return;
    if (!fill && width < STROKE_MM.fine && isHatching(outliner.linesOf(path, ROUGH_MM))) return;
    const clip = (loops: readonly Loop[]): readonly Loop[] => outliner.clippedLoops(loops, clips);
    for (const part of partsOf(path).filter(({ length }) => length > 1)) {
      countLines(1);
      const [{ points, isClosed: endsClosed }] = outliner.linesOf(part);
      const isClosed = points.length > 2 && (endsClosed || gap(points[0], points[points.length - 1]) < TOLERANCE_MM);
      const isBorder = fill !== undefined && meanWidthOf([points]) > TOLERANCE_MM;
      lines.push({
        points,
        isClosed,
        order,
        width,
        isBorder,
        clip,
        inside: isClosed && !isBorder ? { ...outlineWith([points], part), order, name, color: WHITE } : undefined,
        asFilled: width >= STROKE_MM.fine && !isFilled && !isBorder ? () => bandOf(part) : undefined,
      });
    }
  };

  for (const [index, shape] of shapes.entries()) {
    const outline = shape.fill && outliner.fillOf(shape);
    const fill =
      shape.fill && outline?.loops.length ? filledShapeOf(outline, shape.fill, 2 * index, shape.name) : undefined;
    if (fill && shape.fill && shape.fill.opacity < SEE_THROUGH) addSeeThrough(fill, shape.fill);
    else if (fill) filledShapes.push(fill);
    if (shape.stroke) addStroke(shape, shape.stroke, 2 * index + 1, fill);
  }
  return { filledShapes: filledShapes.filter(({ path }) => path.length > 0), lines };
}
