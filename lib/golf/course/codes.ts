/** A course file writes each terrain and each area as a single character. */
import type { Owner } from './course';
import { TERRAINS, type Terrain } from './terrain';

export const TERRAIN_CODES: Record<Terrain, string> = {
  green: 'g',
  fairway: 'f',
  rough: '.',
  sand: 's',
  trees: 't',
  water: 'w',
  out: 'x',
};

export const TERRAIN_OF_CODE: ReadonlyMap<string, Terrain> = new Map(
  TERRAINS.map((terrain) => [TERRAIN_CODES[terrain], terrain]),
);

export const FADED_OF_CODE: ReadonlyMap<string, boolean> = new Map(Object.entries({ '.': false, f: true }));

const HOLE_CODES = '123456789abcdefghi';

export function areaCode(area: Owner | null): string {
  if (area === null) return '.';
  return area === 'range' ? 'r' : HOLE_CODES[area];
}

export const AREA_OF_CODE: ReadonlyMap<string, Owner | null> = new Map<string, Owner | null>([
  ['.', null],
  ['r', 'range'],
  ...[...HOLE_CODES].map((code, index) => [code, index] as const),
]);
