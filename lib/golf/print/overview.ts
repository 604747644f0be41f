/** The map of the whole course with its routing, to look at and not to play on. */

import { rectangle } from '../../core/drawing/paths';
import { grouped, type Picture, painted, pictureOf, scaled } from '../../core/drawing/shapes';
import { LIMITS } from '../../core/file/limits';
import { type Box, inset, scaleToFit } from '../../core/geometry/plane';
import { sentences } from '../../core/language/catalog';
import { chunks } from '../../core/lists';
import { lowest, sum } from '../../core/numbers';
import { columnsIn, grid, NOTHING, padded, row, stack } from '../../core/print/blocks';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import { type Page, pageOn, roomOn } from '../../core/print/page';
import { bylineOf, footer, numberDisc, tableText, titleBlock } from '../../core/print/page-parts';
import { panel, surround } from '../../core/print/panels';
import { fittedText } from '../../core/print/text';
import { dotted } from '../../core/words';
import { type Course, firstHoleNumber, type Sheet, totalHexes } from '../course/course';
import { type CourseHole, holesOf, totalPar } from '../course/holes-of-course';
import { isLandscape } from '../course/pages';
import { holeFacts } from '../course/titles';
import { drawDecorations } from '../drawing/decorations';
import { drawGround, drawScenery } from '../drawing/ground';
import { paletteFor } from '../drawing/palette';
import { drawPieces } from '../drawing/pieces';
import { boxOfFrame, drawFrames, drawRouting, walksOn } from '../drawing/routing';
import type { CourseContext } from './context';
import { holePictures } from './hole-pictures';
import { LARGEST_HEX_MM } from './sheet-sizes';

/** One page shows at most this many holes, and this many sheets. */
const MOST_HOLES = LIMITS.sheetHoles;
const MOST_SHEETS = 12;

/** These sizes are in layout units. */
const NUMBER_SIZE = 3.2;
const ENTRY_WIDTH = 40;
const LIST_INDENT = 2;
const PICTURES_GAP = 3;

/** The list takes the first of these sizes that costs the map nothing. */
const LIST_ZOOMS = [1.5, 1.25, 1];

/** In black alone, the symbols of smaller hexes run into blots. */
const LEAST_HEX_WITH_SYMBOLS = 2;

/** Loose sheets lie this many hexes apart. */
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

/** This box leaves out the zigzag of the outer hexes. */
const boxWithin = (sheet: Sheet): Box => inset(boxOfFrame(sheet), 0.25);

/** Draws a sheet in hex units, with numbers that can be read at a scale. */
function drawSheet(context: CourseContext, course: Course, { sheet, sheetIndex }: Shown, scale: number): Picture {
  // The ground is only a backdrop here, so in ink saver it takes the finer pen of a larger map.
  const palette = paletteFor(context.palette, 2 * scale * context.paper.layoutScale);
  const [box, size] = [boxWithin(sheet), NUMBER_SIZE / scale];
  const isBare = palette.style === 'ink-saver' && scale < LEAST_HEX_WITH_SYMBOLS;
  const shapes = [
    ...(isBare ? drawGround(sheet, sheet, { palette, plain: true }) : drawScenery(sheet, palette)),
    ...drawDecorations(sheet, sheet, { palette, plain: true }),
    ...(isLandscape(sheet) ? drawFrames(sheet, palette, 0.8 * size) : []),
    ...drawPieces({ ...sheet, holes: [] }, { palette, firstNumber: 1, isMute: true }),
    ...drawRouting(sheet, { palette, firstNumber: firstHoleNumber(course, sheetIndex), size }),
  ];
  return pictureOf(
    [
      grouped(shapes, { clip: box }),
      painted(rectangle(box), { stroke: palette.accent, width: (palette.wash ? 0.5 : 0.2) / scale }),
    ],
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

/** The list's columns are equally long, and fill the width. `zoom` enlarges all of it. */
function holeList(
  context: CourseContext,
  course: Course,
  holes: readonly CourseHole[],
  whole: number,
  zoom: number,
): Picture {
  if (holes.length === 0) return NOTHING;
  const width = (whole - LIST_INDENT) / zoom;
  const columns = chunks(holes, Math.ceil(holes.length / columnsIn(width, ENTRY_WIDTH, 2).columns));
  const each = (width + 2) / columns.length - 2;
  const list = scaled(
    row(
      columns.map((some) =>
        stack(
          some.map((hole) => holeEntry(context, course, hole, each)),
          1.2,
        ),
      ),
      2,
    ),
    zoom,
  );
  return padded(list, { width: whole, height: list.height + 2 }, 1);
}

/** Says what the lines on the map mean, as far as it has any. */
const keyFor = ({ say }: CourseContext, shown: readonly Shown[]): string =>
  sentences(
    shown.some(({ sheet }) => isLandscape(sheet)) && say('overview.frames'),
    shown.some(({ sheet }) => walksOn(sheet).some(Boolean)) && say('overview.walks'),
  );

function overviewPage(context: CourseContext, course: Course, shown: readonly Shown[]): Page {
  const { say, paper } = context;
  const holes = holesOf(course).filter(({ sheetIndex }) => shown.some((each) => each.sheetIndex === sheetIndex));
  const subtitle = dotted(
    say('cover.holes', { holes: holesOf(course).length, par: totalPar(course) }),
    bylineOf(context, course),
  );
  const page = roomOn(paper);
  const header = panel(Infinity, (width) => titleBlock(context, context.title, subtitle, width, 11));
  const key = panel(48, (width) =>
    row([{ ...NOTHING, width: LIST_INDENT }, tableText(context, keyFor(context, shown), width - LIST_INDENT)]),
  );
  const outlines = shown.map(({ sheet }) => ({ ...boxWithin(sheet), shapes: [] }));
  const arrangements = LIST_ZOOMS.flatMap((zoom) => {
    const list = panel(48 * zoom, (width) => holeList(context, course, holes, width, zoom));
    const surroundings = { header, panels: [list, key], footer: footer(context, page.width, false) };
    return outlines.map((_, index) => {
      const shape = grid(outlines, index + 1, SHEET_GAP);
      const { room, around } = surround(page, surroundings, shape);
      return { columns: index + 1, room, around, scale: Math.min(LARGEST_HEX_MM, scaleToFit(shape, room)) };
    });
  });
  const { columns, room, around, scale } = lowest(arrangements, (each) => -each.scale);
  const maps = (): Picture[] => shown.map((each) => drawSheet(context, course, each, scale));
  const draw = (): Picture => {
    const land = scaled(grid(maps(), columns, SHEET_GAP), scale);
    // A wide landscape leaves much of an upright page free.
    const left = { width: room.width, height: room.height - land.height - 2 * PICTURES_GAP };
    return around(stack([land, holePictures(context, course, holes, left)], PICTURES_GAP, 0.5));
  };
  return {
    ...pageOn(paper, draw, say('overview.title')),
    effort: totalHexes(shown.map(({ sheet }) => sheet)),
    role: 'overview',
  };
}

/** Loose sheets lie side by side. */
export const overviewPages = (context: CourseContext, course: Course): Page[] =>
  sheetsByPage(course).map((shown) => overviewPage(context, course, shown));
