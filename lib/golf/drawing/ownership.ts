import { contains, hexesIn } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { anchorsOf, type Owner, ownersOf, type Sheet, tileAt } from '../course/course';
/** Tells a player whose short grass is whose, where the map leaves that in doubt. In hex units. */

import { WHITE } from '../../core/drawing/palette';
import type { Shape } from '../../core/drawing/shapes';
import { inBox, inset, type Point } from '../../core/geometry/plane';
import { patchesOf } from '../../core/hex/figures';
import { centerOf, middleHexOf } from '../../core/hex/positions';
import { hitTestFor } from '../course/decorations/lines';
import { wholeLabels } from '../course/decorations/whole-labels';
import { along, areaAt, paintDashes, sidesBetweenAreas } from './area-dashes';
import type { GroundOptions } from './ground';
import { withHalo } from './lettering';
import { isMown, shownLieAt } from './lies';
import type { MapLayout } from './map-layout';
import type { MapPalette } from './palette';
import { type PieceLook, RANGE_LETTER } from './pieces';

/** A dash keeps this far from lettering. */
const CLEARANCE = 0.2;

/** Returns a test for the points on or near a map's labels and markers. */
function letteringOn(layout: MapLayout, { titleFont }: MapPalette): (point: Point) => boolean {
  const labels = wholeLabels(layout.sheet.decorations, layout.block, titleFont).map((label) =>
    hitTestFor(label, CLEARANCE),
  );
  const markers = [...layout.markers.values()].map(({ box }) => inset(box, -CLEARANCE));
  return (point) => markers.some((box) => inBox(box, point)) || labels.some((isOn) => isOn(point));
}

const NUMBER_SIZE = 0.62;

export function paintOwnersNumber(name: string | number, at: Point, palette: MapPalette, scale = 1): Shape[] {
  const number = { text: String(name), ...at, size: NUMBER_SIZE * scale, font: 'bold', align: 'center' } as const;
  return withHalo({ kind: 'text', ...number, color: palette.owner }, palette.terrain.fairway.tint ?? WHITE);
}

/** Returns the patches of an owner's grass on which none of its tees, cups or zones lies. */
function unmarkedPatches(sheet: Sheet, owner: Owner, grass: readonly Hex[]): Hex[][] {
  const own = new Set(grass.filter((hex) => areaAt(sheet, hex) === owner));
  const anchors = new Set(anchorsOf(sheet, owner));
  return patchesOf(own, (hex) => own.has(hex)).filter((patch) => !patch.some((hex) => anchors.has(hex)));
}

/** A patch with no tee or cup of its hole gets that hole's number, and a dashed line parts two holes' grass where it touches. */
export function drawOwnership(layout: MapLayout, options: PieceLook & Pick<GroundOptions, 'difficulty'>): Shape[] {
  const { sheet, block, lettering } = layout;
  const { palette, difficulty, firstNumber, rangeLetter = RANGE_LETTER } = options;
  const owners = ownersOf(sheet);
  if (owners.length < 2) return [];
  const isGrass = (hex: Hex): boolean => contains(block, hex) && isMown(shownLieAt(sheet, hex, difficulty));
  const grass = hexesIn(block).filter(isGrass);
  const isLettered = letteringOn(layout, palette);
  const pieces = new Set(owners.flatMap((owner) => anchorsOf(sheet, owner)));
  const isFree = (hex: Hex): boolean =>
    !pieces.has(hex) && tileAt(sheet, hex)?.hill === null && !isLettered(centerOf(hex));
  const numbers = owners.flatMap((owner) =>
    unmarkedPatches(sheet, owner, grass).flatMap((patch) => {
      const [name, free] = [owner === 'range' ? rangeLetter : firstNumber + owner, patch.filter(isFree)];
      return free.length > 0 ? paintOwnersNumber(name, centerOf(middleHexOf(free)), palette, lettering) : [];
    }),
  );
  const sides = sidesBetweenAreas(sheet, grass, isGrass).filter((side) => !isLettered(along(side, 0.5)));
  return [...paintDashes(sides, palette), ...numbers];
}
