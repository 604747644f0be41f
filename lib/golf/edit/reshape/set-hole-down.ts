/** Paints a hole's parts onto the land, in any shape. Water, the boundary and other holes stay as they are. */

import type { Move } from '../../../core/geometry/moves';
import { gap, type Point } from '../../../core/geometry/plane';
import type { Loop } from '../../../core/geometry/region';
import { disc } from '../../../core/hex/figures';
import { type Hex, step } from '../../../core/hex/hex';
import { centerOf, directionToward, hexUnder } from '../../../core/hex/positions';
import { hexesOfWedges, hexOfWedge, type Wedge, wedgeOf, wedgesWithin } from '../../../core/hex/wedges';
import { lowest } from '../../../core/numbers';
import { type Hole, hasArea, hasShortGrass, type Sheet, terrainAt } from '../../course/course';
import { markerFootprint } from '../../course/markers';
import { isOpenGround, isShortGrass, type Terrain } from '../../course/terrain';
import { updateHole } from '../holes';
import { withPagesFollowed } from '../page-choice';
import { paintArea, paintTerrain, updateTiles } from '../paint';
import { paintWedges, terrainOfWedge } from '../paint-shapes';
import { notAnothers } from './hole-ground';
import { type Hill, type HoleParts, hasGreen, type Part } from './hole-parts';
import type { HoleShape } from './hole-shape';
import { HoleWarp } from './hole-warp';
import { smoothed, withDetails } from './outline';
import type { Place } from './reshaping';
import { carrying, carryingWedges } from './stances';

export type Pieces = Pick<Hole, 'tees' | 'marker'> & { readonly cup: Hex };

/** Small parts move wedge for wedge, as any other turn would fray them or lose them. Returns null for the rest. */
function wholeMoveOf({ kind, middle }: Part, warp: HoleWarp): Move | null {
  if (kind === 'tee box') return carryingWedges(...warp.teeStances(middle));
  return kind === 'small hazard' || kind === 'small greenside' ? carryingWedges(...warp.hazardStances(middle)) : null;
}

export function piecesOf({ hole, parts }: HoleParts, warp: HoleWarp): Pieces {
  const cup = hexUnder(warp.cup);
  const tees: Hex[] = [];
  for (const tee of hole.tees) {
    const box = parts.find(({ kind, wedges }) => kind === 'tee box' && wedges.has(wedgeOf(tee, 0)));
    const wanted = (box && wholeMoveOf(box, warp)?.(centerOf(tee))) ?? warp.teeAt(centerOf(tee));
    // A turn can bring two tees into one hex.
    const free = disc(hexUnder(wanted), 2).filter((hex) => hex !== cup && !tees.includes(hex));
    tees.push(
      lowest([...free, hexUnder(wanted)], (hex) => (free.includes(hex) ? gap(centerOf(hex), wanted) : Infinity)),
    );
  }
  return { tees, cup, marker: hole.marker === null ? null : hexUnder(warp.teeAt(centerOf(hole.marker))) };
}

/** A green gets rounder as it grows, or its small dents would grow with it. */
const PASSES_FOR_EACH_HEX = 20;

function smoothLoopsOf({ kind, outline, edges, middle }: Part, warp: HoleWarp): Loop[] {
  if (kind === 'fairway') return edges.map((loop) => loop.map((point) => warp.fairwayAt(point)));
  if (kind === 'green')
    return outline.smooth.map((loop) => smoothed(loop, PASSES_FOR_EACH_HEX * warp.growthOfGreen).map(warp.greenAt));
  const move = kind === 'greenside' ? warp.greensideAt : carrying(...warp.hazardStances(middle));
  return outline.smooth.map((loop) => loop.map(move));
}

function loopsOf(part: Part, warp: HoleWarp): Loop[] {
  const move = wholeMoveOf(part, warp);
  return move ? part.outline.edges.map((loop) => loop.map(move)) : withDetails(part.outline, smoothLoopsOf(part, warp));
}

/** Grass in nobody's area goes by what it is joined to, so both sheets have to agree that it is no other hole's. */
export function freeGroundAt({ home, land }: Place, holeIndex: number): (hex: Hex) => boolean {
  const tests = [notAnothers(home, holeIndex), notAnothers(land, holeIndex)];
  return (hex) => tests.every((isFree) => isFree(hex));
}

