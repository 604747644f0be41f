/** What a home printer and a reader's eye can still resolve, in millimeters. Each is a hair above its value in points. */

/** 0.25 pt. */
export const THINNEST_LINE_MM = 0.089;

/** 5.5 pt, for credits, coordinates and the like. */
export const SMALLEST_TYPE_MM = 1.95;

/** 7 pt, for all that players read during a game. */
export const TABLE_TYPE_MM = 2.48;
