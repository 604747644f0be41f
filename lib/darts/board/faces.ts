/** A face is what shows of an area once those above it have covered their part. Scoring, drawing and findings all use faces. */

import { cached } from '../../core/cache';
import { polygon } from '../../core/drawing/paths';
import type { Path } from '../../core/drawing/shapes';
import { joined, piecesOf, without, withoutSlivers } from '../../core/geometry/clipping';
import { rightOf, toward } from '../../core/geometry/headings';
import { sizeOf } from '../../core/geometry/loops';
import { type Box, between, boxAround, gap, overlaps, type Point, plus, times } from '../../core/geometry/plane';
import { type Loop, Region } from '../../core/geometry/region';
import { type Area, areasOf, type Board, drawnAreasOf, isDrawn, keyOfArea, type Sector } from './board';
import { isInOutline, outlineOf } from './outline';
import { boundsOf, pointsOnArc, ringsRadius, type SectorBounds, sectorAt, sectorLoops, sectorPath } from './sectors';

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

/** The slow part of laying out a board. It is plain data, so a worker can send it. */
export interface Cuts {
  /** What shows of each area, in the order of `areasOf`. A sector that nothing covers has null. */
  readonly loops: readonly (readonly Loop[] | null)[];
  /** All the ground that scores, as separate pieces. */
  readonly ground: readonly (readonly Loop[])[];
}

interface CutBoard extends Pick<Cuts, 'ground'> {
  readonly faces: readonly Face[];
  readonly byKey: ReadonlyMap<number, Face>;
}

const cutFace = (area: Area, region: Region): Face => ({
  area,
  region,
  path: region.loops.flatMap(polygon),
  bounds: null,
});

const wholeFace = (area: Area, bounds: SectorBounds, region = new Region(sectorLoops(bounds))): Face => ({
  area,
  region,
  path: sectorPath(bounds),
  bounds,
});

const cutBoard = (faces: readonly Face[], ground: Cuts['ground']): CutBoard => ({
  faces,
  byKey: new Map(faces.map((face) => [keyOfArea(face.area), face])),
  ground,
});

/** Caches the layers of the last board by outline. Every edit makes a new board, but changes few of them. */
let lastLayers = new Map<string, Layer>();

function cut(board: Board): CutBoard {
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
      return cutFace(area, layerOf(drawn.outline, outlineOf(drawn).loops, true).region);
    }
    const bounds = boundsOf(board, area);
    const { region, isCovered } = layerOf(JSON.stringify(bounds), sectorLoops(bounds), false);
    return isCovered ? cutFace(area, region) : wholeFace(area, bounds, region);
  };
  const faces = areasOf(board).reverse().map(faceOf).reverse();
  lastLayers = layers;
  const disc = board.rings.length > 0 ? [pointsOnArc(ringsRadius(board), 0, 360)] : [];
  const drawnGround = cover.map(({ loop }) => loop);
  return cutBoard(faces, piecesOf(joined(drawnGround, disc)));
}

/** Boards with the same key have the same faces, whatever their scores and colors. */
export const linesKeyOf = cached((board: Board): string =>
  JSON.stringify([
    board.rings.map(({ outerMm, scores, turnDeg }) => [outerMm, scores.length, turnDeg]),
    drawnAreasOf(board).map(({ outline }) => outline),
  ]),
);

let lastCut: { readonly key: string; readonly board: CutBoard } | undefined;

function unlessJustCut(board: Board, make: (board: Board) => CutBoard): CutBoard {
  const key = linesKeyOf(board);
  if (lastCut?.key !== key) lastCut = { key, board: make(board) };
  return lastCut.board;
}

const cutBoardOf = cached((board: Board) => unlessJustCut(board, cut));

export function cutsOf(board: Board): Cuts {
  const { faces, ground } = cutBoardOf(board);
  return { loops: faces.map(({ bounds, region }) => (bounds ? null : region.loops)), ground };
}

/** Spares a board its cutting, and so too the next boards with the same lines. */
export function adoptCuts(board: Board, { loops, ground }: Cuts): void {
  const faceOf = (area: Area, index: number): Face => {
    const shown = loops[index];
    return shown ? cutFace(area, new Region(shown)) : wholeFace(area, boundsOf(board, area as Sector));
  };
  cutBoardOf.set(
    board,
    unlessJustCut(board, () => cutBoard(areasOf(board).map(faceOf), ground)),
  );
}

/** Lists the faces in the order of `areasOf`. */
export const facesOf = (board: Board): readonly Face[] => cutBoardOf(board).faces;

export const faceOf = (board: Board, area: Area): Face => cutBoardOf(board).byKey.get(keyOfArea(area)) as Face;

/** Returns an area's whole outline, including any part that is covered. */
export const wholePathOf = (board: Board, area: Area): Path =>
  isDrawn(area) ? outlineOf(drawnAreasOf(board)[area.area]).path : sectorPath(boundsOf(board, area));

export const isShowing = ({ region }: Face): boolean => region.loops.length > 0;

export const showingFacesOf = (board: Board): Face[] => facesOf(board).filter(isShowing);

/** Returns the topmost area at a point. This needs no faces, so an editor can ask while those are being cut. */
export function areaAt(board: Board, point: Point): Area | null {
  const area = drawnAreasOf(board).findLastIndex((each) => isInOutline(each, point));
  return area >= 0 ? { area } : sectorAt(board, point);
}

/** Returns all the ground that scores, as separate pieces. */
export const scoringGroundOf = (board: Board): Cuts['ground'] => cutBoardOf(board).ground;

/** Returns the board's outer edge. */
export const edgeOf = (board: Board): Path =>
  drawnAreasOf(board).length > 0
    ? scoringGroundOf(board).flatMap(([outer]) => polygon(outer))
    : sectorPath({ innerMm: 0, outerMm: ringsRadius(board), fromDeg: 0, toDeg: 360, isWhole: true });
