import { beside } from '../../core/geometry/headings';
import { lengthOfLine, pointAlong } from '../../core/geometry/lines';
import { disc } from '../../core/hex/figures';
import { centerOf, hexUnder } from '../../core/hex/positions';
import type { Sheet } from '../course/course';
import { paintTerrain } from '../edit/paint';
import { bandThrough } from '../shaping/bands';
import type { HoleArea } from './land/hole-areas';
import { paintLayout } from './paint-layout';
import type { Route, RouteRequest } from './routing';

export const RANGE_ROUTE: RouteRequest = { length: 17, bends: [], room: 3.4, endRoom: 3.4 };

export function paintRange(sheet: Sheet, area: HoleArea, { line }: Route): Sheet {
  const length = lengthOfLine(line);
  const tees = [...new Set([-1, 1].map((offset) => hexUnder(beside(line, 0.5, offset))))];
  const zones = [
    [0.32, -1.1, 1],
    [0.6, 1.1, 1],
    [0.9, -0.5, 0],
  ].map(([share, offset, radius], index) => ({
    points: [1, 2, 5][index],
    hexes: disc(hexUnder(beside(line, share * length, offset)), radius),
    extras: {},
  }));
  const field = [
    { ...pointAlong(line, 1), radius: 2 },
    { ...pointAlong(line, length * 0.35), radius: 2.8 },
    { ...line[1], radius: 2.7 },
  ];
  const painted = paintLayout(sheet, area, 'range', {
    greens: [],
    fairways: [field],
    hazards: [],
    slopes: [],
    teeBox: bandThrough(tees.map(centerOf), 1),
    sightLine: field,
    markerSpace: null,
  });
  return { ...paintTerrain(painted, tees, 'fairway'), range: { tees, zones, extras: {} } };
}
