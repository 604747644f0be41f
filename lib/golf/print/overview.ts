/** The map of the whole course with its routing, to look at and not to play on. */

import { type Picture, scaled } from '../../core/drawing/shapes';
import { scaleToFit } from '../../core/geometry/plane';
import { chunks } from '../../core/lists';
import { lowest } from '../../core/numbers';
import { columnsIn, NOTHING, padded, row, stack } from '../../core/print/blocks';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import { type Page, pageOn, roomOn } from '../../core/print/page';
import { bylineOf, footer, numberDisc, tableText, titleBlock } from '../../core/print/page-parts';
import { panel, surround } from '../../core/print/panels';
import { fittedText } from '../../core/print/text';
import { dotted } from '../../core/words';
import type { Course } from '../course/course';
import { type CourseHole, holesOf, totalPar } from '../course/holes-of-course';
import { isLandscape } from '../course/pages';
import { holeFacts } from '../course/titles';
import type { CourseContext } from './context';
import { holePictures } from './hole-pictures';
import { NUMBER_SIZE, type OverviewMaps, overviewMapsOf } from './overview-maps';
import { LARGEST_HEX_MM } from './sheet-sizes';

/** These sizes are in layout units. */
const ENTRY_WIDTH = 40;
const LIST_INDENT = 2;
const PICTURES_GAP = 3;

/** The list takes the first of these sizes that costs the map nothing. */
const LIST_ZOOMS = [1.5, 1.25, 1];

function holeEntry(context: CourseContext, course: Course, placed: CourseHole, width: number): Picture {
  const { say, type, palette } = context;
  const { number, hole, sheetIndex, pageIndex } = placed;
  const disc = numberDisc(context, number, NUMBER_SIZE);
  const room = width - disc.width - 1.5;
  const facts = dotted(
    holeFacts(say, hole, context.unit),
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

function overviewPage(context: CourseContext, course: Course, maps: OverviewMaps): Page {
  const { say, paper } = context;
  const { holes, layouts, effort } = maps;
  const subtitle = dotted(
    say('cover.holes', { holes: holesOf(course).length, par: totalPar(course) }),
    bylineOf(context, course),
  );
  const page = roomOn(paper);
  const header = panel(Infinity, (width) => titleBlock(context, context.title, subtitle, width, 11));
  const key = panel(48, (width) =>
    row([{ ...NOTHING, width: LIST_INDENT }, tableText(context, maps.key, width - LIST_INDENT)]),
  );
  const arrangements = LIST_ZOOMS.flatMap((zoom) => {
    const list = panel(48 * zoom, (width) => holeList(context, course, holes, width, zoom));
    const surroundings = { header, panels: [list, key], footer: footer(context, page.width, false) };
    return layouts.map((layout) => {
      const { room, around } = surround(page, surroundings, layout);
      return { layout, room, around, scale: Math.min(LARGEST_HEX_MM, scaleToFit(layout, room)) };
    });
  });
  const { layout, room, around, scale } = lowest(arrangements, (each) => -each.scale);
  const draw = (): Picture => {
    const land = layout.draw(scale, room);
    // A wide landscape leaves much of an upright page free.
    const left = { width: room.width, height: room.height - land.height - 2 * PICTURES_GAP };
    return around(stack([land, holePictures(context, course, holes, left)], PICTURES_GAP, 0.5));
  };
  return { ...pageOn(paper, draw, say('overview.title')), effort, role: 'overview' };
}

export const overviewPages = (context: CourseContext, course: Course): Page[] =>
  overviewMapsOf(context, course).map((maps) => overviewPage(context, course, maps));
