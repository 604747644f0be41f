/** Makes a board from an SVG drawing. */

import { pick } from 'es-toolkit';
import { mapPath } from '../../core/drawing/path-data';
import { ORIGIN, rectangle, writePathData } from '../../core/drawing/paths';
import { accept, Refusal, type Result, refuse } from '../../core/file/problem';
import { type FileContent, readText } from '../../core/file/text';
import { sizeOf } from '../../core/geometry/loops';
import { type Box, longerSideOf, middleOf, minus, times } from '../../core/geometry/plane';
import { clamp } from '../../core/numbers';
import { onlyDefined } from '../../core/objects';
import { type Board, type DrawnArea, newBoard } from '../board/board';
import { facesOf } from '../board/faces';
import { findOutlineFaults } from '../board/outline';
import { findAreas, type ScoredShape } from './areas/areas';
import { boxAroundAll, showingOn, withoutPage, withoutShading } from './areas/visible';
import { WHAT_TO_DO } from './limits';
import { MOST_GUESSED, notesOn } from './notes';
import { MM_A_PIXEL, viewBoxOn } from './prepare/page';
import { prepareSvg } from './prepare/prepare';
import type { SvgClip, SvgShape } from './read/drawing';
import { type Normalizer, normalize } from './read/normalize';
import { readDrawing } from './read/read';
import { numbersIn } from './scores/numbers';

/** The longer side of a drawing that has no size of its own. It fits the width of A4 and of Letter. */
const USUAL_SPAN_MM = 180;

/** A size outside this range is an icon's or a poster's, and is not meant for a board. */
const TRUE_SPAN_MM = { least: 50, most: 1000 };

const NO_AREA = 'The drawing has no closed shape. Text, pictures and lines that enclose nothing cannot be areas.';

/** Converts a drawing's longer side from pixels to millimeters. Returns undefined if that is no size for a board. */
function trueSpanOf(pixels: number, isOnPaper: boolean): number | undefined {
  const span = pixels * MM_A_PIXEL;
  return isOnPaper && span > TRUE_SPAN_MM.least - 0.01 && span <= TRUE_SPAN_MM.most ? span : undefined;
}

function clippedTo(page: Box, shapes: readonly SvgShape[]): SvgShape[] {
  const fill = { color: '#ffffff', opacity: 1, isSoft: false };
  const edge: SvgClip = [
    { shape: { path: rectangle(page), fill, isEvenOdd: false, clips: [], name: '' }, hides: false },
  ];
  return shapes.map((shape) => ({ ...shape, clips: [...shape.clips, edge] }));
}

/** Lays the filled shapes around a board's center. Those without a score get one by how little of them shows. */
function boardOf(name: string, filledShapes: readonly ScoredShape[], scale: number): { board: Board; guessed: number } {
  const middle = middleOf(boxAroundAll(filledShapes));
  const all = filledShapes.map(({ path, name: own, color, score }) => {
    const outline = writePathData(mapPath(path, (point) => times(minus(point, middle), scale)));
    const area: DrawnArea = { score: 1, outline, ...onlyDefined({ name: own || undefined }), color, extras: {} };
    return { area, score };
  });
  const faults = findOutlineFaults(all.map(({ area }) => area));
  const excess = faults.find(({ index }) => index === undefined);
  if (excess) throw new Refusal(`${excess.cause} ${WHAT_TO_DO}`);
  const sound = all.filter((_, at) => !faults.some(({ index }) => index === at));

  const board = { ...newBoard(name), rings: [], areas: sound.map(({ area }) => area) };
  const showing = facesOf(board)
    .map(({ region }, index) => ({ ...sound[index], size: sizeOf(region.loops) }))
    .filter(({ size }) => size > 0);
  if (showing.length === 0) throw new Refusal(NO_AREA);
  const largest = Math.max(...showing.map(({ size }) => size));
  const areas = showing.map(({ area, score, size }) => ({
    ...area,
    score: score ?? clamp(Math.round((largest / size) ** 0.35), 1, MOST_GUESSED),
  }));
  return { board: { ...board, areas }, guessed: showing.filter(({ score }) => score === undefined).length };
}

function importSvg(text: string, name: string, normalizer: Normalizer): Result<Board> {
  const prepared = prepareSvg(text);
  const drawing = readDrawing(normalize(prepared.xml, normalizer), prepared);
  const numbers = numbersIn(drawing.texts);
  const page = prepared.page && { ...ORIGIN, width: prepared.page.width, height: prepared.page.height };
  const isOnPaper = prepared.page?.isOnPaper ?? false;

  const onPage = showingOn(page, drawing.shapes);
  const unshaded = withoutShading(onPage);
  const shapes = prepared.page ? withoutPage(unshaded, viewBoxOn(prepared.page), numbers) : unshaded;
  if (shapes.length === 0) return refuse(NO_AREA);

  // What counts as thin or tiny depends on the board's size, which is known exactly only once its areas are.
  const roughSpan = longerSideOf(boxAroundAll(shapes));
  const mmAPixel = (trueSpanOf(roughSpan, isOnPaper) ?? USUAL_SPAN_MM) / roughSpan;
  const { filledShapes, ...found } = findAreas(page ? clippedTo(page, shapes) : shapes, numbers, mmAPixel);
  if (filledShapes.length === 0) return refuse(NO_AREA);
  const span = longerSideOf(boxAroundAll(filledShapes));
  const trueSpan = trueSpanOf(span / mmAPixel, isOnPaper);
  const { board, guessed } = boardOf(name, filledShapes, (trueSpan ?? USUAL_SPAN_MM) / span);

  const notes = notesOn({
    ...found,
    guessed,
    setToMm: trueSpan ? undefined : USUAL_SPAN_MM,
    hasOutside: onPage.length < drawing.shapes.length,
    hasShading: unshaded.length < onPage.length,
    hasPage: shapes.length < unshaded.length,
    ...pick(prepared, ['hasWords', 'hasPictures', 'hasMarkers']),
  });
  return accept(
    { ...board, records: ['Imported from an SVG drawing.', ...notes].join('\n') },
    notes.map((message) => ({ path: '', message })),
  );
}

/** The warnings say what was assumed and what was left out. */
export function boardFromSvg(content: FileContent, name: string, normalizer: Normalizer): Result<Board> {
  try {
    return readText(content, (text) => importSvg(text, name, normalizer));
  } catch (error) {
    if (error instanceof Refusal) return refuse(error.message);
    throw error;
  }
}
