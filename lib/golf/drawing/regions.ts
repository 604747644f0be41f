/** The terrains of a map as tinted, edged and mown regions. */

import { polyline } from '../../core/drawing/paths';
import { grouped, type Path, painted, type Shape } from '../../core/drawing/shapes';
import { type Box, dot, gap, middleOf, plus, polar } from '../../core/geometry/plane';
import { type Block, hexesIn } from '../../core/hex/grid';
import { boxOfBlock } from '../../core/hex/positions';
import type { Terrain } from '../course/terrain';
import { flowingOutline } from './flowing-outline';
import { exactOutline, terrainLoops, type WedgesByHex } from './outlines';
import type { MapPalette, TerrainLook } from './palette';

/** Later layers draw their edge over their neighbors'. */
const LAYERS: readonly Terrain[] = ['trees', 'fairway', 'green', 'sand', 'water', 'out'];

/** A fringe is at least this many hexes wide. */
const FRINGES: Partial<Record<Terrain, number>> = { green: 0.09, water: 0.05 };
const USUAL_FRINGE = 0.03;

/** Lines over all of a box, at fixed places of the plane, so that the parts of a map join up. */
function parallels(box: Box, degrees: number, pitch: number): Path {
  const middle = middleOf(box);
  const reach = gap(box, middle);
  const offset = dot(middle, polar(1, degrees + 90));
  const first = Math.floor((offset - reach) / pitch);
  return Array.from({ length: Math.ceil((2 * reach) / pitch) + 2 }, (_, index) => {
    const through = plus(middle, polar((first + index) * pitch - offset, degrees + 90));
    return polyline([plus(through, polar(reach, degrees)), plus(through, polar(-reach, degrees))]);
  }).flat();
}

export function paintRegion(outline: Path, { tint, edge, edgeWidth, mowing }: TerrainLook, box: Box): Shape[] {
  const rim = { stroke: edgeWidth > 0 ? edge : undefined, width: edgeWidth };
  if (!mowing) return [painted(outline, { fill: tint, ...rim })];
  const { pitch, degrees, ...pen } = mowing;
  const stripes = painted(parallels(box, degrees, pitch), pen);
  return [painted(outline, { fill: tint }), grouped([stripes], { mask: outline }), painted(outline, rim)];
}

/** A fairway runs on under its green, so that the two flow as one lawn. */
function lawnOf(ground: WedgesByHex): WedgesByHex {
  const lawn = new Map(ground);
  for (const [hex, wedges] of ground) {
    if (wedges.includes('green'))
      lawn.set(
        hex,
        wedges.map((terrain) => (terrain === 'green' ? 'fairway' : terrain)),
      );
  }
  return lawn;
}

/** Draws all but the rough, which lies under them. Only regions in the block `shown` are drawn, and they are right only there. */
export function drawRegions(ground: WedgesByHex, palette: MapPalette, shown: Block): Shape[] {
  const present = new Set(hexesIn(shown).map((hex) => ground.get(hex)));
  const has = (terrain: Terrain): boolean => [...present].some((wedges) => wedges?.includes(terrain));
  const box = boxOfBlock(shown);
  const loops = terrainLoops(
    ground,
    LAYERS.filter((terrain) => has(terrain) || (terrain === 'green' && has('fairway'))),
  );
  const lawn = palette.terrain.fairway.fringe && loops.green.length > 0 ? lawnOf(ground) : ground;
  return LAYERS.filter((terrain) => loops[terrain].length > 0).flatMap((terrain) => {
    const look = palette.terrain[terrain];
    const exact = exactOutline(loops[terrain], ground);
    if (!look.fringe) return paintRegion(exact, look, box);
    const margin = FRINGES[terrain] ?? USUAL_FRINGE;
    const flowing =
      terrain === 'fairway' && lawn !== ground
        ? flowingOutline(terrainLoops(lawn, ['fairway']).fairway, lawn, terrain, margin)
        : flowingOutline(loops[terrain], ground, terrain, margin);
    return [painted(exact, { fill: look.fringe }), ...paintRegion(flowing, look, box)];
  });
}
