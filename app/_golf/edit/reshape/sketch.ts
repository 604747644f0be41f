/** Painting the whole map anew would take too long for a frame, so a drag draws only what it moves. */

import { cached } from '@/lib/core/cache';
import type { Shape } from '@/lib/core/drawing/shapes';
import { minus, plus } from '@/lib/core/geometry/plane';
import { centerOf } from '@/lib/core/hex/positions';
import { DRAFT_HOLE, firstHoleNumber, type Sheet } from '@/lib/golf/course/course';
import { drawOnTopOf } from '@/lib/golf/drawing/ground';
import { drawMarkings } from '@/lib/golf/drawing/map';
import { layOutMap, type MapLayout, type PlacedMarker } from '@/lib/golf/drawing/map-layout';
import { paletteOf } from '@/lib/golf/drawing/themes';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import type { GolfContext } from '../tools/tool';

const layoutOf = cached((sheet: Sheet) => layOutMap(sheet));

/** Lays out all that stays where it is while a hole, or else a patch, is dragged over its land. */
export function layoutAround(before: Sheet, land: Sheet, holeIndex?: number): MapLayout {
  const { markers, ...layout } = layoutOf(before);
  return {
    ...layout,
    sheet: { ...land, holes: before.holes.map((hole, index) => (index === holeIndex ? DRAFT_HOLE : hole)) },
    markers: new Map([...markers].filter(([index]) => index !== holeIndex)),
  };
}

/** The marker keeps its distance from the tee, and finds its own place when the drag ends. */
function layoutOfDragged(before: Sheet, sheet: Sheet, holeIndex: number): MapLayout {
  const layout = layoutOf(before);
  const [marker, from, [to]] = [
    layout.markers.get(holeIndex),
    before.holes[holeIndex]?.tees[0],
    sheet.holes[holeIndex].tees,
  ];
  const markers = new Map<number, PlacedMarker>();
  if (marker && from !== undefined)
    markers.set(holeIndex, { ...marker, center: plus(marker.center, minus(centerOf(to), centerOf(from))) });
  const holes = sheet.holes.map((hole, index) => (index === holeIndex ? hole : DRAFT_HOLE));
  return { ...layout, sheet: { ...sheet, holes, range: null }, markers };
}

/** A hand makes several moves within one hex, and they all give the same sheet. */
let latest: { readonly sheet: Sheet; readonly land: Sheet; readonly shapes: Shape[] } | null = null;

export function drawDragged({ course, sheet, state }: GolfContext): Shape[] {
  const { drag, difficulty, sheetIndex } = state;
  if (!drag?.land) return [];
  const { land, holeIndex } = drag;
  if (latest?.sheet === sheet && latest.land === land) return latest.shapes;
  const options = {
    rules: rulesOf(course),
    palette: paletteOf(course),
    firstNumber: firstHoleNumber(course, sheetIndex),
    difficulty,
  };
  const pieces =
    holeIndex === undefined ? [] : drawMarkings(layoutOfDragged(course.sheets[sheetIndex], sheet, holeIndex), options);
  latest = { sheet, land, shapes: [...drawOnTopOf(land, sheet, options), ...pieces] };
  return latest.shapes;
}
