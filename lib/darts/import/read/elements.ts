/** Measures the groups and paths that resvg writes. */

import type { Element } from 'domhandler';
import { applyToPoint, identity, type Matrix } from 'transformation-matrix';
import { cached } from '../../../core/cache';
import { boxOfPath, parsePathData, polylinesOf } from '../../../core/drawing/path-data';
import { lengthOfLine, type Polyline, trackOf } from '../../../core/geometry/lines';
import { type Box, boxAround, cornersOf, longerSideOf } from '../../../core/geometry/plane';
import { sum } from '../../../core/numbers';
import { childrenOf } from '../svg-document';

/** resvg writes every transform as one matrix. */
export function matrixIn(transform = 'matrix(1 0 0 1 0 0)'): Matrix {
  const [a, b, c, d, e, f] = transform.slice('matrix('.length, -1).split(' ').map(Number);
  return { a, b, c, d, e, f };
}

/** Maps the square from 0 to 1 onto a box. */
export const matrixOfBox = ({ x, y, width, height }: Box): Matrix => ({ a: width, b: 0, c: 0, d: height, e: x, f: y });

/** A clip path, a mask or a gradient may be measured in shares of the box of the element that uses it. */
export const matrixOfUnits = (units: string | undefined, box: Box): Matrix =>
  units === 'objectBoundingBox' ? matrixOfBox(box) : identity();

export const pathOf = cached(({ attribs }: Element) => parsePathData(attribs.d ?? ''));

/** Returns the box around all that an element holds, before its own transform. */
export const contentBoxOf: (element: Element) => Box = cached((element) => {
  if (element.name === 'path') return boxOfPath(pathOf(element));
  const corners = childrenOf(element).flatMap((child) =>
    cornersOf(contentBoxOf(child)).map((corner) => applyToPoint(matrixIn(child.attribs.transform), corner)),
  );
  return boxAround(corners.filter(({ x, y }) => Number.isFinite(x + y)));
});

/** Returns the parts of a path, followed closely enough to measure them. */
export const polylinesIn = (path: Element): Polyline[] =>
  polylinesOf(pathOf(path), longerSideOf(contentBoxOf(path)) / 10_000 || 1);

export const lengthOf = (path: Element): number => sum(polylinesIn(path).map(trackOf).map(lengthOfLine));