/** Sand this near to another hole's grass is that hole's bunker. */
const BUNKER_REACH = 2;

function mayCover(land: Sheet, isFree: (hex: Hex) => boolean, part: Part, isIsland: boolean, wedge: Wedge): boolean {
  if (part.wedges.has(wedge)) return true;
  const [hex, under] = [hexOfWedge(wedge), terrainOfWedge(land, wedge)];
  if (under === 'out' || !isFree(hex)) return false;
  if (under === 'water') return isIsland;
  return under !== 'sand' || part.kind === 'green' || disc(hex, BUNKER_REACH).every(isFree);
}

function withHill(sheet: Sheet, { slopes, middle }: Hill, warp: HoleWarp, isFree: (hex: Hex) => boolean): Sheet {
  const [from, to] = warp.hazardStances(middle);
  const [there, back] = [carrying(from, to), carrying(to, from)];
  const moved = (hex: Hex): Point => there(centerOf(hex));
  // Each hex asks where it comes from, so that a turned hill has no gaps.
  const reached = [...slopes.keys()].flatMap((hex) => disc(hexUnder(moved(hex)), 1));
  return updateTiles(sheet, new Set(reached), (tile, hex) => {
    const source = hexUnder(back(centerOf(hex)));
    const slope = slopes.get(source);
    const fits = source === hex || (isFree(hex) && isOpenGround(terrainAt(sheet, hex)));
    return slope === undefined || !fits
      ? tile
      : { ...tile, hill: directionToward(moved(source), moved(step(source, slope))) };
  });
}

/** A tee or a cup that has lost its grass at the edge of a part gets a hex of it. */
const withGrassUnder = (
  sheet: Sheet,
  hexes: readonly Hex[],
  terrain: Terrain,
  isFit: (under: Terrain) => boolean,
): Sheet =>
  paintTerrain(
    sheet,
    hexes.filter((hex) => !isFit(terrainAt(sheet, hex))),
    terrain,
  );

/** A marker that would come to hide something is placed automatically instead. */
const markerOn = (sheet: Sheet, marker: Hex | null): Hex | null =>
  marker !== null && markerFootprint(marker).every((hex) => terrainAt(sheet, hex) === 'rough') ? marker : null;

export function setHoleDown(taken: HoleParts, place: Place, shape: HoleShape): Sheet {
  const { land } = place;
  const { holeIndex, hole, first, parts, hills } = taken;
  const [warp, isFree] = [new HoleWarp(first, shape), freeGroundAt(place, holeIndex)];
  const { tees, cup, marker } = piecesOf(taken, warp);
  let sheet = land;
  const mown: Hex[] = [];
  for (const part of parts) {
    const loops = loopsOf(part, warp);
    const within = wedgesWithin(shape.isMirrored ? loops.map((loop) => loop.toReversed()) : loops, land);
    // A green or a tee that is put into the water makes an island, where all else ends at the shore.
    const standing = part.kind === 'green' ? [cup] : part.kind === 'tee box' ? tees : [];
    const isIsland = part.isIsland || standing.some((hex) => terrainAt(land, hex) === 'water');
    const wedges = [...within].filter((wedge) => mayCover(land, isFree, part, isIsland, wedge));
    sheet = paintWedges(sheet, wedges, part.terrain);
    if (isShortGrass(part.terrain)) mown.push(...hexesOfWedges(wedges));
  }
  sheet = withGrassUnder(sheet, tees, 'fairway', isOpenGround);
  sheet = withGrassUnder(
    sheet,
    [cup],
    'green',
    (under) => under === 'green' || (isOpenGround(under) && !hasGreen(taken)),
  );
  sheet = hills.reduce((each, hill) => withHill(each, hill, warp, isFree), sheet);
  sheet = updateHole(sheet, holeIndex, {
    tees,
    cup,
    marker: marker === hole.marker ? marker : markerOn(sheet, marker),
  });
  const own = [...tees, cup, ...mown.filter((hex) => hasShortGrass(sheet, hex))];
  return withPagesFollowed(hasArea(land, holeIndex) ? paintArea(sheet, own, holeIndex) : sheet);
}
