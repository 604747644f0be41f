/** What a home printer and a reader's eye can still resolve, in millimeters. Each is a hair above its value in points. */
import type { TextShape } from '../drawing/shapes';

/** This is 0.25 pt. */
export const THINNEST_LINE_MM = 0.089;

/** Credits, coordinates and the like are set in 5.5 pt. */
export const SMALLEST_TYPE_MM = 1.95;

/** All that players read during a game is set in 7 pt or more. */
export const TABLE_TYPE_MM = 2.48;

/** `mm` is how long a unit of the width is on paper. */
export const legiblePen = (width: number, mm: number): number => Math.max(width, THINNEST_LINE_MM / mm);

export const legibleText = (text: TextShape, mm: number): TextShape =>
  text.size * mm >= SMALLEST_TYPE_MM ? text : { ...text, size: SMALLEST_TYPE_MM / mm };
