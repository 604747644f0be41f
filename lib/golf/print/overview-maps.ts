/** The maps on one page of an overview: some sheets side by side, or the plan of a real course. */

import { WHITE } from '../../core/drawing/palette';
import { arrow, point, rectangle, segment } from '../../core/drawing/paths';
import { centered, grouped, label, type Picture, painted, pictureOf, scaled } from '../../core/drawing/shapes';
import { LIMITS } from '../../core/file/limits';
import { type Box, inset, type Size, scaleToFit } from '../../core/geometry/plane';
import { sentences } from '../../core/language/catalog';
import { chunks } from '../../core/lists';
import { lowest, sum } from '../../core/numbers';
import { grid, row } from '../../core/print/blocks';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import { framed, framedArt, HAIRLINE } from '../../core/print/page-parts';
import { type Course, firstHoleNumber, type Sheet, totalHexes } from '../course/course';
import { type CourseHole, holesOf } from '../course/holes-of-course';
import { toMeters } from '../course/lengths';
import { isLandscape } from '../course/pages';
import { type PlanView, planViewOf } from '../course/plan-view';
import { drawDecorations } from '../drawing/decorations';
import { drawGround, drawScenery } from '../drawing/ground';
import { paletteFor } from '../drawing/palette';
import { drawPieces } from '../drawing/pieces';
import { planPicture } from '../drawing/plan-picture';
import { boxOfFrame, drawFrames, drawRouting, routingOfSheet, walksOn } from '../drawing/routing';
import type { CourseContext } from './context';

/** One way to lay out the maps. Its size is in their own units, and `scale` takes those to layout units. */
export interface MapsLayout extends Size {
  draw(scale: number, room: Size): Picture;
}

export interface OverviewMaps {
  readonly holes: readonly CourseHole[];
  readonly layouts: readonly MapsLayout[];
  /** This says what the lines on the maps mean. */
  readonly key: string;
  readonly effort: number;
}

/** One page shows at most this many holes, and this many sheets. */
const MOST_HOLES = LIMITS.sheetHoles;
const MOST_SHEETS = 12;

/** This size is in layout units. */
export const NUMBER_SIZE = 3.2;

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
    ...drawRouting(routingOfSheet(sheet, firstHoleNumber(course, sheetIndex)), { palette, size }),
  ];
  return pictureOf(
    [
      grouped(shapes, { clip: box }),
      painted(rectangle(box), { stroke: palette.accent, width: (palette.wash ? 0.5 : 0.2) / scale }),
    ],
    box,
  );
}

function sheetMaps(context: CourseContext, course: Course, shown: readonly Shown[]): OverviewMaps {
  const { say } = context;
  const sheets = shown.map(({ sheet }) => sheet);
  const outlines = sheets.map((sheet) => ({ ...boxWithin(sheet), shapes: [] }));
  const inColumns = (columns: number): MapsLayout => ({
    ...grid(outlines, columns, SHEET_GAP),
    draw: (scale) => {
      const maps = shown.map((each) => drawSheet(context, course, each, scale));
      return scaled(grid(maps, columns, SHEET_GAP), scale);
    },
  });
  return {
    holes: holesOf(course).filter(({ sheetIndex }) => shown.some((each) => each.sheetIndex === sheetIndex)),
    layouts: sheets.map((_, index) => inColumns(index + 1)),
    key: sentences(
      sheets.some(isLandscape) && say('overview.frames'),
      sheets.some((sheet) => walksOn(sheet).some(Boolean)) && say('overview.walks'),
    ),
    effort: totalHexes(sheets),
  };
}

const RULER_LENGTHS = [20, 50, 100, 200, 500, 1000];
const USUAL_RULER = 25;

/** Draws a north arrow and a ruler, for a plan on which a meter is `scale` long. */
function northAndRuler(context: CourseContext, scale: number): Picture {
  const { say, palette, unit } = context;
  const widthOf = (length: number): number => toMeters(length, unit) * scale;
  const length = lowest(RULER_LENGTHS, (each) => Math.abs(widthOf(each) - USUAL_RULER));
  const [width, pen] = [widthOf(length), { stroke: palette.ink, width: 1.3 * HAIRLINE }];
  const north = [
    painted(arrow(point(1, 3), 0, 5.4, 1.6), pen),
    label(say('direction.letters', { direction: 'N' }), point(2.4, 4), { size: 3, color: palette.ink, font: 'bold' }),
  ];
  const ruler = [
    painted([...segment(0, 4.4, 0, 5.6), ...segment(0, 5.6, width, 5.6), ...segment(width, 4.4, width, 5.6)], pen),
    centered(say('hole.realLength', { length, unit }), point(width / 2, 3), TABLE_TYPE_MM, palette.ink, 'body'),
  ];
  const parts = [
    { width: 5, height: 6, shapes: north },
    ...(width <= 2 * USUAL_RULER ? [{ width, height: 6, shapes: ruler }] : []),
  ];
  const legend = framed(context, row(parts, 3), 1.5);
  return { ...legend, shapes: [painted(rectangle({ ...legend, x: 0, y: 0 }, 1.2), { fill: WHITE }), ...legend.shapes] };
}

/** A plan grows by up to this much beyond its holes, to fill its room. */
const MOST_SURROUNDINGS = 1.4;

function planMaps(context: CourseContext, view: PlanView, holes: readonly CourseHole[]): OverviewMaps {
  const { width, height } = view.box;
  const draw = (scale: number, room: Size): Picture => {
    const size = {
      width: Math.min(room.width, MOST_SURROUNDINGS * width * scale),
      height: Math.min(room.height, MOST_SURROUNDINGS * height * scale),
    };
    const legend = northAndRuler(context, scaleToFit(view.box, size));
    const art = [...planPicture(view, context.palette, size).shapes, grouped(legend.shapes, { x: 2, y: 2 })];
    return framedArt(context, art, size, 1.5, 2 * HAIRLINE);
  };
  return { holes, layouts: [{ width, height, draw }], key: context.say('overview.walks'), effort: 0 };
}

/** On a page of fewer millimeters, a list of 18 holes would leave the plan no room. */
const LEAST_PAGE_FOR_A_ROUND = 180;

/** Returns the maps of each page. A real course shows its plan, and any other its sheets. */
export function overviewMapsOf(context: CourseContext, course: Course): OverviewMaps[] {
  const { planView, paper } = context;
  const most = Math.max(paper.width, paper.height) < LEAST_PAGE_FOR_A_ROUND ? MOST_HOLES / 3 : MOST_HOLES;
  return planView
    ? chunks(holesOf(course), most).map((holes) => planMaps(context, planViewOf(course, holes) ?? planView, holes))
    : sheetsByPage(course).map((shown) => sheetMaps(context, course, shown));
}
