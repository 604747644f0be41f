/** What a sport gives to the cover of a design. */
import { BLACK, type Style, WHITE } from '../drawing/palette';
import type { Paint, Shape } from '../drawing/shapes';
import type { Box, Size } from '../geometry/plane';

/** Draws shapes that fill a size. The caller cuts off what lies beyond it. */
export type Art = (size: Size) => readonly Shape[];

/** These are measured in hundredths of an upright cover's width. */
export interface CoverBoxes {
  /** The ground is all that is printed on, and so includes any bleed. */
  readonly ground: Box;
  readonly window: Box;
}

/** A theme surrounds the cover's picture. Its colors count only in color. */
export interface CoverTheme {
  readonly ground: string;
  readonly title: string;
  readonly text: string;
  /** The window keeps this far from the sides. Without it, the picture runs to the edge of the ground. */
  readonly inset?: number;
  /** This pattern lies behind the picture and the lettering. Ink saver leaves it out. */
  backdrop(boxes: CoverBoxes): Shape[];
  /** These shapes lie over the picture's edges. */
  trim(boxes: CoverBoxes, paint: (fill: string) => Paint): Shape[];
}

/** Ink saver draws the outline of what is filled in color. */
export const coverPaint =
  (style: Style) =>
  (fill: string): Paint =>
    style === 'color' ? { fill } : { fill: WHITE, stroke: BLACK, width: 0.16 };

/** Returns places across a box, about `pitch` apart, with one in its middle and one beyond each side. */
export function placesAcross({ x, width }: Box, pitch: number): number[] {
  const eachSide = Math.ceil(width / 2 / pitch);
  return Array.from({ length: 2 * eachSide + 1 }, (_, index) => x + width / 2 + (index - eachSide) * pitch);
}

export interface Cover {
  /** This line above the title says what this is, and for which game. */
  readonly kicker: string;
  readonly dedication?: string;
  readonly facts: string;
  /** These lesser lines stand at the foot. */
  readonly remarks: readonly string[];
  readonly theme: CoverTheme;
  readonly art: Art;
  /** This second picture fills the room that words leave on a page inside. */
  readonly illustration: Art;
  /** A pack shows its other designs in these small round pictures. */
  readonly insets?: readonly Art[];
  readonly dice: readonly number[];
}
