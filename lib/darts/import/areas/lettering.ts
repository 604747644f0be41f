/** Finds digits and words that were turned into outlines, as Figma and Canva save all text. */

import { partition } from 'es-toolkit';
import { piecesOf, roomiestPoint } from '../../../core/geometry/clipping';
import { meanWidthOf, sizeOf } from '../../../core/geometry/loops';
import {
  type Box,
  bearing,
  boxAround,
  cornersOf,
  gap,
  longerSideOf,
  middleOf,
  minus,
  overlaps,
  turned,
} from '../../../core/geometry/plane';
import { type Loop, Region } from '../../../core/geometry/region';
import { connectedGroups } from '../../../core/lists';
import { sum } from '../../../core/numbers';
import { looksLikeDigit } from './digits';
import type { DrawnLine, FilledShape } from './filled-shape';

/** The height of a letter, as a share of the drawing's longer side. */
const HEIGHT = { least: 0.012, most: 0.3 };

/** The width of a letter's pen, as a share of the letter's longer side. */
const PEN = { least: 0.03, most: 0.3 };

/** The thickest part of a letter is at most this many times as wide as its mean. That of a star is wider. */
const MOST_SWELL = 2.1;

const SHORTEST_WORD = 4;

/** Letters that take up more than this share of all shapes are what the drawing shows, and no caption on it. */
const MOST_SHARE = 1 / 3;

/** A drawing with more pieces like letters is too intricate for a board, and comparing them all would take long. */
const MOST_PIECES = 2000;

/** One connected piece of a filled shape. */
interface Piece {
  readonly filled: FilledShape;
  readonly loops: readonly Loop[];
  readonly box: Box;
  readonly side: number;
}

/** Tells whether a piece could be drawn with one pen. */
function isPenned({ loops, side }: Piece): boolean {
  const pen = meanWidthOf(loops);
  if (loops.length > 3 || pen < PEN.least * side || pen > PEN.most * side) return false;
  return 2 * roomiestPoint(loops, pen / 20).room < MOST_SWELL * pen;
}

/** Lettering lies clear on its ground, where the limbs of a figure overlap each other. */
function standsClear({ filled, loops: [outer], box, side }: Piece, regions: ReadonlyMap<FilledShape, Region>): boolean {
  return [...regions].every(([other, region]) => {
    if (other === filled || !overlaps(other.box, box) || longerSideOf(other.box) < 1.6 * side) return true;
    const inside = outer.filter((point) => region.contains(point)).length;
    return inside === 0 || (other.order < filled.order && inside === outer.length);
  });
}

/** `slack` is the share by which their sizes may differ. */
const areOfOneFont = (a: Piece, b: Piece, slack: number): boolean =>
  a.filled.color === b.filled.color && Math.abs(a.side - b.side) < slack * Math.max(a.side, b.side);

const isTurnedDigit = ({ loops }: Piece, degrees: number): boolean =>
  looksLikeDigit(loops.map((loop) => loop.map((point) => turned(point, -degrees))));

/** Around a rim, digits may stand with their heads or their feet toward the center. One alone is more likely a chance. */
function digitsAmong(pieces: readonly Piece[], whole: Box): Piece[] {
  const [upright, others] = partition(pieces, (piece) => isTurnedDigit(piece, 0));
  const onRim = others.filter((piece) => {
    const outward = bearing(minus(middleOf(piece.box), middleOf(whole)));
    return isTurnedDigit(piece, outward) || isTurnedDigit(piece, outward + 180);
  });
  const all = [...upright, ...onRim];
  return [...upright, ...onRim.filter((piece) => all.filter((other) => areOfOneFont(piece, other, 0.25)).length > 2)];
}

const areNeighbors = (a: Piece, b: Piece): boolean =>
  areOfOneFont(a, b, 0.45) && gap(middleOf(a.box), middleOf(b.box)) < 1.2 * Math.max(a.side, b.side);

/** Sorts the pieces into rows of neighbors. */
const rowsOf = (pieces: readonly Piece[]): Piece[][] =>
  connectedGroups(pieces, (piece, left) => [...left].filter((other) => areNeighbors(piece, other)));

/** Most letters of a word stand on one line, and unlike stripes or rays they differ from each other. */
function isWord(row: readonly Piece[]): boolean {
  const footOf = ({ box }: Piece): number => box.y + box.height;
  const level = row.filter((piece) =>
    row.some((other) => other !== piece && Math.abs(footOf(other) - footOf(piece)) < 0.03 * piece.side),
  );
  const bent = level.filter(
    ({ loops, box }) => sizeOf(loops) / meanWidthOf(loops) > 1.6 * box.height && box.width < 1.5 * box.height,
  );
  const forms = new Set(bent.map(({ box }) => Math.round((20 * box.width) / box.height)));
  return level.length >= Math.max(SHORTEST_WORD, 0.7 * row.length) && bent.length > level.length / 2 && forms.size > 1;
}

function shapesLikeLetters(filledShapes: readonly FilledShape[], whole: Box): Set<FilledShape> {
  const regions = new Map(filledShapes.map((filled) => [filled, new Region(filled.loops)]));
  const penned = filledShapes
    .flatMap((filled) =>
      piecesOf(filled.loops).map((loops): Piece => {
        const box = boxAround(loops[0]);
        return { filled, loops, box, side: longerSideOf(box) };
      }),
    )
    .filter(({ side }) => side > HEIGHT.least * longerSideOf(whole) && side < HEIGHT.most * longerSideOf(whole))
    .slice(0, MOST_PIECES)
    .filter(isPenned);
  const [clear, overlapping] = partition(penned, (piece) => standsClear(piece, regions));

  const digits = new Set(digitsAmong(clear, whole));
  // Many fonts draw a 1 as a plain bar, and some draw another digit in a way of their own.
  const isLikeDigit = (piece: Piece): boolean => [...digits].some((digit) => areOfOneFont(piece, digit, 0.12));
  const isNumber = (row: readonly Piece[]): boolean =>
    row.some((piece) => digits.has(piece))
      ? row.length <= 6
      : row.length <= 3 && digits.size > 1 && row.every(isLikeDigit);

  // A digit that is too large for its area runs over the edge, and is known by the others.
  const straddling = digitsAmong(overlapping.filter(isLikeDigit), whole);
  const rows = [...rowsOf(clear).filter((row) => isNumber(row) || isWord(row)), straddling];

  const lettered = new Map<FilledShape, number>();
  for (const { filled, loops } of rows.flat()) lettered.set(filled, (lettered.get(filled) ?? 0) + sizeOf(loops));
  return new Set(filledShapes.filter((filled) => (lettered.get(filled) ?? 0) > sizeOf(filled.loops) / 2));
}

const roomOf = (filledShapes: Iterable<FilledShape>): number =>
  sum([...filledShapes].map(({ box }) => box.width * box.height));

/** Returns the filled shapes that are lettering. */
export function findLettering(filledShapes: readonly FilledShape[], lines: readonly DrawnLine[]): Set<FilledShape> {
  const whole = boxAround([
    ...filledShapes.flatMap(({ box }) => cornersOf(box)),
    ...lines.flatMap(({ points }) => points),
  ]);
  const letters = shapesLikeLetters(filledShapes, whole);
  const areTheDrawing = lines.every(({ isBorder }) => isBorder) && roomOf(letters) > MOST_SHARE * roomOf(filledShapes);
  return areTheDrawing ? new Set() : letters;
}
