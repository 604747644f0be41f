/** The one picture language. The canvas, PDF and SVG back ends each draw exactly this. */
import type { Raster } from '../file/raster';
import { type Box, type Point, type Size, scaleToFit } from '../geometry/plane';
import type { FontName } from './font-faces';

export type Segment =
  | readonly ['M' | 'L', x: number, y: number]
  | readonly ['C', x1: number, y1: number, x2: number, y2: number, x: number, y: number]
  | readonly ['Z'];

export type Path = readonly Segment[];

/** Colors are `#rrggbb`. Lines have round ends and joins. */
export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: readonly [on: number, off: number];
  readonly opacity?: number;
}

export interface TextStyle {
  readonly size: number;
  readonly color: string;
  readonly font?: FontName;
  readonly align?: 'left' | 'center' | 'right';
}

/** This share of a line's width lies to the left of its `x`. */
export const ALIGN_SHARES = { left: 0, center: 0.5, right: 1 } as const;

/** A group's shapes are scaled, then turned, and then moved. Clip and mask are in the shapes' own units. */
export interface Placement extends Partial<Point> {
  readonly scale?: number;
  /** Swaps left and right, before all else. */
  readonly isMirrored?: boolean;
  /** The turn is in degrees, clockwise. */
  readonly turn?: number;
  readonly clip?: Box;
  /** The shapes show only inside this outline. */
  readonly mask?: Path;
  /** Makes the group a layer of this name in an SVG file. */
  readonly layer?: string;
  /** The shapes are the outlines of this text. An SVG file names it, for searches and screen readers. */
  readonly spells?: string;
}

export interface PathShape extends Paint {
  readonly kind: 'path';
  readonly path: Path;
  /** Paints the path with its origin at each of these. The copies have to lie apart, and for `culled` within a unit of their origins. */
  readonly at?: readonly Point[];
}

/** One line of text; `y` is the middle of its capitals. */
export interface TextShape extends TextStyle, Point {
  readonly kind: 'text';
  readonly text: string;
  /** A single letter takes its font from the line that it is a part of. */
  readonly line?: string;
  /** Bends centered text around a point this far below it, or above it if negative. */
  readonly radius?: number;
  /** Strokes the letters with a pen this wide, and leaves them unfilled. It is a halo for the same text on top. */
  readonly outline?: number;
}

/** A designer's own picture, stretched over a box. */
export interface ImageShape extends Box {
  readonly kind: 'image';
  readonly raster: Raster;
  /** Takes the color out of all that is in the box. */
  readonly isGray: boolean;
}

export interface GroupShape extends Placement {
  readonly kind: 'group';
  readonly shapes: readonly Shape[];
  /** Makes the group a blank on a page that is printed for many players. This draws what it holds for some of them. */
  readonly fillIn?: (names: readonly string[]) => readonly Shape[];
}

export type Shape = PathShape | TextShape | ImageShape | GroupShape;

/** Shapes that lie between the origin and their size. */
export interface Picture extends Size {
  readonly shapes: readonly Shape[];
}

export const HALF_CAP_HEIGHT = 0.355;

export const baselineOf = (shape: TextShape): number => shape.y + shape.size * HALF_CAP_HEIGHT;

export const painted = (path: Path, paint: Paint): Shape => ({ kind: 'path', path, ...paint });

/** Makes many copies of one path, which cost far less to make and to store than as many paths. */
export const stamped = (path: Path, at: readonly Point[], paint: Paint): Shape => ({
  kind: 'path',
  path,
  at,
  ...paint,
});

export const label = (text: string | number, { x, y }: Point, style: TextStyle): Shape => ({
  kind: 'text',
  text: String(text),
  x,
  y,
  ...style,
});

export const centered = (
  text: string | number,
  at: Point,
  size: number,
  color: string,
  font: FontName = 'bold',
): Shape => label(text, at, { size, color, font, align: 'center' });

export const grouped = (shapes: readonly Shape[], placement: Placement): Shape => ({
  kind: 'group',
  shapes,
  ...placement,
});

export const layer = (name: string, shapes: readonly Shape[]): Shape => grouped(shapes, { layer: name });

/** Returns all the shapes that are no groups, however deep they lie. */
export function leavesOf(shapes: readonly Shape[]): Exclude<Shape, GroupShape>[] {
  const leaves: Exclude<Shape, GroupShape>[] = [];
  const visit = (shape: Shape): void =>
    void (shape.kind === 'group' ? shape.shapes.forEach(visit) : leaves.push(shape));
  shapes.forEach(visit);
  return leaves;
}

/** Returns the part of some shapes that lies in a box, as a picture. */
export const pictureOf = (shapes: readonly Shape[], box: Box): Picture => ({
  width: box.width,
  height: box.height,
  shapes: [grouped(shapes, { x: -box.x, y: -box.y })],
});

export const scaled = (picture: Picture, scale: number): Picture => ({
  width: picture.width * scale,
  height: picture.height * scale,
  shapes: [grouped(picture.shapes, { scale })],
});

/** Makes a picture as large as the room allows. */
export const fitted = (picture: Picture, room: Size): Picture => scaled(picture, scaleToFit(picture, room));
