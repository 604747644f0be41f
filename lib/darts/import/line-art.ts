/** In a drawing, lines part one place from another and cover nothing. These make areas of the places. */
import { grayOf } from '../../core/drawing/color';
import { loopsOf } from '../../core/drawing/path-data';
import { polygon } from '../../core/drawing/paths';
import { joined, piecesOf, straightened, widened } from '../../core/geometry/clipping';
import { lengthAround, sizeOf } from '../../core/geometry/loops';
import { type Box, boxAround, cornersOf, inBox, inset } from '../../core/geometry/plane';
import type { Loop } from '../../core/geometry/region';
import { sum } from '../../core/numbers';
import type { SvgShape } from './svg-shapes';

const TOLERANCE_MM = 0.05;

/** Programs set a border this far inside or outside its shape. */
const BORDER_MM = 2;

const WIDEST_LINE_MM = 4;
const DARK = 0.25;

interface Measured extends SvgShape {
  readonly box: Box;
  readonly size: number;
}

function measured(shape: SvgShape): Measured {
  const loops = loopsOf(shape.path, TOLERANCE_MM);
  return { ...shape, box: boxAround(loops.flat()), size: sizeOf(loops) };
}

const liesWithin = (inner: Measured, outer: Measured): boolean =>
  cornersOf(inner.box).every((corner) => inBox(inset(outer.box, -BORDER_MM), corner));

const isBorderOf = (line: Measured, shape: Measured): boolean =>
  liesWithin(line, shape) && liesWithin(shape, line) && Math.abs(Math.log(line.size / shape.size)) < 0.2;

/** A closed line goes under all that it runs around, and takes the color that it lies on. A mere border is dropped. */
export function withLinesBelow(shapes: readonly SvgShape[]): SvgShape[] {
  const all = shapes.map(measured);
  const pile = all.filter(({ isFilled }) => isFilled);
  for (const line of all.filter(({ isFilled }) => !isFilled)) {
    if (pile.some((shape) => isBorderOf(line, shape))) continue;
    const ground = pile.findLastIndex((shape) => liesWithin(line, shape));
    const first = pile.findIndex((shape, index) => index > ground && liesWithin(shape, line));
    pile.splice(first < 0 ? pile.length : first, 0, { ...line, color: pile[ground]?.color });
  }
  return pile;
}

const meanWidthOf = (piece: readonly Loop[]): number => (2 * sizeOf(piece)) / sum(piece.map(lengthAround));

/** Null unless the shape is dark lines around bare paper. Each place grows over its lines, so that the places meet. */
function placesWithin(shape: SvgShape): SvgShape[] | null {
  if (!shape.color || grayOf(shape.color) > DARK) return null;
  const pieces = piecesOf(joined(loopsOf(shape.path, TOLERANCE_MM)));
  const isLines = (piece: readonly Loop[]): boolean => meanWidthOf(piece) < WIDEST_LINE_MM;
  if (!pieces.some((piece) => piece.length > 1 && isLines(piece))) return null;
  const shapeOf = (loops: readonly Loop[], color?: string): SvgShape => ({
    ...shape,
    name: '',
    color,
    path: loops.flatMap((loop) => polygon(straightened(loop, TOLERANCE_MM))),
  });
  return pieces.flatMap((piece) =>
    isLines(piece)
      ? piece.slice(1).map((hole) => shapeOf(widened([hole.toReversed()], 0.75 * meanWidthOf(piece))))
      : shapeOf(piece, shape.color),
  );
}

/** A traced page of a coloring book has its lines as filled shapes, with nothing under them. */
export function withPlacesForLines(shapes: readonly SvgShape[]): readonly SvgShape[] {
  const isColored = shapes.some(({ color }) => color && grayOf(color) > DARK);
  const places = isColored ? [] : shapes.map(placesWithin);
  if (!places.some(Boolean)) return shapes;
  return shapes
    .flatMap((shape, index) => places[index] ?? shape)
    .map(measured)
    .sort((a, b) => b.size - a.size);
}
