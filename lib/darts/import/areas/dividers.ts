/** A divider parts one region of a drawing from another. It is a line, or a filled shape that is as thin as one. */

import { grayOf } from '../../../core/drawing/color';
import { piecesOf, stroked } from '../../../core/geometry/clipping';
import { toward } from '../../../core/geometry/headings';
import { lengthOfLine, nearestPointOn, type Polyline, trackOf } from '../../../core/geometry/lines';
import { meanWidthOf } from '../../../core/geometry/loops';
import {
  type Box,
  boxAround,
  gap,
  inBox,
  inset,
  longerSideOf,
  type Point,
  plus,
  times,
} from '../../../core/geometry/plane';
import type { Loop } from '../../../core/geometry/region';
import { nearest } from '../../../core/numbers';
import type { Counter } from '../limits';
import { type DrawnLine, type FilledShape, outlineWith, TOLERANCE_MM } from './filled-shape';
import type { Layers } from './layers';

export interface Divider {
  /** The strip that is cut out between two regions. */
  readonly loops: readonly Loop[];
  readonly box: Box;
  readonly order: number;
  /** The width at which the divider is drawn. */
  readonly width: number;
  /** How far the regions on its sides have to grow, so that they meet again. */
  readonly overlap: number;
  readonly isBorder: boolean;
}

/** A line is cut along its middle with a blade of this width. */
export const BLADE_MM = 2 * TOLERANCE_MM;

/** Lines that were meant to meet may miss each other by this much. */
const MISS_MM = 0.75;

/** A ring that was drawn by hand may miss its own start by this share of its length. */
const MISS_SHARE = 0.05;

/** A filled shape is a line below this width. A traced page of a coloring book has bolder ones. */
const LINE_MM = { usual: 1, coloringPage: 4 };

const DARK = 0.25;

/** Gives each line with short ones at its ends: to the line that it nearly meets, and straight on, to reach an edge. */
function withEndsJoined(lines: readonly DrawnLine[], countWork: Counter): Polyline[][] {
  const tracks = lines.map((line) => ({
    line,
    points: trackOf(line),
    box: inset(boxAround(line.points), -line.width / 2),
  }));
  const beyond = (line: DrawnLine, points: readonly Point[]): Polyline[] => {
    const [end] = points;
    const reach = line.width / 2 + MISS_MM;
    const feet = tracks.flatMap((other) => {
      if (!inBox(inset(other.box, -reach), end)) return [];
      countWork(other.points.length / 20);
      // A line may meet itself, but only once it has been away from this end.
      const away = points.findIndex((point) => gap(point, end) > 4 * reach);
      const track = other.line === line ? points.slice(away < 0 ? points.length : away) : other.points;
      const foot = track.length > 0 && nearestPointOn(track, end);
      return foot && gap(foot, end) < reach + other.line.width / 2 ? foot : [];
    });
    const foot = nearest(feet, (each) => gap(each, end));
    const before = points.find((point) => gap(point, end) > TOLERANCE_MM);
    const ahead = before && plus(end, times(toward(before, end), foot ? MISS_MM : reach));
    return [foot, ahead].flatMap((to) =>
      to && gap(to, end) > TOLERANCE_MM ? { points: [end, to], isClosed: false } : [],
    );
  };
  return lines.map((line) => {
    const { points, isClosed } = line;
    if (isClosed) return [line];
    const ends = [points[0], points[points.length - 1]];
    const closing = gap(ends[0], ends[1]) < MISS_SHARE * lengthOfLine(points) ? [{ points: ends, isClosed }] : [];
    return [line, ...closing, ...beyond(line, points), ...beyond(line, points.toReversed())];
  });
}

const dividerOf = (loops: readonly Loop[], fields: Omit<Divider, 'loops' | 'box'>): Divider => ({
  loops,
  box: boxAround(loops.flat()),
  ...fields,
});

/** Returns the dividers, and the filled shapes that are left once those that are only lines are taken out. */
export function findDividers(layers: Layers, countWork: Counter): { filledShapes: FilledShape[]; dividers: Divider[] } {
  const dividers = withEndsJoined(layers.lines, countWork).map((tracks, index) => {
    const { order, width, isBorder, clip } = layers.lines[index];
    const strip = clip(tracks.flatMap((track) => stroked(track, { width: BLADE_MM, cap: 'square', join: 'bevel' })));
    return dividerOf(strip, { order, width, isBorder, overlap: BLADE_MM });
  });
  const isColoringPage = layers.filledShapes.every(({ color }) => grayOf(color) <= DARK);
  const isLine = (piece: readonly Loop[]): boolean => {
    const width = meanWidthOf(piece);
    const widest = isColoringPage && piece.length > 1 ? LINE_MM.coloringPage : LINE_MM.usual;
    return width < widest && longerSideOf(boxAround(piece[0])) > 10 * width;
  };
  const filledShapes = layers.filledShapes.flatMap((filled) => {
    const pieces = piecesOf(filled.loops);
    const thin = new Set(pieces.filter(isLine));
    for (const piece of thin) {
      const width = meanWidthOf(piece);
      dividers.push(dividerOf(piece, { order: filled.order, width, isBorder: false, overlap: 0.75 * width }));
    }
    const rest = pieces.filter((piece) => !thin.has(piece)).flat();
    return thin.size === 0 ? filled : rest.length > 0 ? { ...filled, ...outlineWith(rest) } : [];
  });
  return { filledShapes, dividers: dividers.filter(({ loops }) => loops.length > 0) };
}
