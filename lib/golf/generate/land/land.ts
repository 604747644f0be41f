/** The land is a sheet before any hole is built: one river, lake or coast, and the woods, dunes and slopes around that. */

import { range } from 'es-toolkit';
import { seededRandom } from '../../../core/dice/random';
import { type Box, gap, type Point } from '../../../core/geometry/plane';
import { blockAtA1, type GridSize } from '../../../core/hex/grid';
import type { Direction } from '../../../core/hex/hex';
import { boxOfBlock, directionToward } from '../../../core/hex/positions';
import { lowest } from '../../../core/numbers';
import { type Band, type Distance, distanceTo, FAR, rounded } from '../../shaping/bands';
import type { Route } from '../routing';
import { GENERATOR_THEMES, type LandTheme, type TerrainCover, type ThemeName } from '../themes';
import { noiseOf } from './noise';
import { riverBetween } from './river';

export const SHORES = ['north', 'east', 'south', 'west'] as const;
export type Shore = (typeof SHORES)[number];

/** A sheet's land follows from this alone. */
export interface LandPlan {
  readonly size: GridSize;
  readonly seed: string;
  readonly theme: ThemeName;
  /** The side on which the sea lies, if the theme has one. It is the same on all sheets of a course. */
  readonly shore: Shore;
  /** The land is shared out among these routes. A hole that is made anew stays on its share. */
  readonly routes: readonly Route[];
}

export interface Land {
  readonly box: Box;
  readonly theme: LandTheme;
  /** The water that no hole may fill in. */
  readonly channel: Band;
  readonly river: Distance;
  /** A hole may clear away the lakes, woods and dunes. */
  readonly water: Distance;
  readonly trees: Distance;
  readonly sand: Distance;
  /** Moves a point a little, which makes every outline wander. */
  wobble(point: Point): Point;
  slopeAt(point: Point): Direction | null;
}

/** The holes leave the first so many hexes to the sea, and its bays reach inland by the second. */
const OPEN_SEA = 2;
const BAYS = 7;
const WOBBLE = 0.42;
/** Turns noise into something like a distance. */
const HEXES_PER_SWELL = 0.45;

/** Returns where lines of play may run. */
export function dryBoxOf({ size, theme, shore }: Omit<LandPlan, 'routes' | 'seed'>): Box {
  const box = boxOfBlock(blockAtA1(size));
  if (!GENERATOR_THEMES[theme].hasSea) return box;
  return shore === 'north' || shore === 'south'
    ? { ...box, y: shore === 'north' ? OPEN_SEA : 0, height: box.height - OPEN_SEA }
    : { ...box, x: shore === 'west' ? OPEN_SEA : 0, width: box.width - OPEN_SEA };
}

function coastOf({ width, height }: Box, shore: Shore): Point[] {
  if (shore === 'north' || shore === 'south')
    return range(0, width + 2, 2).map((x) => ({ x, y: shore === 'north' ? 0 : height }));
  return range(0, height + 2, 2).map((y) => ({ x: shore === 'west' ? 0 : width, y }));
}

export function landOf({ size, seed, theme: themeName, shore, routes }: LandPlan): Land {
  const theme = GENERATOR_THEMES[themeName];
  const random = seededRandom(seed, 'land');
  const box = boxOfBlock(blockAtA1(size));
  const [swell, bays, driftX, driftY, rise] = [4, 7, 2.8, 2.8, 9].map((grain) => noiseOf(grain, random));
  const wobble = (point: Point): Point => ({
    x: point.x + WOBBLE * driftX(point),
    y: point.y + WOBBLE * driftY(point),
  });
  const patches = ({ cover, grain }: TerrainCover): Distance => {
    const noise = noiseOf(grain, random);
    return cover <= -1 ? () => FAR : (point) => (noise(point) - cover) * grain * HEXES_PER_SWELL;
  };
  const flowing = (line: readonly Point[], radius: number): Band =>
    rounded(
      line.map((point) => ({ ...wobble(wobble(point)), radius: radius * (1.05 + 0.2 * swell(point)) })),
      1,
    );
  const toTheSea = shore === 'north' || shore === 'south' ? 'down' : 'across';
  const stream = flowing(
    riverBetween(size, routes, theme.hasSea ? [toTheSea] : ['across', 'down'], random),
    theme.riverRadius,
  );
  const coast = theme.hasSea ? flowing(coastOf(box, shore), OPEN_SEA - 0.6) : null;
  const [toStream, toCoast] = [distanceTo(stream), coast && distanceTo(coast)];
  const river: Distance = toCoast ? (point) => Math.min(toStream(point), toCoast(point)) : toStream;
  const spread = toCoast ? BAYS - OPEN_SEA : theme.lakeRadius;
  const channel = [...stream, ...(coast ?? [])];
  return {
    box,
    theme,
    channel,
    river,
    water: spread > 0 ? (point) => (toCoast ?? toStream)(point) - spread * (1 + 0.55 * bays(point)) : () => FAR,
    trees: patches(theme.trees),
    sand: patches(theme.sand),
    wobble,
    slopeAt(point) {
      if (theme.slopes === 0) return null;
      // The land forms terraces, whose banks follow the water, with level ground between them.
      const height = (river(point) + 2 * rise(point)) / 6 + 10.6;
      if (height - Math.floor(height) >= theme.slopes) return null;
      const water = lowest(channel, (circle) => gap(circle, point));
      return directionToward(point, water);
    },
  };
}
