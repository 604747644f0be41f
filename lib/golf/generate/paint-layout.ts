/** Lays a hole's shapes over the land of its area, wedge by wedge. */

import type { Point } from '../../core/geometry/plane';
import type { Direction } from '../../core/hex/hex';
import { centerOf, directionToward, hexUnder } from '../../core/hex/positions';
import { HAZARDS, type HazardTerrain } from '../coach/hazards';
import type { Owner, Sheet } from '../course/course';
import { isOpenGround, type Terrain, type Wedges } from '../course/terrain';
import { updateTiles } from '../edit/paint';
import { type Band, type Distance, distanceTo, distanceToAny, FAR, subtract, union } from '../shaping/bands';
import { cleaned } from './clean-ground';
import type { HazardBand, Slope } from './ideas/hole-builder';
import type { HoleArea, Sample } from './land/hole-areas';

export interface HoleLayout {
  readonly greens: readonly Band[];
  readonly fairways: readonly Band[];
  readonly hazards: readonly HazardBand[];
  readonly slopes: readonly Slope[];
  readonly teeBox: Band;
  /** The sight line is kept free of the land's woods and dunes, but not of its water or of the hole's own hazards. */
  readonly sightLine: Band;
  /** The marker's space is kept as plain, level rough. */
  readonly markerSpace: Band | null;
}

/** These widths are in hexes. */
const BEACH = 1.3;
const TEE_VERGE = 0.9;
const BANK = 0.45;

function terrainsOf({ land: { theme } }: HoleArea, layout: HoleLayout): (sample: Sample) => Terrain {
  const [greenAt, fairwayAt, teeAt, sightAt] = [
    layout.greens,
    layout.fairways,
    [layout.teeBox],
    [layout.sightLine],
  ].map(distanceToAny);
  const markerSpaceAt = distanceToAny(layout.markerSpace ? [layout.markerSpace] : []);
  const [cutting, yielding] = [false, true].map((yields) => {
    const of = (terrain: HazardTerrain): Distance =>
      distanceToAny(
        layout.hazards.filter((each) => each.terrain === terrain && each.yields === yields).map((each) => each.band),
      );
    return Object.fromEntries(HAZARDS.map((terrain) => [terrain, of(terrain)])) as Record<HazardTerrain, Distance>;
  });
  return ({ point, wobbled, depth, river, ...covers }) => {
    const [green, tee, markerSpace] = [greenAt(wobbled), teeAt(point), markerSpaceAt(point)];
    if (green < 0) return 'green';
    if (tee < 0) return 'fairway';
    if (river < 0) return 'water';
    if (markerSpace < 0) return 'rough';
    // Everything of the hole's ends short of the area's border, except water that runs into the land's.
    const mown = subtract(fairwayAt(wobbled), Math.min(depth - 0.3, river - 0.2), 1.5);
    const bare = Math.min(tee - TEE_VERGE, markerSpace);
    const own = (terrain: HazardTerrain, room: number): number =>
      subtract(
        Math.min(cutting[terrain](wobbled), subtract(yielding[terrain](wobbled), mown, 1)),
        Math.min(room, bare),
        1,
      );
    const ownWater = own('water', Math.max(depth - 0.2, 1.2 - Math.min(river, covers.water)));
    const [ownSand, ownTrees] = [own('sand', depth - 0.1), own('trees', depth + 0.4)];
    const played = Math.min(union(union(mown, green, 2), tee, 2) - theme.verge, markerSpace);
    const clearing = (others: number): number => subtract(union(played, others, 1.5), depth, 1);

    const lake = subtract(covers.water, clearing(Math.min(ownSand, ownTrees, sightAt(point) + 0.3) - BANK), 1.5);
    const water = union(Math.min(lake, river), ownWater, 1.2);
    if (water < 0) return 'water';
    const beach = theme.hasSea ? subtract(lake - BEACH, played + theme.verge - 0.3, 1) : FAR;
    const dunes = subtract(covers.sand, clearing(Math.min(ownTrees - BANK, sightAt(point))), 1.5);
    const sand = union(Math.min(dunes, beach), ownSand, 0.8);
    if (sand < 0) return 'sand';
    const wood = subtract(
      covers.trees,
      Math.min(clearing(Math.min(ownSand - BANK, sightAt(point))), water - BANK),
      1.5,
    );
    if (union(wood, ownTrees, 1.2) < 0) return 'trees';
    return subtract(mown, ownWater, 1) < 0 ? 'fairway' : 'rough';
  };
}

function hillsOf(
  { land }: HoleArea,
  { slopes, teeBox, markerSpace, greens }: HoleLayout,
): (point: Point) => Direction | null {
  const [teeAt, markerSpaceAt, greenAt] = [[teeBox], markerSpace ? [markerSpace] : [], greens].map(distanceToAny);
  const banks = slopes.map((slope) => ({ ...slope, gapTo: distanceTo(slope.band) }));
  return (point) => {
    if (teeAt(point) < 1 || markerSpaceAt(point) < 0) return null;
    const bank = banks.find(({ gapTo }) => gapTo(point) < 0.1);
    if (bank) return directionToward(point, bank.goal(point));
    return greenAt(point) < 1 ? null : land.slopeAt(point);
  };
}

export function paintLayout(sheet: Sheet, area: HoleArea, owner: Owner, layout: HoleLayout): Sheet {
  const [terrainAt, hillAt] = [terrainsOf(area, layout), hillsOf(area, layout)];
  const ground = cleaned(
    new Map([...area.samples].map(([hex, samples]) => [hex, samples.map(terrainAt)])),
    layout.teeBox.map(hexUnder),
  );
  return updateTiles(sheet, ground.keys(), (_, hex) => {
    const wedges = ground.get(hex) as Wedges;
    const maySlope = wedges.every((terrain) => isOpenGround(terrain) && terrain !== 'green');
    return { wedges, area: owner, hill: maySlope ? hillAt(centerOf(hex)) : null };
  });
}
