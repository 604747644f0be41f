/** Tells a player whose short grass is whose, where the map leaves that in doubt. In hex units. */

import { WHITE } from '../../core/drawing/palette';
import type { Shape } from '../../core/drawing/shapes';
import { inBox, inset, type Point } from '../../core/geometry/plane';
import { patchesOf } from '../../core/hex/figures';
import { hexesIn } from '../../core/hex/grid';
import { centerOf, middleHexOf } from '../../core/hex/positions';
import { groupBy } from '../../core/lists';
import { anchorsOf, ownersOf, tileAt } from '../course/course';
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

/** A patch with no tee or cup of its hole gets that hole's number, and a dashed line parts two holes' grass where it touches. */
export function drawOwnership(layout: MapLayout, options: PieceLook & Pick<GroundOptions, 'difficulty'>): Shape[] {
  const { sheet, block, lettering } = layout;
  const { palette, difficulty, firstNumber, rangeLetter = RANGE_LETTER } = options;
  const owners = ownersOf(sheet);
  if (owners.length < 2) return [];
  const grass = new Set(hexesIn(block).filter((hex) => isMown(shownLieAt(sheet, hex, difficulty))));
  const isLettered = letteringOn(layout, palette);
  const grassByOwner = groupBy(grass, (hex) => areaAt(sheet, hex));
  const pieces = new Set(owners.flatMap((owner) => anchorsOf(sheet, owner)));
  const numbers = owners.flatMap((owner) => {
    const [own, anchors] = [new Set(grassByOwner.get(owner)), new Set(anchorsOf(sheet, owner))];
    return patchesOf(own, (hex) => own.has(hex)).flatMap((patch) => {
      const free = patch.filter(
        (hex) => !pieces.has(hex) && tileAt(sheet, hex)?.hill === null && !isLettered(centerOf(hex)),
      );
      if (free.length === 0 || patch.some((hex) => anchors.has(hex))) return [];
      const name = owner === 'range' ? rangeLetter : firstNumber + owner;
      return paintOwnersNumber(name, centerOf(middleHexOf(free)), palette, lettering);
    });
  });
  const sides = sidesBetweenAreas(sheet, [...grass], (hex) => grass.has(hex));
  return [
    ...paintDashes(
      sides.filter((side) => !isLettered(along(side, 0.5))),
      palette,
    ),
    ...numbers,
  ];
}
