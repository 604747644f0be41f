export const MEGABYTE = 1024 * 1024;

/** The reader refuses anything larger, and the editor never makes it. */
export const LIMITS = {
  fileBytes: 8 * MEGABYTE,
  nesting: 32,
  sheetSide: 128,
  courseHexes: 100_000,
  courseHoles: 72,
  sheetHoles: 18,
  sheetPages: 24,
  par: 20,
  zonePoints: 999,
  rings: 12,
  ringSectors: 40,
  radiusMm: 500,
  /** This counts drawn areas only. The next three limits apply to all their outlines together. */
  boardAreas: 500,
  outlinePoints: 20_000,
  outlineMeters: 200,
  outlineCrossings: 20_000,
  pictureSide: 4096,
  /** Labels, paths and drawings each have this limit. */
  sheetDecorations: 200,
  labelLength: 80,
  pathCorners: 200,
  pathLength: 600,
  /** The points of a real course's plan, in all and in one line. */
  planPoints: 40_000,
  planLinePoints: 5000,
  packDesigns: 40,
} as const;

/** This leaves room for the largest course and the longest game on it. */
export const GAME_FILE_BYTES = 16 * MEGABYTE;

/** The editor takes, and the server prints, this many characters. A file may hold more. */
export const LONGEST_NOTES = 50_000;

export const tooLarge = (limitBytes: number = LIMITS.fileBytes): string =>
  `The file is larger than the limit of ${limitBytes / MEGABYTE} MB.`;

const MOST_BYTES_A_CHARACTER = 3;

/** Text counts as the bytes of its UTF-8. */
export function exceeds(content: string | Uint8Array, limitBytes: number): boolean {
  if (typeof content !== 'string' || content.length > limitBytes) return content.length > limitBytes;
  return content.length * MOST_BYTES_A_CHARACTER > limitBytes && new TextEncoder().encode(content).length > limitBytes;
}

/** This leaves room for the longest tour, in which every round is played on a screen. */
export const EVENT_FILE_BYTES = 256 * MEGABYTE;

/** This is the limit for a file of another program, such as map data. */
export const IMPORT_FILE_BYTES = 32 * MEGABYTE;
