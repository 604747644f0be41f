/** Keeps the ground readable where a drawing stands on it. */

import { difference } from 'es-toolkit';
import { WHITE } from '../../core/drawing/palette';
import { hexagon, ORIGIN } from '../../core/drawing/paths';
import { grouped, painted, type Shape, stamped } from '../../core/drawing/shapes';
import { disc, patchesOf } from '../../core/hex/figures';
import { type Block, blockAround, contains, growBlock } from '../../core/hex/grid';
import { type Hex, neighbors } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { connectedGroups, groupBy } from '../../core/lists';
import { lowest } from '../../core/numbers';
import type { Sheet } from '../course/course';
import type { MapDrawing } from '../course/decorations/decorations';
import type { GroundOptions } from './ground';
import { hiddenBy } from './hidden-hexes';
import { drawHillArrows } from './hills';
import { type ShownLie, shownGround, shownLieAt } from './lies';
import { outlineOfHexes } from './outlines';
import { LINE_REACH } from './regions/regions';
import { drawEdges } from './surfaces';
import { drawSymbols } from './symbols';
import { drawWoods } from './woods';

/**
 * Returns the hexes of a hidden patch whose ground has to show through. A player takes the patch for its commonest terrain,
 * but only as far as that goes on beside the drawing.
 */
function inDoubt(patch: readonly Hex[], lies: ReadonlyMap<Hex, ShownLie>): Hex[] {
  const hidden = new Set(patch);
  const alike = (hex: Hex): Hex[] => neighbors(hex).filter((other) => lies.get(other) === lies.get(hex));
  const commonest = lowest([...groupBy(patch, (hex) => lies.get(hex)).values()], ({ length }) => -length);
  const plain = connectedGroups(commonest, alike).filter((group) =>
    group.flatMap(alike).some((hex) => !hidden.has(hex)),
  );
  return difference(patch, plain.flat());
}

/** Ground in doubt shows through a drawing this strongly. */
const SHOW_THROUGH = 0.6;

function drawTerrainOver(sheet: Sheet, patch: readonly Hex[], { palette, difficulty }: GroundOptions): Shape[] {
  const around = patch.flatMap((hex) => disc(hex, 1)).filter((hex) => contains(sheet, hex));
  const isPlain = new Set(around.map((hex) => shownLieAt(sheet, hex, difficulty))).size === 1;
  if (isPlain && new Set(around).size > patch.length) return [];
  const ground = shownGround(sheet, growBlock(blockAround(patch), LINE_REACH, sheet), difficulty);
  const { lies, regions } = ground;
  const doubtful = inDoubt(patch, lies);
  const veils = regions.flatMap(({ kind, outline }) => {
    const hexes = doubtful.filter((hex) => lies.get(hex) === kind);
    if (hexes.length === 0) return [];
    const tint = painted(outline, { fill: palette.terrain[kind].tint ?? WHITE, opacity: SHOW_THROUGH });
    const reach = outlineOfHexes(hexes.flatMap((hex) => disc(hex, 1)));
    return grouped([tint, ...drawSymbols(kind, hexes, lies, palette)], { mask: reach });
  });
  return [
    ...veils,
    ...drawWoods(doubtful, lies, palette),
    grouped(drawEdges(ground, palette), { mask: outlineOfHexes(around) }),
  ];
}

/** The grid, the terrain's lines and the arrows run on over what drawings hide, and ground in doubt shows through. */
export function drawGroundOverDrawings(
  sheet: Sheet,
  drawings: readonly MapDrawing[],
  block: Block,
  options: GroundOptions,
): Shape[] {
  const { palette, difficulty, hasGrid = true } = options;
  const hidden = hiddenBy(drawings, sheet);
  const patches = patchesOf(hidden, (hex) => hidden.has(hex)).filter((patch) =>
    patch.some((hex) => contains(block, hex)),
  );
  const hexes = patches.flat();
  const lies = new Map(hexes.map((hex) => [hex, shownLieAt(sheet, hex, difficulty)]));
  return [
    ...patches.flatMap((patch) => drawTerrainOver(sheet, patch, options)),
    stamped(hexagon(ORIGIN), hasGrid ? hexes.map(centerOf) : [], palette.grid),
    ...drawHillArrows(sheet, hexes, lies, palette),
  ];
}
