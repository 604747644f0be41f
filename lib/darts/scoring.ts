/** Which areas a die's square footprint touches, exactly. Lines belong to the areas on both sides. */
import { bearing, between, gap, gapToLine, type Point, plus, polar } from '../hex/plane';
import { type Area, type Board, boundsOf, CENTER, innerOf, scoreOf, sectorAt, wrapSector } from './board';

/** Where the die's center lies, and how far it is turned clockwise. */
export interface Landing extends Point {
  readonly turnDeg: number;
}

/** So that a die exactly on a line touches it, whatever the rounding. */
const SLACK_MM = 1e-9;

export function footprintOf({ dieMm }: Board, landing: Landing): Point[] {
  const { x, y } = polar(dieMm * Math.SQRT1_2, landing.turnDeg + 45);
  return [
    { x, y },
    { x: -y, y: x },
    { x: -x, y: -y },
    { x: y, y: -x },
  ].map((corner) => plus(landing, corner));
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

const nearestEdge = (polygon: readonly Point[]): number => gapToLine([...polygon, polygon[0]], CENTER);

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

export function touchedAreas(board: Board, landing: Landing): Area[] {
  const footprint = footprintOf(board, landing);
  const reach = board.dieMm * Math.SQRT1_2 + 2 * SLACK_MM;
  const away = gap(landing, CENTER);
  const coversCenter =
    away <= reach &&
    footprint.every(
      (corner, index) => corner.x * footprint[(index + 1) % 4].y >= corner.y * footprint[(index + 1) % 4].x,
    );
  const [nearest, most] = [coversCenter ? 0 : nearestEdge(footprint), farthest(footprint)];
  const halfSpan = away <= reach ? 180 : (Math.asin(reach / away) * 180) / Math.PI;
  const angle = bearing(landing);
  const touched: Area[] = [];
  for (let index = 0; index < board.rings.length; index++) {
    const ring = board.rings[index];
    if (!spansMeet(nearest, most, innerOf(board, index), ring.outerMm)) continue;
    const first = sectorAt(ring, angle - halfSpan);
    const last = Math.min(sectorAt(ring, angle + halfSpan), first + ring.scores.length - 1);
    for (let sector = first; sector <= last; sector++) {
      const area = { ring: index, sector: wrapSector(ring, sector) };
      if (first === last || touchesSector(board, footprint, area)) touched.push(area);
    }
  }
  return touched;
}

export const sumOf = (board: Board, areas: readonly Area[]): number =>
  areas.reduce((total, area) => total + scoreOf(board, area), 0);

/** Such as "3 × (2 + 4) = 18". */
export function spellOut(board: Board, face: number, areas: readonly Area[]): string {
  if (areas.length === 0) return 'Off the board: 0';
  const scores = areas.map((area) => scoreOf(board, area)).join(' + ');
  return `${face} × ${areas.length > 1 ? `(${scores})` : scores} = ${face * sumOf(board, areas)}`;
}
