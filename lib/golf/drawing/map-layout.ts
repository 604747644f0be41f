import { type Box, inset, minus, type Point, plus, slidInto, times } from '../../core/geometry/plane';
import { type Block, contains } from '../../core/hex/grid';
import { boxOfBlock, centerOf } from '../../core/hex/positions';
import { chunks } from '../../core/lists';
import { holeIndexesOf, type Sheet } from '../course/course';
import { boxOfMarker, placeMarkers } from '../course/markers';
import { framedBox } from './frame';
import { LARGEST_LETTERING_IN_A_HEX } from './pieces';

const MARKER_GAP = 0.25;
/** Lettering keeps clear of the zigzag at a map's edge. */
const EDGE_CLEARANCE = 0.45;

export interface PlacedMarker {
  readonly center: Point;
  /** This holds the marker and the hole's name. */
  readonly box: Box;
}

/** A layout says where the parts of a map go, in hex units. It is cheap, so a page can be laid out before anything is drawn. */
export interface MapLayout {
  readonly sheet: Sheet;
  readonly block: Block;
  /** All text is this many times its usual size, so that it can be read among small hexes. */
  readonly lettering: number;
  /** Holds everything that is drawn. */
  readonly box: Box;
  /** The markers are listed by the hole's index on the sheet. */
  readonly markers: ReadonlyMap<number, PlacedMarker>;
}

/** Lays out a block of a sheet with markers for some holes. Markers with no place on the map stand below it. */
export function layOutMap(
  sheet: Sheet,
  block: Block = sheet,
  holes: readonly number[] = holeIndexesOf(sheet),
  lettering = 1,
): MapLayout {
  const spots = placeMarkers(sheet);
  const ground = inset(boxOfBlock(block), EDGE_CLEARANCE);
  const frame = framedBox(block, lettering);
  const markers = new Map<number, PlacedMarker>();
  const place = (index: number, { x, y }: Point): void => {
    const own = boxOfMarker(sheet.holes[index]);
    const box = { x, y, width: own.width * lettering, height: own.height * lettering };
    markers.set(index, { box, center: minus(box, times(own, lettering)) });
  };
  const below: number[] = [];
  for (const index of holes) {
    const [spot, own] = [spots[index], boxOfMarker(sheet.holes[index])];
    const [width, height] = [own.width * lettering, own.height * lettering];
    const fits = lettering <= LARGEST_LETTERING_IN_A_HEX && width <= ground.width && height <= ground.height;
    if (spot !== null && fits && contains(block, spot))
      place(index, slidInto({ ...plus(centerOf(spot), times(own, lettering)), width, height }, ground));
    else below.push(index);
  }
  const [pitchX, pitchY] = (['width', 'height'] as const).map(
    (side) => lettering * Math.max(0, ...below.map((index) => boxOfMarker(sheet.holes[index])[side] + MARKER_GAP)),
  );
  const rows = below.length > 0 ? chunks(below, Math.max(1, Math.floor(frame.width / pitchX))) : [];
  const corner = plus(frame, { x: MARKER_GAP / 2, y: frame.height + MARKER_GAP / 2 });
  for (const [row, indexes] of rows.entries())
    for (const [column, index] of indexes.entries())
      place(index, plus(corner, { x: column * pitchX, y: row * pitchY }));
  const box = { ...frame, width: Math.max(frame.width, pitchX), height: frame.height + rows.length * pitchY };
  return { sheet, block, lettering, box, markers };
}
