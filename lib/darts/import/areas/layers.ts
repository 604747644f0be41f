/** Takes shapes apart into patches and lines. A stroke is a line, a patch or both, by its width. */
import { mix } from '../../../core/drawing/color';
import { WHITE } from '../../../core/drawing/palette';
import type { Path, Segment } from '../../../core/drawing/shapes';
import { joined, piecesOf, roomiestPoint } from '../../../core/geometry/clipping';
import { lengthOfLine, trackOf } from '../../../core/geometry/lines';
import { countCrossings, meanWidthOf } from '../../../core/geometry/loops';
import { boxAround, gap, longerSideOf } from '../../../core/geometry/plane';
import type { Loop } from '../../../core/geometry/region';
import { sum } from '../../../core/numbers';
import { counterOf, DRAWING_LIMITS, refuseAbove } from '../limits';
import type { Paint, Shape, Stroke } from '../read/drawing';
import { covers, type Line, type Outline, outlineWith, type Patch, TOLERANCE_MM } from './filled-shape';
import { isHatching } from './hatching';
import type { Tracer } from './outliner';
import { SEE_THROUGH, seeThroughAdder } from './see-through';
import { isGray } from './visible';

export interface Layers {
  readonly patches: readonly Patch[];
  readonly lines: readonly Line[];
}

const STROKE_MM = {
  /** A finer stroke is never more than a line. */
  fine: 2.5,
  /** From here on, a stroke is always a patch. */
  thick: 8,
  /** From here on, it is no line any more, so the hole in such a ring stays bare. */
  wide: 18,
};

/** A share of the box around a drawing. A disc covers 0.79 of its box. */
const MOSTLY = 0.5;

/** Enough to count crossings. */
const ROUGH_MM = 0.5;

function partsOf(path: Path): Path[] {
  const parts: Segment[][] = [];
  for (const segment of path) {
    if (segment[0] === 'M') parts.push([]);
    parts[parts.length - 1].push(segment);
  }
  return parts;
}

/** The color that a see-through paint has over what lies under its middle. */
function colorOver(below: readonly Patch[], { loops, box }: Outline, { color, opacity }: Paint): string {
  if (opacity >= 1 || loops.length === 0) return color;
  const middle = roomiestPoint(piecesOf(loops)[0] ?? loops, longerSideOf(box) / 20);
  return mix(below.findLast((patch) => covers(patch, middle))?.color ?? WHITE, color, opacity);
}

/** The shapes, and those of all their clips. */
function withClipShapes(shapes: readonly Shape[]): Shape[] {
  const clips = new Set(shapes.flatMap((shape) => shape.clips));
  for (const clip of clips) for (const inner of clip.flatMap(({ shape }) => shape.clips)) clips.add(inner);
  return [...shapes, ...[...clips].flat().map(({ shape }) => shape)];
}

/** Cutting takes time for every crossing, so they are counted first. Those beyond the page count too. */
function checkOutlines(shapes: readonly Shape[], tracer: Tracer): void {
  const lines = withClipShapes(shapes).flatMap((shape) => tracer.linesOf(tracer.pathOf(shape), ROUGH_MM));
  const loops = lines.map(({ points }) => points);
  // A background may reach far beyond the page, and its few edges take no time.
  refuseAbove('meters of outlines', sum(loops.filter(({ length }) => length > 5).map(lengthOfLine)) / 1000);
  refuseAbove('crossings', countCrossings(loops, DRAWING_LIMITS.crossings));
}

/** Whether strokes paint most of the drawing, as the rings of a target can, and so are more than its lines. */
function isPaintedInStrokes(shapes: readonly Shape[], tracer: Tracer): boolean {
  const traced = shapes.map((shape) => ({
    shape,
    tracks: tracer.linesOf(tracer.pathOf(shape), ROUGH_MM).map(trackOf),
  }));
  const { width, height } = boxAround(traced.flatMap(({ tracks }) => tracks.flat()));
  const inks = traced.map(({ shape: { fill, stroke }, tracks }) =>
    stroke && !fill ? stroke.width * tracer.mmAPixel * sum(tracks.map(lengthOfLine)) : 0,
  );
  return sum(inks) > MOSTLY * width * height;
}

export function layersOf(shapes: readonly Shape[], tracer: Tracer): Layers {
  checkOutlines(shapes, tracer);
  const isPainted = isPaintedInStrokes(shapes, tracer);
  const patches: Patch[] = [];
  const lines: Line[] = [];
  const [countShapes, countLines] = [counterOf('shapes'), counterOf('lines')];
  const patchOf = (outline: Outline, paint: Paint, order: number, name: string): Patch => {
    countShapes(1);
    return { ...outline, order, name, color: colorOver(patches, outline, paint) };
  };

  const addSeeThrough = seeThroughAdder(patches);

  const addStroke = (shape: Shape, stroke: Stroke, order: number, fill?: Patch): void => {
    const { clips } = shape;
    const [path, width] = [tracer.pathOf(shape), stroke.width * tracer.mmAPixel];
    const name = fill ? '' : shape.name;
    const bandOf = (part: Path): Patch => patchOf(tracer.strokeOf(part, stroke, clips), stroke, order, name);
    // The double and treble rings of a dartboard are often narrow, colored strokes.
    const isColoredCurve =
      !fill && patches.length > 0 && !isGray(stroke.color) && path.some(([command]) => command === 'C');
    const isPatch = width >= (isColoredCurve || (isPainted && !fill) ? STROKE_MM.fine : STROKE_MM.thick);
    if (isPatch) {
      const band = bandOf(path);
      // A stroke in the color of its fill only makes the shape larger.
      if (fill && fill === patches.at(-1) && band.color === fill.color)
        patches[patches.length - 1] = { ...fill, ...outlineWith(joined(fill.loops, band.loops)) };
      else patches.push(band);
    }
    if (width >= STROKE_MM.wide || (isPatch && (fill || stroke.dashes.length > 0))) return;
    if (!fill && width < STROKE_MM.fine && isHatching(tracer.linesOf(path, ROUGH_MM))) return;
    const clip = (loops: readonly Loop[]): readonly Loop[] => tracer.clippedLoops(loops, clips);
    for (const part of partsOf(path).filter(({ length }) => length > 1)) {
      countLines(1);
      const [{ points, isClosed: endsClosed }] = tracer.linesOf(part);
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
        asPatch: width >= STROKE_MM.fine && !isPatch && !isBorder ? () => bandOf(part) : undefined,
      });
    }
  };

  for (const [index, shape] of shapes.entries()) {
    const outline = shape.fill && tracer.fillOf(shape);
    const fill = shape.fill && outline?.loops.length ? patchOf(outline, shape.fill, 2 * index, shape.name) : undefined;
    if (fill && shape.fill && shape.fill.opacity < SEE_THROUGH) addSeeThrough(fill, shape.fill);
    else if (fill) patches.push(fill);
    if (shape.stroke) addStroke(shape, shape.stroke, 2 * index + 1, fill);
  }
  return { patches: patches.filter(({ path }) => path.length > 0), lines };
}
