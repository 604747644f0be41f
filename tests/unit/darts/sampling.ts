/** Scoring the plain way, which shares no geometry with the board's own. */
import { parsePathData } from '../../../lib/core/drawing/path-data';

const CURVE_STEPS = 24;

function polygonsOf(outline) {
  const polygons = [];
  for (const [command, ...to] of parsePathData(outline)) {
    if (command === 'M') polygons.push([]);
    const points = polygons.at(-1);
    const from = points.at(-1);
    const along = (t, axis) =>
      (1 - t) ** 3 * from[axis] +
      3 * (1 - t) ** 2 * t * to[axis] +
      3 * (1 - t) * t * t * to[2 + axis] +
      t ** 3 * to[4 + axis];
    if (command === 'C')
      for (let step = 1; step <= CURVE_STEPS; step++)
        points.push([0, 1].map((axis) => along(step / CURVE_STEPS, axis)));
    else if (command !== 'Z') points.push(to);
  }
  return polygons;
}

function windsAround(polygons, x, y) {
  let turns = 0;
  for (const points of polygons) {
    let from = points[points.length - 1];
    for (const to of points) {
      if (from[1] <= y !== to[1] <= y && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]))
        turns += Math.sign(to[1] - from[1]);
      from = to;
    }
  }
  return turns !== 0;
}

function sectorAt({ rings }, x, y) {
  const ring = rings.findIndex(({ outerMm }) => Math.hypot(x, y) <= outerMm);
  if (ring < 0) return null;
  const { scores, turnDeg } = rings[ring];
  const degrees = ((Math.atan2(x, -y) * 180) / Math.PI - turnDeg + 720) % 360;
  return `${ring + 1}:${Math.floor((degrees * scores.length) / 360) + 1}`;
}

/** The topmost areas under a grid of points on a square, as a saved game names them. */
export function sampledAreas(board, { x, y, turnDeg }, sideMm, steps) {
  const outlines = (board.areas ?? []).map(({ outline }) => polygonsOf(outline));
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((turnDeg * Math.PI) / 180));
  const found = new Set();
  for (let row = 0; row <= steps; row++) {
    for (let col = 0; col <= steps; col++) {
      const [across, down] = [(col / steps - 0.5) * sideMm, (row / steps - 0.5) * sideMm];
      const at = [x + across * cos - down * sin, y + across * sin + down * cos];
      const top = outlines.findLastIndex((polygons) => windsAround(polygons, ...at));
      found.add(top >= 0 ? String(top + 1) : sectorAt(board, ...at));
    }
  }
  found.delete(null);
  return found;
}
