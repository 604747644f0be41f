import { plus, turned } from '../../core/geometry/plane';
import type { Direction, Hex } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import type { Sheet } from '../course/course';
import type { Terrain } from '../course/terrain';
import { paintBand } from './paint-shapes';

export const STAMP_NAMES = ['bunker', 'pond', 'copse', 'green'] as const;
export type StampName = (typeof STAMP_NAMES)[number];

type CircleRow = readonly [x: number, y: number, radius: number];

const STAMPS: Record<StampName, readonly [Terrain, ...CircleRow[]]> = {
  bunker: ['sand', [-1.1, 0.3, 0.95], [0, -0.1, 0.8], [1.3, 0.2, 1.1]],
  pond: ['water', [-1.4, 0.5, 1.9], [0.4, -0.2, 1.5], [2, 0.3, 1.2]],
  copse: ['trees', [-0.7, 0.6, 1.4], [0.8, -0.6, 1.25]],
  green: ['green', [-0.5, 0.1, 2.3], [0.8, -0.2, 2.05]],
};

export function placeStamp(sheet: Sheet, name: StampName, at: Hex, facing: Direction): Sheet {
  const [terrain, ...rows] = STAMPS[name];
  const band = rows.map(([x, y, radius]) => ({ ...plus(centerOf(at), turned({ x, y }, facing * 60)), radius }));
  return paintBand(sheet, band, terrain);
}
