/** The map of the whole course with its routing, to look at and not to play on. */

import { rectangle } from '../../core/drawing/paths';
import { grouped, type Picture, painted, pictureOf, scaled } from '../../core/drawing/shapes';
import { LIMITS } from '../../core/file/limits';
import { scaleToFit } from '../../core/geometry/plane';
import { sentences } from '../../core/language/catalog';
import { lowest, sum } from '../../core/numbers';
import { columnsIn, grid, inColumns, NOTHING, padded, row, stack } from '../../core/print/blocks';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import type { Orientation } from '../../core/print/options';
import { type Page, pageOn, roomOn } from '../../core/print/page';
import { bylineOf, footer, numberDisc, tableText, titleBlock } from '../../core/print/page-parts';
import { panel, surround } from '../../core/print/panels';
import { type Paper, sideways } from '../../core/print/paper';
import { fittedText } from '../../core/print/text';
import { dotted } from '../../core/words';
import { type Course, firstHoleNumber, type Sheet, totalHexes } from '../course/course';
import { type CourseHole, holesOf, totalPar } from '../course/holes-of-course';
import { isLandscape } from '../course/pages';
import { holeFacts } from '../course/titles';
import { drawDecorations } from '../drawing/decorations';
import { drawScenery } from '../drawing/ground';
import { paletteFor } from '../drawing/palette';
import { drawPieces } from '../drawing/pieces';
import { boxOfFrame, drawFrames, drawRouting, walksOn } from '../drawing/routing';
import type { CourseContext } from './context';
import { LARGEST_HEX_MM } from './sheet-sizes';

/** One page shows at most this many holes, and this many sheets. */
const MOST_HOLES = LIMITS.sheetHoles;
const MOST_SHEETS = 12;

/** These sizes are in layout units, except the gap between two sheets, which is in hexes. */
const NUMBER_SIZE = 3.2;
const SHEET_GAP = 2;

interface Shown {
  readonly sheet: Sheet;
  readonly sheetIndex: number;
}

function sheetsByPage({ sheets }: Course): Shown[][] {
  const pages: Shown[][] = [];
  for (const [sheetIndex, sheet] of sheets.entries()) {
    const last = pages.at(-1);
    const holes = sum([...(last ?? []), { sheet }].map((each) => each.sheet.holes.length));
    if (last && last.length < MOST_SHEETS && holes <= MOST_HOLES) last.push({ sheet, sheetIndex });
    else pages.push([{ sheet, sheetIndex }]);
  }
  return pages;
}

/** Draws a sheet in hex units, with numbers that can be read at a scale. */
function drawSheet(context: CourseContext, course: Course, { sheet, sheetIndex }: Shown, scale: number): Picture {
  const palette = paletteFor(context.palette, scale * context.paper.layoutScale);
  const [box, size] = [boxOfFrame(sheet), NUMBER_SIZE / scale];
  const shapes = [
    ...drawScenery(sheet, palette),
    ...drawDecorations(sheet, sheet, { palette, plain: true }),
    ...(isLandscape(sheet) ? drawFrames(sheet, palette, 0.8 * size) : []),
    ...drawPieces({ ...sheet, holes: [] }, { palette, firstNumber: 1, isMute: true }),
    ...drawRouting(sheet, { palette, firstNumber: firstHoleNumber(course, sheetIndex), size }),
  ];
  return pictureOf(
    [grouped(shapes, { clip: box }), painted(rectangle(box), { stroke: palette.accent, width: 0.5 / scale })],
    box,
  );
}

function holeEntry(context: CourseContext, course: Course, placed: CourseHole, width: number): Picture {
  const { say, type, palette } = context;
  const { number, hole, sheetIndex, pageIndex } = placed;
  const disc = numberDisc(context, number, NUMBER_SIZE);
  const room = width - disc.width - 1.5;
  const facts = dotted(
    holeFacts(say, hole),
    isLandscape(course.sheets[sheetIndex]) && say('overview.page', { number: pageIndex + 1 }),
  );
  const name = hole.name || say('hole.title', { number });
  const words = stack([
    fittedText(
      type,
      name,
      room,
      { size: 3.1, font: palette.titleFont, color: palette.accent },
      { mostLines: 1, leastSize: TABLE_TYPE_MM },
    ),
    fittedText(
      type,
      facts,
      room,
      { size: TABLE_TYPE_MM, color: palette.ink },
      { mostLines: 2, leastSize: TABLE_TYPE_MM },
    ),
  ]);
  return row([disc, words], 1.5, 0.5);
}

function holeList(context: CourseContext, course: Course, holes: readonly CourseHole[], width: number): Picture {
  if (holes.length === 0) return NOTHING;
  const { columns, each } = columnsIn(width - 2, 40, 2);
  const list = inColumns(
    holes.map((hole) => holeEntry(context, course, hole, each)),
    columns,
    2,
    1.2,
  );
  return padded(list, { width, height: list.height + 1 }, 1, 1);
}

function overviewPage(
  context: CourseContext,
  course: Course,
  shown: readonly Shown[],
  paper: Paper,
): Page & { scale: number } {
  const { say } = context;
  const holes = holesOf(course).filter(({ sheetIndex }) => shown.some((each) => each.sheetIndex === sheetIndex));
  const facts = say('cover.holes', { holes: holesOf(course).length, par: totalPar(course) });
  const key = sentences(
    shown.some(({ sheet }) => isLandscape(sheet)) && say('overview.frames'),
    shown.some(({ sheet }) => walksOn(sheet).some(Boolean)) && say('overview.walks'),
  );
  const page = roomOn(paper);
  const surroundings = {
    header: panel(Infinity, (width) =>
      titleBlock(context, context.title, dotted(facts, bylineOf(context, course)), width, 11),
    ),
    panels: [
      panel(48, (width) => holeList(context, course, holes, width)),
      panel(48, (width) => tableText(context, key, width)),
    ],
    footer: footer(context, page.width, false),
  };
  const outlines = shown.map(({ sheet }) => ({ ...boxOfFrame(sheet), shapes: [] }));
  const arrangements = outlines.map((_, index) => {
    const shape = grid(outlines, index + 1, SHEET_GAP);
    const { room, around } = surround(page, surroundings, shape);
    return { columns: index + 1, around, scale: Math.min(LARGEST_HEX_MM, scaleToFit(shape, room)) };
  });
  const { columns, around, scale } = lowest(arrangements, (each) => -each.scale);
  const draw = (): Picture =>
    around(
      scaled(
        grid(
          shown.map((each) => drawSheet(context, course, each, scale)),
          columns,
          SHEET_GAP,
        ),
        scale,
      ),
    );
  return { ...pageOn(paper, draw, say('overview.title')), effort: totalHexes(shown.map(({ sheet }) => sheet)), scale };
}

/** Loose sheets lie side by side. Each page is turned the way that shows its map larger, unless `orientation` says. */
export function overviewPages(context: CourseContext, course: Course, orientation: Orientation): Page[] {
  const [portrait, landscape] = [context.paper, sideways(context.paper)];
  const papers = { portrait: [portrait], landscape: [landscape], auto: [portrait, landscape] }[orientation];
  return sheetsByPage(course).map((shown) =>
    lowest(
      papers.map((paper) => overviewPage({ ...context, paper }, course, shown, paper)),
      ({ scale }) => -scale,
    ),
  );
}
