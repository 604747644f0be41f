/** Makes a board's areas from an SVG drawing. */
import { WHITE } from '../../core/drawing/palette';
import { loopsOf, mapPath, writePathData } from '../../core/drawing/path-data';
import { polygon } from '../../core/drawing/paths';
import type { Path } from '../../core/drawing/shapes';
import { accept, Refusal, type Result, refuse } from '../../core/file/problem';
import { decodeText, type FileContent } from '../../core/file/text';
import { given } from '../../core/file/trimmings';
import { joined, oddlyWound, straightened } from '../../core/geometry/clipping';
import { sizeOf } from '../../core/geometry/loops';
import {
  type Box,
  boxAround,
  cornersOf,
  middleOf,
  minus,
  type Point,
  type Size,
  times,
} from '../../core/geometry/plane';
import { clamp } from '../../core/numbers';
import { count, formatNumber, listAnd } from '../../core/words';
import { type Board, type DrawnArea, isDrawn, newBoard } from '../board/board';
import { areaAt, facesOf } from '../board/faces';
import { CURVE_TOLERANCE_MM, findOutlineFaults } from '../board/outline';
import { withLinesBelow, withPlacesForLines } from './line-art';
import { contentOf, lengthOf, type SvgShape } from './svg-shapes';
import { readSvgTree, type SvgElement } from './svg-tree';

/** The longer side of a drawing that has no size of its own. It fits the width of A4 and of Letter. */
const USUAL_SPAN_MM = 180;

/** A size in millimeters outside this range is an icon's or a poster's, and is not meant for a board. */
const TRUE_SPAN_MM = { least: 50, most: 1000 };

const MM_A_PIXEL = 25.4 / 96;

/** Of a drawing's numberless areas, the smallest score this much and the largest 1. */
const MOST_GUESSED = 6;

interface SvgPage extends Size {
  /** Null if the file gives no size on paper. */
  readonly mmAUnit: number | null;
}

function pageOf({ values }: SvgElement): SvgPage {
  const [, , boxWidth, boxHeight] = (values.viewBox ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const [width, height] = [boxWidth || lengthOf(values.width), boxHeight || lengthOf(values.height)];
  const isOnPaper = /\d\s?(mm|cm|in)\s?$/.test(values.width ?? '');
  return { width, height, mmAUnit: isOnPaper ? (MM_A_PIXEL * lengthOf(values.width)) / width : null };
}

/** Curves are followed in proportion to the shape, whatever its units. */
function boxOfPath(path: Path): Box {
  const reach = path.reduce((most, [, ...numbers]) => Math.max(most, ...numbers.map(Math.abs)), 0);
  return boxAround(Number.isFinite(reach) && reach > 0 ? loopsOf(path, reach / 1e5).flat() : []);
}

/** An outline knows only SVG's usual rule for what is inside. Where the other one differs, it is traced anew. */
function byUsualRule(path: Path): Path {
  const loops = loopsOf(path, CURVE_TOLERANCE_MM);
  const odd = oddlyWound(loops);
  if (sizeOf(joined(loops)) - sizeOf(odd) < 0.01) return path;
  return odd.flatMap((loop) => polygon(straightened(loop, 2 * CURVE_TOLERANCE_MM)));
}

/** The smaller what shows of an area, the harder it is to hit. */
function scoresBySize(board: Board): number[] {
  const sizes = facesOf(board).map(({ region }) => sizeOf(region.loops));
  const largest = Math.max(...sizes);
  return sizes.map((size) => clamp(Math.round((largest / (size || largest)) ** 0.35), 1, MOST_GUESSED));
}

function boardOf(xml: string, name: string): Result<Board> {
  const tree = readSvgTree(xml);
  const page = pageOf(tree.root);
  const { shapes, numbers, leftOut } = contentOf(tree, page);
  const isPaper = ({ color, box }: SvgShape & { box: Box }, index: number): boolean =>
    index === 0 && shapes.length > 1 && color === WHITE && box.width >= page.width && box.height >= page.height;
  const boxed = shapes
    .map((shape) => ({ ...shape, box: boxOfPath(shape.path) }))
    .filter((each, index) => each.box.width > 0 && each.box.height > 0 && !isPaper(each, index));
  if (boxed.length === 0)
    return refuse('The drawing has no closed shape. Text, lines and pictures in it cannot be areas.');

  const whole = boxAround(boxed.flatMap(({ box }) => cornersOf(box)));
  const span = Math.max(whole.width, whole.height);
  const trueSpan = span * (page.mmAUnit ?? 0);
  const keepsSize = trueSpan >= TRUE_SPAN_MM.least && trueSpan <= TRUE_SPAN_MM.most;
  const place = (point: Point): Point =>
    times(minus(point, middleOf(whole)), (keepsSize ? trueSpan : USUAL_SPAN_MM) / span);
  const paths = boxed.map(({ path }) => mapPath(path, place));
  const faults = findOutlineFaults(paths.map(writePathData));
  const excess = faults.find(({ index }) => index === undefined);
  if (excess) return refuse(`${excess.cause} Simplify the drawing, or lay it under a board as artwork.`);
  const sound = boxed.flatMap((shape, at) =>
    faults.some(({ index }) => index === at)
      ? []
      : { ...shape, path: shape.isEvenOdd ? byUsualRule(paths[at]) : paths[at] },
  );
  const drawn = withPlacesForLines(withLinesBelow(sound)).map(
    ({ path, color, name: own }): DrawnArea => ({
      score: 1,
      outline: writePathData(path),
      ...given({ name: own || undefined, color }),
      extras: {},
    }),
  );
  const areas = drawn.filter(({ outline }) => findOutlineFaults([outline]).length === 0);
  const [traced] = findOutlineFaults(areas.map(({ outline }) => outline));
  if (traced || areas.length === 0) return refuse(traced?.cause ?? 'The drawing has no shape that encloses anything.');

  const board = { ...newBoard(name), rings: [], areas };
  const written = new Map(
    numbers.flatMap((number) => {
      const area = areaAt(board, place(number));
      return area && isDrawn(area) ? [[area.area, number.value] as const] : [];
    }),
  );
  const guessed = scoresBySize(board);
  const notes = [
    !keepsSize && `The drawing is set to ${formatNumber(USUAL_SPAN_MM)} mm on its longer side.`,
    written.size < areas.length &&
      `${count(areas.length - written.size, 'area has its score', 'areas have their scores')} by size, from 1 to ${MOST_GUESSED}.`,
    leftOut.size > 0 && `Its ${listAnd([...leftOut])} had to be left out.`,
  ];
  return accept(
    { ...board, areas: areas.map((area, index) => ({ ...area, score: written.get(index) ?? guessed[index] })) },
    notes.flatMap((message) => (message ? { path: '', message } : [])),
  );
}

/** A board with an area for each closed shape. The warnings say what was assumed. */
export function boardFromSvg(content: FileContent, name: string): Result<Board> {
  const text = decodeText(content);
  try {
    return text.ok ? boardOf(text.value.trimStart(), name) : text;
  } catch (error) {
    if (error instanceof Refusal) return refuse(error.message);
    throw error;
  }
}
