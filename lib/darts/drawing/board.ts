/** A darts board as shapes, in millimeters around its center. */

import { BLACK, INK, type Style, WHITE } from '../../core/drawing/palette';
import { circle, ORIGIN, polyline, rectangle, segment } from '../../core/drawing/paths';
import { grouped, layer, type Path, type Picture, painted, pictureOf, type Shape } from '../../core/drawing/shapes';
import { toward } from '../../core/geometry/headings';
import { type Box, boxAround, cornersOf, inset, type Point, plus, times } from '../../core/geometry/plane';
import { type Artwork, areasOf, type Board, drawnAreasOf, isDrawn, scoreOf } from '../board/board';
import { boxOfArtwork, extentOf } from '../board/extent';
import { areaAt, edgeOf, showingFacesOf, wholePathOf } from '../board/faces';
import { DIGIT_WIDTH, type ScorePlace, scorePlacesOf } from '../board/score-places';
import { fillOf } from './colors';

const LINE_MM = 0.45;
const RIM_MM = 1;
const HALO_MM = 0.7;

/** The ink saver leaves out this share of the artwork's ink. */
const FADING = 0.7;

/** A score gets a halo where the color behind it is not known. */
function write(text: string, at: Point, size: number, color: string, hasHalo: boolean): Shape[] {
  const letters = { kind: 'text', text, ...at, size, color, font: 'bold', align: 'center' } as const;
  return hasHalo ? [{ ...letters, color: WHITE, outline: Math.max(HALO_MM, size / 6) }, letters] : [letters];
}

function drawScore(board: Board, style: Style, place: ScorePlace, leastSize: number): Shape[] {
  const { x, y, area, size, turn, pointsAt, name } = place;
  const text = String(scoreOf(board, area));
  const behind = pointsAt ? areaAt(board, place) : area;
  const fill = style === 'color' && behind ? fillOf(board, behind) : null;
  const color = fill?.[1] ?? (style === 'color' ? INK : BLACK);
  const hasHalo = !fill && board.artwork !== undefined;
  const line = (path: Path, width: number): Shape[] => [
    ...(hasHalo ? [painted(path, { stroke: WHITE, width: width + HALO_MM })] : []),
    painted(path, { stroke: color, width }),
  ];
  const half = (size * text.length * DIGIT_WIDTH) / 2.3;
  // A bar tells 6 from 9.
  const hasBar = /^[0689]+$/.test(text) && /[69]/.test(text);
  const bar = hasBar ? line(segment(-half, size * 0.54, half, size * 0.54), size * 0.08) : [];
  const leaderTo = (end: Point): Shape[] => [
    ...line(polyline([plus(place, times(toward(place, end), half + 0.3 * size)), end]), 0.2),
    painted(circle(end, 0.35), { fill: color }),
  ];
  return [
    ...(pointsAt ? leaderTo(pointsAt) : []),
    grouped([...write(text, ORIGIN, size, color, hasHalo), ...bar], { x, y, turn }),
    ...(name && name.size >= leastSize ? write(name.text, { x: name.x, y: name.y }, name.size, color, hasHalo) : []),
  ];
}

function drawArtwork(artwork: Artwork, style: Style): Shape {
  const box = boxOfArtwork(artwork);
  const image: Shape = { kind: 'image', raster: artwork.picture, ...box, isGray: style === 'ink-saver' };
  return layer(
    'Artwork',
    style === 'color' ? [image] : [image, painted(rectangle(box), { fill: WHITE, opacity: FADING })],
  );
}

/** Scores smaller than `leastNumberMm` are left out. `overlay` tints the paper, under the lines and scores. */
export function drawBoard(board: Board, style: Style, leastNumberMm = 0, overlay: readonly Shape[] = []): Shape[] {
  const faces = showingFacesOf(board);
  const isColor = style === 'color';
  const ink = isColor ? INK : BLACK;
  const colors = faces.flatMap(({ area, path }) => {
    const fill = isColor && fillOf(board, area);
    return fill ? painted(path, { fill: fill[0] }) : [];
  });
  const lines = faces.flatMap(({ path }) => path);
  const scores = scorePlacesOf(board)
    .filter(({ size }) => size >= leastNumberMm)
    .flatMap((place) => drawScore(board, style, place, leastNumberMm));
  return [
    ...(board.artwork ? [drawArtwork(board.artwork, style)] : []),
    ...overlay,
    layer('Colors', colors),
    layer('Lines', [
      ...(board.artwork && isColor ? [painted(lines, { stroke: WHITE, width: LINE_MM + HALO_MM })] : []),
      painted(lines, { stroke: ink, width: isColor ? LINE_MM : LINE_MM * 0.6 }),
      painted(edgeOf(board), { stroke: ink, width: RIM_MM * 0.8 }),
    ]),
    layer('Scores', scores),
  ];
}

/** Returns the places of the scores whose areas a draft still has, though perhaps elsewhere in the pile. */
function placesKept(draft: Board, settled: Board): ScorePlace[] {
  const indexes = new Map(drawnAreasOf(draft).map((area, index) => [area, index]));
  return scorePlacesOf(settled).flatMap((place) => {
    if (!isDrawn(place.area)) return draft.rings === settled.rings ? place : [];
    const area = indexes.get(drawnAreasOf(settled)[place.area.area]);
    return area === undefined ? [] : { ...place, area: { area } };
  });
}

/**
 * Draws a board that is not laid out yet, as whole outlines on top of each other. The scores stay where they were on the
 * `settled` board, and those of what has changed since are left out.
 */
export function drawPreview(draft: Board, settled: Board | null, style: Style): Shape[] {
  const isColor = style === 'color';
  return [
    ...(draft.artwork ? [drawArtwork(draft.artwork, style)] : []),
    ...areasOf(draft).map((area) => {
      const fill = fillOf(draft, area)?.[0];
      return painted(wholePathOf(draft, area), { fill: isColor ? fill : fill && WHITE, stroke: INK, width: LINE_MM });
    }),
    ...(settled ? placesKept(draft, settled).flatMap((place) => drawScore(draft, style, place, 0)) : []),
  ];
}

export function boxOfBoard(board: Board): Box {
  const boxes = [inset(extentOf(board), -RIM_MM / 2), ...(board.artwork ? [boxOfArtwork(board.artwork)] : [])];
  return boxAround(boxes.flatMap(cornersOf));
}

export const boardPicture = (board: Board, style: Style, overlay: readonly Shape[] = [], leastNumberMm = 0): Picture =>
  pictureOf(drawBoard(board, style, leastNumberMm, overlay), boxOfBoard(board));
