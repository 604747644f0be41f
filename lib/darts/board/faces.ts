/** A face is what shows of an area once those above it have covered their part. Scoring, drawing and findings all use faces. */

import { cached } from '../../core/cache';
import { polygon } from '../../core/drawing/paths';
import type { Path } from '../../core/drawing/shapes';
import { joined, piecesOf, without, withoutSlivers } from '../../core/geometry/clipping';
import { rightOf, toward } from '../../core/geometry/headings';
import { sizeOf } from '../../core/geometry/loops';
import { type Box, between, boxAround, gap, overlaps, type Point, plus, times } from '../../core/geometry/plane';
import { type Loop, Region } from '../../core/geometry/region';
import { type Area, areasOf, type Board, drawnAreasOf, isDrawn, keyOfArea } from './board';
import { outlineOf } from './outline';
import { boundsOf, pointsOnArc, ringsRadius, type SectorBounds, sectorLoops, sectorPath } from './sectors';

/** Two outlines that are meant to meet leave such a strip between them by rounding. On paper the line hides it. */
const UNSEEN_MM = 0.05;

const ROUNDING_MM2 = 0.001;

export interface Face {
  readonly area: Area;
  /** The region has no loops if the area is hidden. */
  readonly region: Region;
  readonly path: Path;
  /** Only a sector that nothing covers has bounds, as its lines are true circles. */
  readonly bounds: SectorBounds | null;
}

interface BoxedLoop {
  readonly loop: Loop;
  readonly box: Box;
}

/** The result of sliding one area under those above it. */
interface Layer {
  /** The nearby loops of the joint outline of the areas above. */
  readonly above: readonly BoxedLoop[];
  readonly region: Region;
  readonly isCovered: boolean;
  /** These loops take the place of `above` for the areas below. */
  readonly cover: readonly BoxedLoop[];
}

/** A strip has to be narrow this far from a corner too, or it is only that corner's point. */
const ALONG_MM = 0.5;

/** Every strip ends at a corner. Looking across from near each corner is far quicker than shrinking the whole region. */
const hasSliver = (region: Region): boolean =>
  region.loops.some((loop) =>
    loop.some((from, index) => {
      const to = loop[(index + 1) % loop.length];
      const share = Math.min(0.5, ALONG_MM / gap(from, to));
      const inward = times(rightOf(toward(from, to)), UNSEEN_MM);
      return [share, 1 - share].some((along) => !region.contains(plus(between(from, to, along), inward)));
    }),
  );

/** Only a drawn area `covers`: sectors lie side by side. */
function slideUnder(above: readonly BoxedLoop[], outline: readonly Loop[], covers: boolean): Layer {
  const others = above.map(({ loop }) => loop);
  const rest = covers || others.length > 0 ? without(outline, others) : outline;
  // A sector's points are rounded when it is cut, which alone changes its size a little.
  const isCovered = others.length > 0 && (covers || sizeOf(joined(outline)) - sizeOf(rest) > ROUNDING_MM2);
  const region = new Region(covers || isCovered ? rest : outline);
  return {
    above,
    region: isCovered && hasSliver(region) ? new Region(withoutSlivers(rest, UNSEEN_MM)) : region,
    isCovered,
    cover: covers ? joined(outline, others).map((loop) => ({ loop, box: boxAround(loop) })) : [],
  };
}

interface Layout {
  readonly faces: readonly Face[];
  readonly byKey: ReadonlyMap<number, Face>;
  /** The joint outline of the drawn areas. */
  readonly cover: readonly Loop[];
}

/** Caches the layers of the last board by outline. Every edit makes a new board, but changes few of them. */
let lastLayers = new Map<string, Layer>();

const layoutOf = cached((board: Board): Layout => {
  const layers = new Map<string, Layer>();
  let cover: readonly BoxedLoop[] = [];
  const layerOf = (name: string, outline: readonly Loop[], covers: boolean): Layer => {
    const box = boxAround(outline.flat());
    const above = cover.filter((each) => overlaps(each.box, box));
    const last = lastLayers.get(name);
    const isSame = last?.above.length === above.length && above.every((each, at) => each === last.above[at]);
    const layer = isSame ? last : slideUnder(above, outline, covers);
    layers.set(name, layer);
    if (covers) cover = [...cover.filter((each) => !overlaps(each.box, box)), ...layer.cover];
    return layer;
  };
  const faceOf = (area: Area): Face => {
    if (isDrawn(area)) {
      const drawn = drawnAreasOf(board)[area.area];
      const { region } = layerOf(drawn.outline, outlineOf(drawn).loops, true);
      return { area, region, path: region.loops.flatMap(polygon), bounds: null };
    }
    const bounds = boundsOf(board, area);
    const { region, isCovered } = layerOf(JSON.stringify(bounds), sectorLoops(bounds), false);
    return isCovered
      ? { area, region, path: region.loops.flatMap(polygon), bounds: null }
      : { area, region, path: sectorPath(bounds), bounds };
  };
  const faces = areasOf(board).reverse().map(faceOf).reverse();
  lastLayers = layers;
  return {
    faces,
    byKey: new Map(faces.map((face) => [keyOfArea(face.area), face])),
    cover: cover.map(({ loop }) => loop),
  };
});

/** Lists the faces in the order of `areasOf`. */
export const facesOf = (board: Board): readonly Face[] => layoutOf(board).faces;

export const faceOf = (board: Board, area: Area): Face => layoutOf(board).byKey.get(keyOfArea(area)) as Face;

/** Returns an area's whole outline, including any part that is covered. */
export const wholePathOf = (board: Board, area: Area): Path =>
  isDrawn(area) ? outlineOf(drawnAreasOf(board)[area.area]).path : sectorPath(boundsOf(board, area));

export const isShowing = ({ region }: Face): boolean => region.loops.length > 0;

export const showingFacesOf = (board: Board): Face[] => facesOf(board).filter(isShowing);

export const areaAt = (board: Board, point: Point): Area | null =>
  facesOf(board).find(({ region }) => region.contains(point))?.area ?? null;

/** Returns all the ground that scores, as separate pieces. */
export function scoringGroundOf(board: Board): Loop[][] {
  const disc = board.rings.length > 0 ? [pointsOnArc(ringsRadius(board), 0, 360)] : [];
  return piecesOf(joined(layoutOf(board).cover, disc));
}

/** Returns the board's outer edge. */
export const edgeOf = (board: Board): Path =>
  drawnAreasOf(board).length > 0
    ? scoringGroundOf(board).flatMap(([outer]) => polygon(outer))
    : sectorPath({ innerMm: 0, outerMm: ringsRadius(board), fromDeg: 0, toDeg: 360, isWhole: true });
