/** Strews copies of a drawing along a stroke: a flock, a reed bed or a village. */

import { seededRandom } from '../../core/dice/random';
import { anyHeading } from '../../core/geometry/headings';
import { lengthOfLine, pointAlong } from '../../core/geometry/lines';
import { encloses, gap, inBox, inset, type Point, plus, times } from '../../core/geometry/plane';
import { boxOfBlock, centerOf } from '../../core/hex/positions';
import { toTenths } from '../../core/numbers';
import { anchorsOf, ownersOf, type Sheet, terrainAt } from '../course/course';
import { type MapDrawing, pointOf, spotAt, usualSizeOf } from '../course/decorations/decorations';
import type { DrawingName } from '../course/decorations/drawing-names';
import { boxOfDecoration, hitTestFor } from '../course/decorations/lines';
import { boxOfMarker, placeMarkers } from '../course/markers';

/** One house stands for them all, as no village is built of a single kind. */
const HOUSES: readonly DrawingName[] = ['cottage', 'house', 'townhouses'];

/** These are all shares of the drawing's size: how often a place is tried, how far aside, and how close two may stand. */
const [PITCH, SPREAD, LEAST_GAP] = [0.25, 1, 0.92];
const SIZES = { least: 0.72, most: 1.05 };

/** Returns a test for the places where a drawing of some size would cover a tee, a cup, a marker, a label or a path. */
function inTheWayOn(sheet: Sheet): (at: Point, size: number) => boolean {
  const pieces = ownersOf(sheet).flatMap((owner) => anchorsOf(sheet, owner).map(centerOf));
  const markers = placeMarkers(sheet).flatMap((spot, index) => {
    const box = boxOfMarker(sheet.holes[index]);
    return spot === null ? [] : { ...box, ...plus(centerOf(spot), box) };
  });
  const lines = (sheet.decorations ?? []).filter(({ kind }) => kind !== 'drawing');
  return (at, size) =>
    pieces.some((piece) => gap(at, piece) <= size) ||
    markers.some((box) => inBox(inset(box, -size / 2), at)) ||
    lines.some((line) => hitTestFor(line, size / 2)(at));
}

/**
 * Returns copies of `first` along a stroke that starts where it stands. They keep to its terrain, and clear of all else
 * on the map. A longer stroke only adds to them.
 */
export function scatteredAlong(sheet: Sheet, first: MapDrawing, stroke: readonly Point[]): MapDrawing[] {
  const random = seededRandom('scatter', first.hex);
  const figures = HOUSES.some((house) => house === first.figure) ? HOUSES : [first.figure];
  const isInTheWay = inTheWayOn(sheet);
  const standing = (sheet.decorations ?? []).filter((each) => each.kind === 'drawing');
  const room = inset(boxOfBlock(sheet), 0.5);
  const copies = [first];
  const length = lengthOfLine(stroke);
  for (let along = 0; along < length; along += PITCH * first.size) {
    const figure = random.pick<MapDrawing['figure']>(figures);
    const size = toTenths(usualSizeOf(figure) * random.between(SIZES.least, SIZES.most));
    const at = plus(pointAlong(stroke, along), times(anyHeading(random), random.between(0, SPREAD * first.size)));
    const copy = { ...first, figure, size, ...spotAt(at), isMirrored: random.chance(0.5) };
    const isClear = (other: MapDrawing): boolean => gap(at, pointOf(other)) > (LEAST_GAP * (size + other.size)) / 2;
    const suits = encloses(room, boxOfDecoration(copy)) && terrainAt(sheet, copy.hex) === terrainAt(sheet, first.hex);
    if (suits && copies.every(isClear) && standing.every(isClear) && !isInTheWay(at, size)) copies.push(copy);
  }
  return copies;
}
