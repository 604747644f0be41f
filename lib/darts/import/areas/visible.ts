/** Sorts out the shapes that are no part of a board: shadows, what lies beside the page, and the page itself. */

import { cached } from '../../../core/cache';
import { chromaOf, grayOf } from '../../../core/drawing/color';
import { boxOfPath, loopsOf } from '../../../core/drawing/path-data';
import { sizeOf } from '../../../core/geometry/loops';
import {
  type Box,
  boxAround,
  cornersOf,
  encloses,
  inBox,
  inset,
  longerSideOf,
  overlapOf,
  type Point,
} from '../../../core/geometry/plane';
import type { SvgClip, SvgPaint, SvgShape } from '../read/drawing';

export interface BoxedShape extends SvgShape {
  /** The box around the part of the shape that shows. */
  readonly box: Box;
}

/** A paint is left out below these opacities. Shadows and highlights are often stronger than a tint. */
const FAINT = { tint: 0.35, shading: 0.6 };

/** A color with less chroma than this is a gray. */
const GRAYISH = 0.1;

/** A color with this much chroma is vivid. */
const VIVID = 0.5;

/** Paper and pale colors are at least this light. */
const PAPER_GRAY = 0.88;
const PALE_GRAY = 0.8;

/** A shape reaches the page's edge if it comes this close, as a share of the page's longer side. */
const NEAR_EDGE = 0.005;

/** A drawing fills its page if it spans this share of the page's shorter side. The emblem of a flag spans less. */
const FILLING = 0.7;

export const isGray = (color: string): boolean => chromaOf(color) < GRAYISH;

export const boxAroundAll = (boxed: readonly { readonly box: Box }[]): Box =>
  boxAround(boxed.flatMap(({ box }) => cornersOf(box)));

/** A fill's opacity counts beside that of the strongest, so that a drawing in pale tints is kept. */
export function withoutShading<T extends SvgShape>(shapes: readonly T[]): T[] {
  const strongestOf = (kind: 'fill' | 'stroke'): number =>
    shapes.reduce((most, shape) => Math.max(most, shape[kind]?.opacity ?? 0), 0);
  const strongestFill = strongestOf('fill');
  const strongest = Math.max(strongestFill, strongestOf('stroke'));
  const isShadow = ({ isSoft, color }: SvgPaint): boolean => isSoft && isGray(color);
  const keepsStroke = (stroke: SvgPaint): boolean => !isShadow(stroke) && stroke.opacity >= FAINT.tint * strongest;
  const keepsFill = (fill: SvgPaint): boolean =>
    fill.isSoft || isGray(fill.color)
      ? !isShadow(fill) && fill.opacity >= FAINT.shading * strongest
      : fill.opacity >= FAINT.tint * strongestFill;
  const kept = shapes.flatMap((shape) => {
    const stroke = shape.stroke && keepsStroke(shape.stroke) ? shape.stroke : undefined;
    const fill = shape.fill && keepsFill(shape.fill) ? shape.fill : undefined;
    return fill || stroke ? { ...shape, fill, stroke } : [];
  });
  return kept.length > 0 ? kept : [...shapes];
}

/** Keeps the shapes of which some part is on the page and within their clips. */
export function showingOn(page: Box | null, shapes: readonly SvgShape[]): BoxedShape[] {
  const reachOf = ({ path, stroke }: SvgShape): Box => inset(boxOfPath(path), -(stroke?.width ?? 0) / 2);
  const boxOfClip = cached((clip: SvgClip) => boxAround(clip.flatMap(({ shape }) => cornersOf(reachOf(shape)))));
  return shapes
    .map((shape) => ({
      ...shape,
      box: [...shape.clips.map(boxOfClip), ...(page ? [page] : [])].reduce(overlapOf, reachOf(shape)),
    }))
    .filter(({ box }) => box.width > 0 && box.height > 0 && Number.isFinite(box.width + box.height));
}

function isRectangle({ path, clips }: SvgShape): boolean {
  const box = boxOfPath(path);
  return (
    sizeOf(loopsOf(path, longerSideOf(box) / 1000)) > 0.995 * box.width * box.height &&
    clips.every((clip) => clip.every(({ shape, hides }) => !hides && isRectangle(shape)))
  );
}

/** A page is paper unless a stripe of a flag lies in one of its corners. */
function isPaper(color: string, drawn: readonly BoxedShape[], inner: Box): boolean {
  const fillsCorner = (shape: BoxedShape): boolean =>
    shape.fill !== undefined && cornersOf(inner).some((corner) => inBox(shape.box, corner)) && isRectangle(shape);
  return isGray(color) && grayOf(color) > PAPER_GRAY && !drawn.some(fillsCorner);
}

/** A color is only a backdrop if it is pale, or if it is muted and the drawing has a ground of its own. */
function isBackdrop(color: string, drawn: readonly BoxedShape[]): boolean {
  const whole = boxAroundAll(drawn);
  const hasOwnGround = drawn.some(({ box }) => encloses(inset(box, -NEAR_EDGE * whole.width), whole));
  return grayOf(color) > PALE_GRAY || (chromaOf(color) < VIVID && hasOwnGround);
}

/**
 * Leaves out the rectangles that fill the page behind a drawing. A colored one stays in case of doubt, since an
 * area is easier to delete than to draw.
 */
export function withoutPage(shapes: readonly BoxedShape[], page: Box, numbers: readonly Point[]): BoxedShape[] {
  const inner = inset(page, NEAR_EDGE * longerSideOf(page));
  const sheets = shapes.findIndex((shape) => !(shape.fill && encloses(shape.box, inner) && isRectangle(shape)));
  const ground = shapes[sheets - 1];
  if (!ground?.fill) return [...shapes];
  const { color } = ground.fill;
  const drawn = shapes.slice(sheets);
  const box = boxAroundAll(drawn);
  const isClearOfEdge = encloses(inner, box);
  const fillsPage = isClearOfEdge && longerSideOf(box) > FILLING * Math.min(page.width, page.height);
  const hasScore = numbers.filter((at) => !drawn.some((shape) => inBox(shape.box, at))).length === 1;
  // Canva lays a colored page over a white one.
  const isPage = isPaper(color, drawn, inner) || (fillsPage && !hasScore && (sheets > 1 || isBackdrop(color, drawn)));
  if (!isPage) return [...shapes];
  // Lines that run to the edge need the page's frame to enclose anything.
  return ground.stroke && !isClearOfEdge ? [{ ...ground, fill: undefined }, ...drawn] : drawn;
}
