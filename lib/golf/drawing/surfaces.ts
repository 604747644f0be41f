/** Paints regions as their terrains: a tint, stripes, a shore and symbols, within one line. */

import { polyline } from '../../core/drawing/paths';
import { grouped, type Path, painted, type Shape } from '../../core/drawing/shapes';
import { type Box, dot, gap, middleOf, plus, polar } from '../../core/geometry/plane';
import type { Hex } from '../../core/hex/hex';
import { groupBy } from '../../core/lists';
import type { ShownGround, ShownLie } from './lies';
import { outlineOfHexes } from './outlines';
import type { MapPalette, TerrainLook } from './palette';
import type { Region } from './regions/regions';
import { drawSymbols } from './symbols';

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

/** Paints a region's tint, and cuts off all that lies on it at its outline. */
export function paintSurface(
  { outline, border }: Pick<Region<unknown>, 'outline' | 'border'>,
  { tint, stripes, rims = [] }: TerrainLook,
  box: Box,
  symbols: readonly Shape[],
): Shape[] {
  const onTop = [
    ...(stripes ? [painted(parallels(box, stripes.degrees, stripes.pitch), stripes.pen)] : []),
    ...rims.map(({ pen, offset }) => grouped([painted(border, pen)], offset ?? {})),
    ...symbols,
  ];
  return [painted(outline, { fill: tint }), ...(onTop.length > 0 ? [grouped(onTop, { mask: outline })] : [])];
}

/** Paints the regions within a box, with symbols on some hexes. */
export function drawSurfaces(
  { lies, regions }: ShownGround,
  marked: readonly Hex[],
  box: Box,
  palette: MapPalette,
): Shape[] {
  const hexesByLie = groupBy(marked, (hex) => lies.get(hex));
  const symbolsOf = (lie: ShownLie): Shape[] => drawSymbols(lie, hexesByLie.get(lie) ?? [], lies, palette);
  return [
    // Rough lies under everything, so that no seam of paper shows between regions.
    painted(outlineOfHexes(lies.keys()), { fill: palette.terrain.rough.tint }),
    ...symbolsOf('rough'),
    ...regions
      .filter(({ kind }) => kind !== 'rough')
      .flatMap((region) => paintSurface(region, palette.terrain[region.kind], box, symbolsOf(region.kind))),
  ];
}

/** Two terrains have the very same line between them, and the earlier one's pen covers the other's. */
export const drawEdges = ({ regions }: ShownGround, { terrain }: MapPalette): Shape[] =>
  regions.toReversed().map(({ kind, border }) => painted(border, terrain[kind].edge ?? {}));
