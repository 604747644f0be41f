/** Works out where a decoration lies, exactly enough to pick it and to keep clear of it. */

import { cached } from '../../../core/cache';
import { gapToLine, lengthOfLine, pointAlong } from '../../../core/geometry/lines';
import {
  type Box,
  between,
  boxAround,
  boxAt,
  cornersOf,
  minus,
  type Point,
  plus,
  polar,
  radians,
  turned,
} from '../../../core/geometry/plane';
import { line as straightLine } from '../../../core/hex/figures';
import { type Block, hexesIn } from '../../../core/hex/grid';
import type { Hex } from '../../../core/hex/hex';
import { blockUnder, centerOf, hexUnder } from '../../../core/hex/positions';
import { evenSteps } from '../../../core/numbers';
import { ROUGH_MEASURE } from '../../../core/print/measure';
import { type Decoration, type Label, pointOf, sizeOfDrawing } from './decorations';

const widthOf = ({ text, size }: Label): number => ROUGH_MEASURE.width(text, 'bold', size);

/** A long text bends by at most this many degrees, or its ends would meet. */
const LONGEST_ARC = 270;

/** Returns the radius of the circle that a label runs along, or undefined for a straight label. */
export function radiusOf(label: Label): number | undefined {
  const bend = Math.min(Math.abs(label.bend), LONGEST_ARC / widthOf(label));
  return bend === 0 ? undefined : Math.sign(label.bend) / radians(bend);
}

const LABEL_STEPS = 12;

function lineOfLabel(label: Label): Point[] {
  const radius = radiusOf(label);
  return Array.from({ length: LABEL_STEPS + 1 }, (_, step) => {
    const along = (step / LABEL_STEPS - 0.5) * widthOf(label);
    const { x, y } = radius ? polar(radius, along / radius / radians(1)) : { x: along, y: 0 };
    return plus(pointOf(label), turned({ x, y: y + (radius ?? 0) }, label.turn));
  });
}

/** A corner is rounded over no more than this, so that a long stretch stays straight. */
const LONGEST_BEND = 3;

function withRoundCorners(corners: readonly Point[]): Point[] {
  return corners.flatMap((corner, index) => {
    if (index === 0 || index === corners.length - 1) return corner;
    const [from, to] = [corners[index - 1], corners[index + 1]].map((other) =>
      pointAlong([corner, other], Math.min(LONGEST_BEND, lengthOfLine([corner, other]) / 2)),
    );
    return evenSteps(0, 1, 8).map((share) => between(between(from, corner, share), between(corner, to, share), share));
  });
}

/** Returns the middle line of a path or a label, or the corners of a drawing. */
export function lineOfDecoration(decoration: Decoration): Point[] {
  if (decoration.kind === 'path') return withRoundCorners(decoration.hexes.map(centerOf));
  if (decoration.kind === 'label') return lineOfLabel(decoration);
  const corners = cornersOf(boxAt({ x: 0, y: 0 }, sizeOfDrawing(decoration)));
  return corners.map((corner) => plus(pointOf(decoration), turned(corner, decoration.turn)));
}

export const boxOfDecoration = cached((decoration: Decoration): Box => boxAround(lineOfDecoration(decoration)));

/** Returns how far a path or a label reaches to each side of its line. */
export const halfWidthOf = (decoration: Decoration): number =>
  decoration.kind === 'label' ? decoration.size * 0.55 : 0.3;

/** Returns a test for the points that a decoration lies on, or within `margin` of. */
export function hitTestFor(decoration: Decoration, margin = 0): (point: Point) => boolean {
  if (decoration.kind !== 'drawing') {
    const line = lineOfDecoration(decoration);
    return (point) => gapToLine(line, point) <= halfWidthOf(decoration) + margin;
  }
  const { width, height } = sizeOfDrawing(decoration);
  return (point) => {
    const { x, y } = turned(minus(point, pointOf(decoration)), -decoration.turn);
    return Math.abs(x) <= width / 2 + margin && Math.abs(y) <= height / 2 + margin;
  };
}

/** Returns the hexes of a sheet that a decoration lies on, give or take one. */
export function hexesUnder(decoration: Decoration, sheet: Block): Hex[] {
  const corners = lineOfDecoration(decoration);
  if (decoration.kind === 'drawing') {
    const isOn = hitTestFor(decoration, 0.3);
    return hexesIn(blockUnder(boxAround(corners), sheet)).filter((hex) => isOn(centerOf(hex)));
  }
  const sides =
    decoration.kind === 'label'
      ? [-1, 1].map((side) => turned({ x: 0, y: side * halfWidthOf(decoration) }, decoration.turn))
      : [];
  return [{ x: 0, y: 0 }, ...sides].flatMap((aside) => {
    const hexes = corners.map((point) => hexUnder(plus(point, aside)));
    return hexes.slice(1).flatMap((hex, index) => straightLine(hexes[index], hex));
  });
}
