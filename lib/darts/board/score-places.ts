/** Decides where each area's score is written, and how large. */

import { cached } from '../../core/cache';
import { piecesOf, roomiestPoint } from '../../core/geometry/clipping';
import { inLoops } from '../../core/geometry/loops';
import { bearing, gap, inBox, inset, longerSideOf, type Point, plus, polar, radians } from '../../core/geometry/plane';
import { type Loop, probeAt, type Region } from '../../core/geometry/region';
import { sum } from '../../core/numbers';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import { type Area, type Board, CENTER, isDrawn, keyOfArea, ownNameOf, scoreOf } from './board';
import { extentOf } from './extent';
import { type Face, faceOf, facesOf } from './faces';
import { boundsOf, middleOfSector, type SectorBounds } from './sectors';

/** The width of a digit, as a share of the type's size. */
export const DIGIT_WIDTH = 0.58;

/** The height includes the bar that tells 6 from 9. */
const DIGIT_HEIGHT = 1;

/** In a picture, a large number would hide the likeness. */
const LARGEST_MM = { sector: 22, drawn: 11 };

export const READABLE_MM = TABLE_TYPE_MM;
const BESIDE_MM = 4;
const NAME_MM = [3.6, 3, 2.6];

/** A piece with less room than this is a crumb, which the lines all but fill. */
const CRUMB_ROOM_MM = 0.6;

export interface ScorePlace extends Point {
  readonly area: Area;
  readonly size: number;
  readonly turn: number;
  /** If the score stands beside its area, a line leads from it to this point. */
  readonly pointsAt?: Point;
  /** The area's name stands here, if it has room under the score. */
  readonly name?: Point & { readonly text: string; readonly size: number };
}

/** A connected piece of an area, given by the point with the most room around it. */
export interface FacePiece extends Point {
  readonly room: number;
  readonly loops: readonly Loop[];
}

/** Lists the roomiest piece first. */
export const piecesOfRegion = cached((region: Region): readonly FacePiece[] => {
  const precision = Math.max(longerSideOf(region.box), 10) / 500;
  return piecesOf(region.loops)
    .map((loops) => ({ ...roomiestPoint(loops, precision), loops }))
    .sort((a, b) => b.room - a.room);
});

export const hasSplitArea = (board: Board): boolean =>
  facesOf(board).some((face) => !face.bounds && piecesOfRegion(face.region)[1]?.room >= CRUMB_ROOM_MM);

const digitsOf = (board: Board, area: Area): number => String(scoreOf(board, area)).length;

/** Returns the radius of the circle around a number of size 1, with a little air. */
const roomFor = (digits: number): number => 0.58 * Math.hypot(digits * DIGIT_WIDTH, DIGIT_HEIGHT);

/** Each number faces the nearest edge of the table, and a whole ring has one for every side. */
function placesInSector(board: Board, area: Area, bounds: SectorBounds): ScorePlace[] {
  const { innerMm, outerMm, fromDeg, toDeg, isWhole } = bounds;
  const middle = middleOfSector(bounds);
  const radius = gap(middle, CENTER);
  const across = radius === 0 ? outerMm * 1.5 : 2 * radius * Math.sin(radians(Math.min(90, toDeg - fromDeg)) / 2);
  const size = Math.min(
    LARGEST_MM.sector,
    radius === 0 ? outerMm : (outerMm - innerMm) * 0.6,
    (0.66 * across) / (digitsOf(board, area) * DIGIT_WIDTH),
  );
  const points = isWhole && radius > 0 ? [0, 90, 180, 270].map((angle) => polar(radius, angle)) : [middle];
  return points.map((at) => ({ ...at, area, size, turn: radius === 0 ? 0 : bearing(at) + 180 }));
}

/** Estimates a width in digits, on the safe side, as no fonts are at hand here. */
const widthOfName = (text: string): number =>
  Math.ceil(
    sum(Array.from(text, (letter) => (/[mwMW]|[^\0-\u2e7f]/u.test(letter) ? 1.75 : /\p{Lu}/u.test(letter) ? 1.25 : 1))),
  );

