/** Finds the uncovered sectors that a die touches. Their lines are true circles, so this needs no outline. */
import { bearing, between, gap, type Point, polar, shareAlong } from '../../core/geometry/plane';
import { SLACK } from '../../core/geometry/region';
import { type CutRing, Square, sectorsOfRing } from '../../core/geometry/square';
import { type Area, type Board, CENTER, type Landing, type Sector } from './board';
import { faceOf } from './faces';
import { boundsOf, innerOf, ringsRadius, sectorsUpTo } from './sectors';

function footprintOf({ dieMm }: Board, landing: Landing): Point[] {
  const { x, y } = polar(dieMm * Math.SQRT1_2, landing.turnDeg + 45);
  return [
    { x: landing.x + x, y: landing.y + y },
    { x: landing.x - y, y: landing.y + x },
    { x: landing.x - x, y: landing.y - y },
    { x: landing.x + y, y: landing.y - x },
  ];
}

/** Returns the part of a convex polygon that lies within half a turn clockwise of an angle. */
function clockwiseOf(polygon: readonly Point[], degrees: number): Point[] {
  const normal = polar(1, degrees + 90);
  const kept: Point[] = [];
  for (let index = 0; index < polygon.length; index++) {
    const from = polygon[index];
    const to = polygon[(index + 1) % polygon.length];
    const fromSide = from.x * normal.x + from.y * normal.y + SLACK;
    const toSide = to.x * normal.x + to.y * normal.y + SLACK;
    if (fromSide >= 0) kept.push(from);
    if (fromSide >= 0 !== toSide >= 0) kept.push(between(from, to, fromSide / (fromSide - toSide)));
  }
  return kept;
}

/** This works on plain numbers and makes no points, since a heat map calls it a million times. */
function nearestEdge(polygon: readonly Point[]): number {
  let least = Infinity;
  let from = polygon[polygon.length - 1];
  for (const to of polygon) {
    const share = shareAlong(from, to, CENTER);
    const x = from.x + share * (to.x - from.x);
    const y = from.y + share * (to.y - from.y);
    least = Math.min(least, x * x + y * y);
    from = to;
  }
  return Math.sqrt(least);
}

const farthest = (polygon: readonly Point[]): number =>
  polygon.reduce((most, corner) => Math.max(most, gap(corner, CENTER)), 0);

/** A convex shape takes every distance between its nearest and farthest, so it meets a ring if those spans overlap. */
const spansMeet = (nearest: number, most: number, innerMm: number, outerMm: number): boolean =>
  nearest <= outerMm + 2 * SLACK && most >= innerMm - 2 * SLACK;

function touchesSector(board: Board, footprint: readonly Point[], area: Sector): boolean {
  const { innerMm, outerMm, fromDeg, toDeg } = boundsOf(board, area);
  // A sector is at most half a turn, so the part within it is convex, and the center is never inside that part.
  const part = clockwiseOf(clockwiseOf(footprint, fromDeg), toDeg + 180);
  return part.length > 0 && spansMeet(nearestEdge(part), farthest(part), innerMm, outerMm);
}

/** The facts about a ring that stay the same from throw to throw. */
export interface PreparedRing {
  readonly cut: CutRing;
  /** A sector that is covered is null here. */
  readonly sectors: readonly (Sector | null)[];
}

export const prepareRings = (board: Board): PreparedRing[] =>
  board.rings.map(({ scores, turnDeg, outerMm }, ring) => ({
    cut: sectorsOfRing(innerOf(board, ring), outerMm, scores.length, turnDeg),
    sectors: scores.map((_, sector) => (faceOf(board, { ring, sector }).bounds ? { ring, sector } : null)),
  }));

/** The areas found so far, and what they add up to. */
export interface Gathered {
  readonly areas: Area[];
  found: number;
  total: number;
}

export function gatherSectors(
  board: Board,
  rings: readonly PreparedRing[],
  landing: Landing,
  enough: number,
  gathered: Gathered,
): void {
  const reach = board.dieMm * Math.SQRT1_2 + 2 * SLACK;
  const away = gap(landing, CENTER);
  if (rings.length === 0 || away - reach > ringsRadius(board)) return;
  const footprint = footprintOf(board, landing);
  const coversCenter =
    away <= reach &&
    footprint.every(
      (corner, index) => corner.x * footprint[(index + 1) % 4].y >= corner.y * footprint[(index + 1) % 4].x,
    );
  const [nearest, most] = [coversCenter ? 0 : nearestEdge(footprint), farthest(footprint)];
  const halfSpan = away <= reach ? 180 : (Math.asin(reach / away) * 180) / Math.PI;
  const angle = bearing(landing);
  const square = new Square(landing, board.dieMm, landing.turnDeg);
  for (let index = 0; index < rings.length && gathered.total <= enough; index++) {
    const { cut, sectors } = rings[index];
    if (!spansMeet(nearest, most, cut.inner, cut.outer)) continue;
    const ring = board.rings[index];
    const first = sectorsUpTo(ring, angle - halfSpan);
    const last = Math.min(sectorsUpTo(ring, angle + halfSpan), first + sectors.length - 1);
    const touchesAll = first === last || square.covers(cut.inner);
    let at = ((first % sectors.length) + sectors.length) % sectors.length;
    for (let left = last - first; left >= 0 && gathered.total <= enough; left--) {
      const sector = sectors[at];
      if (sector && (touchesAll || (square.touches(cut, at) ?? touchesSector(board, footprint, sector)))) {
        gathered.areas[gathered.found++] = sector;
        gathered.total += ring.scores[at];
      }
      if (++at === sectors.length) at = 0;
    }
  }
}
