/**
 * Decorations are words and things on a map, which the rules never look at. Lengths are in hexes, and angles in degrees
 * clockwise.
 */

import type { Extras } from '../../../core/file/diagnostics';
import type { Raster } from '../../../core/file/raster';
import { longerSideOf, minus, type Point, plus, type Size } from '../../../core/geometry/plane';
import { distance, type Hex } from '../../../core/hex/hex';
import { centerOf, hexUnder } from '../../../core/hex/positions';
import { sum, toHundredths } from '../../../core/numbers';
import { DRAWING_SIZES, type DrawingName } from './drawing-names';

export interface Spot {
  readonly hex: Hex;
  /** The offset is measured from the hex's center. */
  readonly offset: Point;
}

interface Standing extends Spot {
  /** A label's type size, or a decoration's longer side. */
  readonly size: number;
  readonly turn: number;
  readonly extras: Extras;
}

export interface Label extends Standing {
  readonly kind: 'label';
  readonly text: string;
  /** The text turns this far in each hex of its length, so that any words keep to one curve. Above 0 it forms an arch. */
  readonly bend: number;
  readonly color?: string;
}

export interface OwnPicture extends Raster {
  readonly name: string;
}

export interface MapDrawing extends Standing {
  readonly kind: 'drawing';
  readonly figure: DrawingName | OwnPicture;
  readonly isMirrored: boolean;
}

export const PATH_STYLES = ['trail', 'road', 'railway', 'fence', 'arrow', 'pier', 'wall', 'cliff'] as const;
export type PathStyle = (typeof PATH_STYLES)[number];

export interface MapPath {
  readonly kind: 'path';
  readonly style: PathStyle;
  /** The path runs from the first hex to the last, and rounds the corners between them. */
  readonly hexes: readonly Hex[];
  readonly color?: string;
  readonly extras: Extras;
}

export type Decoration = MapPath | MapDrawing | Label;

/** The kinds are drawn in this order, from the bottom to the top. */
export const DECORATION_KINDS = ['path', 'drawing', 'label'] as const;

/** A larger letter could cover a whole hex. */
export const LABEL_SIZES = { least: 0.4, usual: 0.9, most: 2 } as const;
export const DRAWING_SIZE_RANGE = { least: 0.5, most: 12 } as const;
export const MOST_BEND = 40;

const USUAL_PICTURE_SIZE = 3;

export const usualSizeOf = (figure: MapDrawing['figure']): number =>
  typeof figure === 'string' ? DRAWING_SIZES[figure] : USUAL_PICTURE_SIZE;

export const pointOf = ({ hex, offset }: Spot): Point => plus(centerOf(hex), offset);

/** Rounds the offset as a file does. */
export function spotAt(point: Point): Spot {
  const hex = hexUnder(point);
  const { x, y } = minus(point, centerOf(hex));
  return { hex, offset: { x: toHundredths(x), y: toHundredths(y) } };
}

/** Returns the hexes that a decoration is fastened to. */
export const hexesOfDecoration = (decoration: Decoration): readonly Hex[] =>
  decoration.kind === 'path' ? decoration.hexes : [decoration.hex];

/** Counts the hexes from corner to corner. */
export const lengthOfPath = (hexes: readonly Hex[]): number =>
  sum(hexes.slice(1).map((hex, index) => distance(hexes[index], hex)));

/** A drawing that Hexlinks brings counts as a square, whatever part of that it fills. */
export function sizeOfDrawing({ figure, size }: MapDrawing): Size {
  if (typeof figure === 'string') return { width: size, height: size };
  const scale = size / longerSideOf(figure);
  return { width: figure.width * scale, height: figure.height * scale };
}

export const ownPicturesOf = (decorations: readonly Decoration[] = []): OwnPicture[] =>
  decorations.flatMap((each) => (each.kind === 'drawing' && typeof each.figure !== 'string' ? each.figure : []));

export const picturesOnMaps = (sheets: readonly { readonly decorations?: readonly Decoration[] }[]): OwnPicture[] =>
  sheets.flatMap(({ decorations }) => ownPicturesOf(decorations));
