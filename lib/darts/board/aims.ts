/** Finds the places on a board that a thrower would aim at. */
import { dot, type Point, polar } from '../../core/geometry/plane';
import { lowest } from '../../core/numbers';
import { type Area, type Board, CENTER } from './board';
import { extentOf, ontoBoard } from './extent';
import { type Face, showingFacesOf } from './faces';
import { middleOfArea } from './score-places';

function pointsOnLine({ bounds, region }: Face): Point[] {
  if (bounds) return [bounds.fromDeg, (bounds.fromDeg + bounds.toDeg) / 2].map((angle) => polar(bounds.outerMm, angle));
  const points = region.loops.flat();
  return [0, 120, 240].map((angle) => lowest(points, (point) => -dot(point, polar(1, angle))));
}

/** Returns the center, some points on and near the edge, and the middle of each area with some points on its line. */
export function aimsOf(board: Board): Point[] {
  const { radius } = extentOf(board);
  const rim = [0, 90, 180, 270].flatMap((angle) => [polar(radius, angle), polar(radius * 0.75, angle)]);
  return [
    ...[CENTER, ...rim].map((aim) => ontoBoard(board, aim)),
    ...showingFacesOf(board).flatMap((face) => [middleOfArea(board, face.area), ...pointsOnLine(face)]),
  ];
}

/** These directions lie closer together than the narrowest sector, and off the whole degrees where lines tend to lie. */
const DIRECTIONS = Array.from({ length: 90 }, (_, index) => polar(1, 4 * index + 0.7));

/** Returns the areas that stand out farthest in some direction, so that a die's corner can graze them alone. */
export function outermostAreas(board: Board): Area[] {
  const faces = showingFacesOf(board).map(({ area, region }) => ({ area, points: region.loops.flat() }));
  if (faces.length === 0) return [];
  const farthestToward = (direction: Point): Area =>
    lowest(faces, ({ points }) => points.reduce((least, point) => Math.min(least, -dot(point, direction)), Infinity))
      .area;
  return [...new Set(DIRECTIONS.map(farthestToward))];
}