/** Moves the score up a little and puts the name under it, if a line of that length lies clear of the area's lines. */
function withName(place: ScorePlace, text: string, { region }: Face, digits: number): ScorePlace {
  const length = widthOfName(text);
  for (const size of text ? NAME_MM : []) {
    for (const score of [place.size, 0.8 * place.size].filter((each) => each >= 1.5 * size)) {
      const [scoreY, y] = [place.y - 0.65 * size, place.y + 0.62 * score];
      const letters = Array.from({ length }, (_, at) => place.x + (at + 0.5 - length / 2) * size * DIGIT_WIDTH);
      const fits =
        region.holds(probeAt({ x: place.x, y: scoreY }, score * Math.max(0.9, digits * DIGIT_WIDTH))) &&
        letters.every((x) => region.holds(probeAt({ x, y }, 1.25 * size)));
      if (fits) return { ...place, y: scoreY, size: score, name: { x: place.x, y, text, size } };
    }
  }
  return place;
}

/** Without colors nothing says that two pieces are one area, so each has the score. */
function placesInPieces(board: Board, face: Face): ScorePlace[] {
  const { area, region } = face;
  const digits = digitsOf(board, area);
  const usual = isDrawn(area) ? [] : placesInSector(board, area, boundsOf(board, area));
  const clear = usual.filter((each) =>
    region.holds(probeAt(each, each.size * Math.max(1, digits * DIGIT_WIDTH), each.turn)),
  );
  return piecesOfRegion(face.region).flatMap(({ x, y, room, loops }, index) => {
    const kept = clear.filter((each) => inLoops(loops, each));
    if (kept.length > 0 || (index > 0 && room < CRUMB_ROOM_MM)) return kept;
    const place = { x, y, area, size: Math.min(LARGEST_MM.drawn, room / roomFor(digits)), turn: 0 };
    return index === 0 ? withName(place, ownNameOf(board, area), face, digits) : place;
  });
}

const AWAY_MM = [5, 7, 10, 14];
const DIRECTIONS = [45, 315, 135, 225, 90, 270, 0, 180, 22, 338, 68, 292, 112, 248, 158, 202];

/** Returns the nearest place that covers no line and no other score, or null if there is none. */
function placeBeside(board: Board, small: ScorePlace, others: readonly ScorePlace[]): ScorePlace | null {
  const roomOf = ({ area, size, name }: ScorePlace): number =>
    Math.max(
      size * roomFor(digitsOf(board, area)),
      name ? Math.hypot(size, (widthOfName(name.text) * name.size * DIGIT_WIDTH) / 2) : 0,
    );
  const room = roomOf({ ...small, size: BESIDE_MM });
  const reach = AWAY_MM[AWAY_MM.length - 1] + 2 * room;
  const [near, lines] = [
    others.filter((each) => gap(each, small) < reach + roomOf(each)),
    facesOf(board).filter(({ region }) => region.meets(probeAt(small, 2 * reach))),
  ];
  const isFree = (at: Point): boolean =>
    inBox(inset(extentOf(board), room), at) &&
    near.every((each) => gap(each, at) > room + roomOf(each)) &&
    lines.every(({ region }) => !region.meets(probeAt(at, 2 * room)));
  const free = AWAY_MM.flatMap((away) => DIRECTIONS.map((angle) => plus(small, polar(away, angle)))).find(isFree);
  return free ? { ...free, area: small.area, size: BESIDE_MM, turn: 0, pointsAt: { x: small.x, y: small.y } } : null;
}

export const scorePlacesOf = cached((board: Board): readonly ScorePlace[] => {
  const places = facesOf(board).flatMap((face) =>
    face.bounds ? placesInSector(board, face.area, face.bounds) : placesInPieces(board, face),
  );
  const settled = places.filter(({ size }) => size >= READABLE_MM);
  const readable = new Set(settled.map(({ area }) => keyOfArea(area)));
  for (const small of places.filter(({ size }) => size < READABLE_MM)) {
    // A sector's neighbors are as narrow as itself, so its score has nowhere else to go.
    const beside = faceOf(board, small.area).bounds ? null : placeBeside(board, small, settled);
    if (beside || !readable.has(keyOfArea(small.area))) settled.push(beside ?? small);
  }
  return settled;
});

/** Returns a point well inside what shows of an area, or the board's center if the area is hidden. */
export function middleOfArea(board: Board, area: Area): Point {
  const face = faceOf(board, area);
  const { x, y } = face.bounds ? middleOfSector(face.bounds) : (piecesOfRegion(face.region)[0] ?? CENTER);
  return { x, y };
}
