/** Lays a course's sheets side by side as the pages of one landscape, on which every hole plays as it did. */
import { LIMITS } from '../../core/file/limits';
import { type Block, blockAroundAll, hexesIn } from '../../core/hex/grid';
import { boxOfBlock } from '../../core/hex/positions';
import { chunks } from '../../core/lists';
import { nearest, sum } from '../../core/numbers';
import { onlyDefined } from '../../core/objects';
import { blankSheet, type Course, type Owner, type Sheet, type Tile, tileAt, totalHexes } from '../course/course';
import { DECORATION_KINDS } from '../course/decorations/decorations';
import { withLocks } from '../course/locks';
import { pageIndexOf } from '../course/pages';
import { namesItsHoles } from '../course/titles';
import { addDecorations } from './decorations';
import { framesOf } from './frames';
import { choosePages } from './page-choice';
import { updateTiles } from './paint';
import { resizeSheet } from './sheets';

/** A sheet has to start on an even column, or its edges would get another shape. */
const evenWidthOf = ({ cols }: Sheet): number => cols + (cols % 2);

/** Every other row runs backward, so that each sheet lies beside the one before. */
function placesInRows(sheets: readonly Sheet[], perRow: number): Block[] {
  const lines = chunks(sheets, perRow);
  const width = Math.max(...lines.map((line) => sum(line.map(evenWidthOf))));
  const heights = lines.map((line) => Math.max(...line.map(({ rows }) => rows)));
  return lines.flatMap((line, down) =>
    line.map(({ cols, rows }, along) => {
      const before = sum(line.slice(0, along).map(evenWidthOf));
      const col = down % 2 === 0 ? before : width - before - evenWidthOf(line[along]);
      return { col, row: sum(heights.slice(0, down)), cols, rows };
    }),
  );
}

const landAround = (places: readonly Block[]): Block =>
  blockAroundAll([{ col: 0, row: 0, cols: 1, rows: 1 }, ...places]);

/** A screen, and a sheet of paper on its side, are about this many times as wide as high. */
const BEST_SHAPE = 1.5;

/** Returns the places that show the sheets largest, or null if no landscape holds them all. */
function placesFor(sheets: readonly Sheet[]): Block[] | null {
  const total = (count: (sheet: Sheet) => number): number => sum(sheets.map(count));
  const isTooMuch =
    total(({ holes }) => holes.length) > LIMITS.sheetHoles ||
    total((sheet) => framesOf(sheet).length) > LIMITS.sheetPages ||
    total(({ range }) => Number(range !== null)) > 1 ||
    DECORATION_KINDS.some(
      (kind) =>
        total(({ decorations = [] }) => decorations.filter((each) => each.kind === kind).length) >
        LIMITS.sheetDecorations,
    );
  if (isTooMuch) return null;
  return nearest(
    sheets.map((_, index) => placesInRows(sheets, index + 1)),
    (places) => {
      const land = landAround(places);
      const { width, height } = boxOfBlock(land);
      return Math.max(land.cols, land.rows) > LIMITS.sheetSide ? Infinity : Math.max(width / BEST_SHAPE, height);
    },
  );
}

/** Adds a sheet to a landscape, at a place that is still free. */
function withSheetAt(land: Sheet, sheet: Sheet, place: Block): Sheet {
  const [earlierPages, earlierHoles] = [land.pages ?? [], land.holes.length];
  const name = namesItsHoles(sheet.name) ? '' : sheet.name;
  const framed = { ...sheet, pages: sheet.pages ?? [{ ...framesOf(sheet)[0], name }] };
  const moved = resizeSheet(framed, { left: place.col, top: place.row, right: 0, bottom: 0 });
  const { holes, range } = choosePages(moved, (owner) => earlierPages.length + pageIndexOf(moved, owner));
  // An area without a hole stays foreign to all the holes of its page.
  const ownerOf = (area: Owner): Owner => (area === 'range' ? area : (earlierHoles + area) % LIMITS.sheetHoles);
  const ground = updateTiles(land, hexesIn(place), (_, hex) => {
    const tile = tileAt(moved, hex) as Tile;
    return tile.area === null ? tile : { ...tile, area: ownerOf(tile.area) };
  });
  return {
    ...withLocks(addDecorations(ground, moved.decorations ?? []), [...(land.locked ?? []), ...(moved.locked ?? [])]),
    name: land.name || (sheet.pages ? sheet.name : ''),
    pages: [...earlierPages, ...framesOf(moved)],
    holes: [...land.holes, ...holes],
    range: land.range ?? range,
    ...onlyDefined({ tracing: land.tracing ?? moved.tracing, coverView: land.coverView ?? moved.coverView }),
    ...(sheet.paintedAreas && { paintedAreas: true }),
    extras: { ...sheet.extras, ...land.extras },
  };
}

function joined(sheets: readonly Sheet[]): Sheet {
  const places = placesFor(sheets);
  if (!places || sheets.length === 1) return sheets[0];
  return sheets.reduce((land, sheet, index) => withSheetAt(land, sheet, places[index]), blankSheet(landAround(places)));
}

/** Sheets that one landscape has no room for start the next. It is the same course if no two can be joined. */
export function joinSheets(course: Course): Course {
  const groups: Sheet[][] = [];
  for (const sheet of course.sheets) {
    const last = groups.at(-1);
    if (last && placesFor([...last, sheet])) last.push(sheet);
    else groups.push([sheet]);
  }
  const sheets = groups.map(joined);
  return sheets.length < course.sheets.length && totalHexes(sheets) <= LIMITS.courseHexes
    ? { ...course, sheets }
    : course;
}
