import { beside } from '../../core/geometry/headings';
import { lengthOfLine, pointAlong } from '../../core/geometry/lines';
import { disc } from '../../core/hex/figures';
import { centerOf, hexUnder } from '../../core/hex/positions';
import { EMPTY_RANGE, type Sheet } from '../course/course';
import { paintTerrain } from '../edit/paint';
import { bandThrough } from '../shaping/bands';
import type { HoleArea } from './hole-area';
import { paintLayout } from './paint-layout';
import type { Slot, SlotSize } from './routing/slot';

export const RANGE_SIZE: SlotSize = { length: 17, room: 3.8 };

export function paintRange(sheet: Sheet, area: HoleArea, { tee, cup }: Slot): Sheet {
  const line = [tee, cup];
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
    clearings: [field],
    markerSpace: [],
  });
  return { ...paintTerrain(painted, tees, 'fairway'), range: { ...EMPTY_RANGE, ...sheet.range, tees, zones } };
}
