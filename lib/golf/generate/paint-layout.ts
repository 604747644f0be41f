/** Lays a hole's shapes over the land of its area, wedge by wedge. */

import type { Point } from '../../core/geometry/plane';
import type { Direction, Hex } from '../../core/hex/hex';
import { centerOf, directionToward, hexUnder } from '../../core/hex/positions';
import { type Owner, type Sheet, tileAt } from '../course/course';
import { type HazardTerrain, isOpenGround, type Terrain, type Wedges } from '../course/terrain';
import { cleaned } from '../edit/clean-ground';
import { updateTiles } from '../edit/paint';
import { type Band, type Distance, distanceTo, distanceToAny, subtract, union } from '../shaping/bands';
import type { HoleArea, Sample } from './hole-area';
import type { HazardBand, Slope } from './ideas/hole-builder';

export interface HoleLayout {
  readonly greens: readonly Band[];
  readonly fairways: readonly Band[];
  readonly hazards: readonly HazardBand[];
  readonly slopes: readonly Slope[];
  readonly teeBox: Band;
  /** These are cleared of the land's woods and dunes, but not of its water or of the hole's own hazards. */
  readonly clearings: readonly Band[];
  /** The marker's space is kept as plain, level rough. */
  readonly markerSpace: Band;
}

/** So many hexes of rough are left around short grass, around a tee, and between a hazard and the land's woods. */
const VERGE = 1.1;
const TEE_VERGE = 0.9;
const BANK = 0.45;

function terrainsOf(layout: HoleLayout): (sample: Sample) => Terrain {
  const { greens, fairways, teeBox, clearings, markerSpace, hazards } = layout;
  const [greenAt, fairwayAt, teeAt, clearingAt, markerSpaceAt] = [
    greens,
    fairways,
    [teeBox],
    clearings,
    markerSpace.map((circle) => [circle]),
  ].map(distanceToAny);
  const [waterAt, sandAt, treesAt] = (['water', 'sand', 'trees'] satisfies HazardTerrain[]).map((terrain) => {
    const [cutting, yielding]: Distance[] = [false, true].map((yields) =>
      distanceToAny(
        hazards.filter((each) => each.terrain === terrain && each.yields === yields).map(({ band }) => band),
      ),
    );
    return (point: Point, mown: number): number => Math.min(cutting(point), subtract(yielding(point), mown, 1));
  });
  return ({ point, wobbled, depth, terrain }) => {
    // No hole fills in the land's water, so a river stays whole.
    if (terrain === 'water' || terrain === 'out') return terrain;
    const green = greenAt(wobbled);
    if (green < 0) return 'green';
    const tee = teeAt(point);
    if (tee < 0) return 'fairway';
    const marker = markerSpaceAt(point);
    if (marker < 0) return 'rough';
    // Everything of the hole's ends short of the area's border.
    const mown = subtract(fairwayAt(wobbled), depth - 0.4, 1.5);
    const bare = Math.min(tee - TEE_VERGE, marker);
    const water = subtract(waterAt(wobbled, mown), Math.min(depth - 0.2, bare), 1);
    if (water < 0) return 'water';
    const sand = subtract(sandAt(wobbled, mown), Math.min(depth - 0.1, bare), 1);
    if (sand < 0) return 'sand';
    if (subtract(treesAt(wobbled, mown), Math.min(depth + 0.4, bare), 1) < 0) return 'trees';
    if (mown < 0) return 'fairway';
    if (isOpenGround(terrain)) return terrain;
    const played = union(union(mown, green, 2), tee, 2) - VERGE;
    return union(played, Math.min(water - BANK, sand - BANK, clearingAt(point)), 1.5) < 0 ? 'rough' : terrain;
  };
}

function hillsOf(land: Sheet, { slopes, teeBox, markerSpace, greens }: HoleLayout): (hex: Hex) => Direction | null {
  const [levelAt, markerSpaceAt] = [[teeBox, ...greens], markerSpace.map((circle) => [circle])].map(distanceToAny);
  const banks = slopes.map((slope) => ({ ...slope, gapTo: distanceTo(slope.band) }));
  return (hex) => {
    const point = centerOf(hex);
    if (markerSpaceAt(point) < 0) return null;
    const bank = banks.find(({ gapTo }) => gapTo(point) < 0.1);
    if (bank) return directionToward(point, bank.goal(point));
    const hill = tileAt(land, hex)?.hill ?? null;
    return hill === null || levelAt(point) < 1 ? null : hill;
  };
}

export function paintLayout(sheet: Sheet, area: HoleArea, owner: Owner, layout: HoleLayout): Sheet {
  const [terrainAt, hillAt] = [terrainsOf(layout), hillsOf(area.land, layout)];
  const ground = cleaned(
    new Map([...area.samples].map(([hex, samples]) => [hex, samples.map(terrainAt)])),
    layout.teeBox.map(hexUnder),
  );
  return updateTiles(sheet, ground.keys(), (_, hex) => {
    const samples = area.samples.get(hex) as Sample[];
    const wedges = (ground.get(hex) as Wedges).map((terrain, wedge) =>
      samples[wedge].terrain === 'water' ? 'water' : terrain,
    );
    const maySlope = wedges.every((terrain) => isOpenGround(terrain) && terrain !== 'green');
    return { wedges, area: owner, hill: maySlope ? hillAt(hex) : null };
  });
}
