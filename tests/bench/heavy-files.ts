/** Files within every limit that ask for as much work as they can. */
import { columnName } from '../../lib/core/hex/names';

const SIDE = 128;
const CROWD = 16_000;

const HEXES = Array.from({ length: CROWD }, (_, index) => `${columnName(index % SIDE)}${Math.floor(index / SIDE) + 1}`);

const course = (sheets) => JSON.stringify({ format: 'hexlinks-course', version: 1, name: 'Crowded', sheets });
const sheet = (code, fields) => ({ terrain: Array(SIDE).fill(code.repeat(SIDE)), ...fields });

/** 12 rings of 40 sectors, in a radius of 90 mm. */
export const denseBoard = (dieMm) =>
  JSON.stringify({
    format: 'hexlinks-darts',
    version: 1,
    name: 'Dense',
    dieMm,
    rings: Array.from({ length: 12 }, (_, ring) => ({
      outerMm: 7.5 * (ring + 1),
      scores: Array.from({ length: 40 }, (_, sector) => 1 + ((ring + sector) % 9)),
    })),
  });

/** Two sheets of one terrain, whose 18 holes each have 16,000 tees. */
export const manyTees = (code = '.') =>
  course(Array(2).fill(sheet(code, { holes: Array(18).fill({ par: 4, tees: HEXES, cup: 'BL127' }) })));

/** One hole, and a range of 16,000 zones. */
export const manyZones = (tees = 1) =>
  course([
    sheet('f', {
      holes: [{ par: 3, tees: ['A128'], cup: 'K128' }],
      range: { tees: HEXES.slice(0, tees), zones: HEXES.map((hex, index) => ({ points: index % 10, hexes: [hex] })) },
    }),
  ]);

/** Zones of scattered hexes that lie on top of each other. With `layout=hole`, each of 18 pages outlines them all. */
export function stackedZones(zones) {
  const hexes = HEXES.filter((_, index) => index % 2 === 0 && Math.floor(index / SIDE) % 2 === 0);
  return course([
    sheet('.', {
      holes: Array(17).fill({ par: 5, tees: ['A1'], cup: 'DX128' }),
      range: { tees: ['A1'], zones: Array(zones).fill({ points: 1, hexes }) },
    }),
  ]);
}

/** As many labels, decorations and paths as a sheet takes, each as large as it may be. */
export function manyDecorations() {
  const each = (make) => Array.from({ length: 200 }, (_, index) => make(HEXES[index * 79], index));
  const zigzag = (row) => Array.from({ length: 125 }, (_, column) => `${columnName(column)}${row + 3 * (column % 2)}`);
  return course([
    sheet('.', {
      holes: [{ par: 5, tees: ['A1'], cup: 'DX128' }],
      labels: each((hex) => ({ text: 'Harbor Road '.repeat(7).slice(0, 80), hex, size: 2, bend: 5 })),
      decorations: each((hex) => ({ name: 'hotel', hex, size: 12 })),
      paths: each((_, index) => ({ style: 'trail', hexes: zigzag(1 + (index % 124)) })),
    }),
  ]);
}
