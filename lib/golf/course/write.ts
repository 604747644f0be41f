import { designFields } from '../../core/file/about';
import { inline, inlineEach, writeJson } from '../../core/file/json-writer';
import { firstAndLastOf } from '../../core/hex/grid';
import { hexAt } from '../../core/hex/hex';
import { DIRECTION_NAMES, hexName } from '../../core/hex/names';
import { houseRulesFields } from '../rules/house-rules';
import { areaCode, TERRAIN_CODES } from './codes';
import type { Course, DrivingRange, Hole, PageFrame, Sheet, Tile } from './course';
import { decorationFields, type PictureNames, pictureNamesOf } from './decorations/write';
import { byLayer, type CoursePlan, writePlanLine } from './plan';
import { COURSE_FORMAT } from './read';
import { isMixed, terrainOf } from './terrain';

const rowsOf = (sheet: Sheet, code: (tile: Tile) => string): string[] =>
  sheet.tiles.map((row) => row.map(code).join(''));

function byHex(sheet: Sheet, describe: (tile: Tile) => string | null): Record<string, string> | undefined {
  const entries = sheet.tiles.flatMap((tiles, row) =>
    tiles.flatMap((tile, col) => {
      const value = describe(tile);
      return value === null ? [] : [[hexName(hexAt(col, row)), value]];
    }),
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function pageFields(frame: PageFrame): unknown {
  const [from, to] = firstAndLastOf(frame).map(hexName);
  return inline({ from, to, name: frame.name || undefined, ...frame.extras });
}

const pageNumberOf = ({ page }: Hole | DrivingRange): number | undefined => (page === undefined ? undefined : page + 1);

const holeFields = (hole: Hole): unknown =>
  inline({
    name: hole.name || undefined,
    par: hole.par,
    fixedPar: hole.fixedPar || undefined,
    lengthM: hole.lengthM,
    strokeIndex: hole.strokeIndex,
    tees: hole.tees.map(hexName),
    cup: hole.cup === null ? undefined : hexName(hole.cup),
    marker: hole.marker === null ? undefined : hexName(hole.marker),
    page: pageNumberOf(hole),
    tip: hole.tip || undefined,
    coachTip: hole.coachTip,
    realLine: hole.realLine && writePlanLine(hole.realLine),
    ...hole.extras,
  });

const rangeFields = (range: DrivingRange): unknown => ({
  tees: inline(range.tees.map(hexName)),
  zones: range.zones.map((zone) => inline({ points: zone.points, hexes: zone.hexes.map(hexName), ...zone.extras })),
  page: pageNumberOf(range),
  ...inlineEach(range.extras),
});

function sheetFields(sheet: Sheet, pictures: PictureNames): unknown {
  const has = (test: (tile: Tile) => unknown): boolean => sheet.tiles.some((row) => row.some(test));
  return {
    name: sheet.name || undefined,
    terrain: rowsOf(sheet, (tile) => TERRAIN_CODES[terrainOf(tile.wedges)]),
    areas: has(({ area }) => area !== null) ? rowsOf(sheet, ({ area }) => areaCode(area)) : undefined,
    faded: has(({ isFaded }) => isFaded) ? rowsOf(sheet, ({ isFaded }) => (isFaded ? 'f' : '.')) : undefined,
    paintedAreas: sheet.paintedAreas || undefined,
    locked: sheet.locked && inline(sheet.locked.map(hexName)),
    mixed: byHex(sheet, ({ wedges }) =>
      isMixed(wedges) ? wedges.map((terrain) => TERRAIN_CODES[terrain]).join('') : null,
    ),
    hills: byHex(sheet, ({ hill }) => (hill === null ? null : DIRECTION_NAMES[hill])),
    pages: sheet.pages?.map(pageFields),
    holes: sheet.holes.map(holeFields),
    range: sheet.range ? rangeFields(sheet.range) : undefined,
    ...decorationFields(sheet, pictures),
    tracing: sheet.tracing && inline(sheet.tracing),
    coverView: sheet.coverView && inline(sheet.coverView),
    ...inlineEach(sheet.extras),
  };
}

const planFields = (plan: CoursePlan): unknown => ({
  ...byLayer((layer) => (plan[layer].length > 0 ? plan[layer].map(writePlanLine) : undefined)),
  ...inlineEach(plan.extras),
});

/** Returns a course's fields, ready for `writeJson`. */
export function courseFields(course: Course): unknown {
  const names = pictureNamesOf(course);
  const { pictures: unused, ...extras } = course.extras;
  const pictures = [...Object.entries(unused ?? {}), ...[...names].map(([source, name]) => [name, source])];
  return designFields(
    COURSE_FORMAT,
    { ...course, extras },
    {
      dedication: course.dedication || undefined,
      theme: course.theme,
      colors: Object.keys(course.colors ?? {}).length > 0 ? inline(course.colors) : undefined,
      rules: houseRulesFields(course.rules),
      sheets: course.sheets.map((sheet) => sheetFields(sheet, names)),
      plan: course.plan && planFields(course.plan),
      pictures: pictures.length > 0 ? Object.fromEntries(pictures) : undefined,
    },
  );
}

/** Returns the text of a course file. The same course always gives the same text. */
export const writeCourse = (course: Course): string => writeJson(courseFields(course));
