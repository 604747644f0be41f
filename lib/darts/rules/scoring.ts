/** Which areas a die's square footprint touches, exactly. Lines belong to the areas on both sides. */
import { bearing, between, gap, type Point, polar, shareAlong } from '../../core/geometry/plane';
import { type CutRing, cutRing, Square } from '../../core/geometry/square';
import {
  type Area,
  type Board,
  boundsOf,
  CENTER,
  innerOf,
  radiusOf,
  scoreOf,
  sectorAt,
  wrapSector,
} from '../board/board';

/** Where the die's center lies, and how far it is turned clockwise. */
export interface Landing extends Point {
  readonly turnDeg: number;
}

/** So that a die exactly on a line touches it, whatever the rounding. */
const SLACK_MM = 1e-9;

function footprintOf({ dieMm }: Board, landing: Landing): Point[] {
  const { x, y } = polar(dieMm * Math.SQRT1_2, landing.turnDeg + 45);
  return [
    { x: landing.x + x, y: landing.y + y },
    { x: landing.x - y, y: landing.y + x },
    { x: landing.x - x, y: landing.y - y },
    { x: landing.x + y, y: landing.y - x },
  ];
}

/** The part of a convex polygon that lies within half a turn clockwise of an angle. */
function clockwiseOf(polygon: readonly Point[], degrees: number): Point[] {
  const normal = polar(1, degrees + 90);
  const kept: Point[] = [];
  for (let index = 0; index < polygon.length; index++) {
    const from = polygon[index];
    const to = polygon[(index + 1) % polygon.length];
    const fromSide = from.x * normal.x + from.y * normal.y + SLACK_MM;
    const toSide = to.x * normal.x + to.y * normal.y + SLACK_MM;
    if (fromSide >= 0) kept.push(from);
    if (fromSide >= 0 !== toSide >= 0) kept.push(between(from, to, fromSide / (fromSide - toSide)));
  }
  return kept;
}

/** In plain numbers, since a heat map asks this a million times. */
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
  nearest <= outerMm + 2 * SLACK_MM && most >= innerMm - 2 * SLACK_MM;

function touchesSector(board: Board, footprint: readonly Point[], area: Area): boolean {
  const { innerMm, outerMm, fromDeg, toDeg } = boundsOf(board, area);
  // A sector is at most half a turn, so the part within it is convex, and the center is never inside that part.
  const part = clockwiseOf(clockwiseOf(footprint, fromDeg), toDeg + 180);
  return part.length > 0 && spansMeet(nearestEdge(part), farthest(part), innerMm, outerMm);
}

/** What stays the same from throw to throw. */
interface PreparedRing {
  readonly cut: CutRing;
  readonly areas: readonly Area[];
}

const preparedBoards = new WeakMap<Board, readonly PreparedRing[]>();

function preparedRings(board: Board): readonly PreparedRing[] {
  const known = preparedBoards.get(board);
  if (known) return known;
  const rings = board.rings.map(({ scores, turnDeg, outerMm }, ring) => ({
    cut: cutRing(innerOf(board, ring), outerMm, scores.length, turnDeg),
    areas: scores.map((_, sector) => ({ ring, sector })),
  }));
  preparedBoards.set(board, rings);
  return rings;
}

/** Reused, as growing a list to hundreds of areas takes longer than finding them. */
const gathered: Area[] = [];

/** The search ends early once the areas add up to more than `enough`. */
export function touchedAreas(board: Board, landing: Landing, enough = Infinity): Area[] {
  const reach = board.dieMm * Math.SQRT1_2 + 2 * SLACK_MM;
  const away = gap(landing, CENTER);
  if (away - reach > radiusOf(board)) return [];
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
  const rings = preparedRings(board);
  let found = 0;
  let total = 0;
  for (let index = 0; index < rings.length && total <= enough; index++) {
    const { cut, areas } = rings[index];
    if (!spansMeet(nearest, most, cut.inner, cut.outer)) continue;
    const ring = board.rings[index];
    const first = sectorAt(ring, angle - halfSpan);
    const last = Math.min(sectorAt(ring, angle + halfSpan), first + areas.length - 1);
    const touchesAll = first === last || square.covers(cut.inner);
    let sector = wrapSector(ring, first);
    for (let left = last - first; left >= 0 && total <= enough; left--) {
      if (touchesAll || (square.touches(cut, sector) ?? touchesSector(board, footprint, areas[sector]))) {
        gathered[found++] = areas[sector];
        total += ring.scores[sector];
      }
      if (++sector === areas.length) sector = 0;
    }
  }
  return gathered.slice(0, found);
}

export function sumOf(board: Board, areas: readonly Area[]): number {
  let total = 0;
  for (let index = 0; index < areas.length; index++) total += scoreOf(board, areas[index]);
  return total;
}

/** Such as "3 × (2 + 4) = 18". */
export function spellOut(board: Board, face: number, areas: readonly Area[]): string {
  if (areas.length === 0) return 'Off the board: 0';
  const scores = areas.map((area) => scoreOf(board, area)).join(' + ');
  return `${face} × ${areas.length > 1 ? `(${scores})` : scores} = ${face * sumOf(board, areas)}`;
}
