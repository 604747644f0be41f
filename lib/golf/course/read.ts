import { readAbout } from '../../core/file/about';
import { color, isLines } from '../../core/file/fields';
import { checkShape, type Fields, type FileFormat, readFormat } from '../../core/file/format';
import { LIMITS } from '../../core/file/limits';
import type { Result } from '../../core/file/problem';
import { picture } from '../../core/file/raster';
import type { Remarks } from '../../core/file/remarks';
import { given, Trimmings } from '../../core/objects';
import { formatNumber } from '../../core/words';
import { readHouseRules } from '../rules/house-rules';
import { COURSE_TRIMMINGS } from './appearance-schema';
import { type Course, totalHexes } from './course';
import { COLOR_NAMES } from './look';
import { COURSE_MIGRATIONS } from './migrations';
import { picturesOnMaps } from './ornaments';
import { SheetReader, sizeOf } from './read-sheet';
import { COURSE_FORMAT_ID, courseSchema } from './schema';

/** To the first release `rules` was an unknown field, which it kept, and so a course may have plain text there. */
function withRulesGrouped(input: Fields, remarks: Remarks): Fields {
  if (!input.rules || !isLines(input.rules)) return input;
  remarks.warn(
    ['rules'],
    'This is text, so it is kept as local rules, which only people enforce. Rules that change play go in { }, such as { "wind": "light" }.',
  );
  return { ...input, rules: { local: input.rules } };
}

function buildCourse(input: Fields, remarks: Remarks): Course | null {
  const fields = checkShape(courseSchema, withRulesGrouped(input, remarks), remarks);
  if (!fields) return null;

  const totals = [
    ['hexes', totalHexes(fields.sheets.map(sizeOf)), LIMITS.courseHexes],
    ['holes', fields.sheets.flatMap((sheet) => sheet.holes ?? []).length, LIMITS.courseHoles],
  ] as const;
  for (const [what, total, limit] of totals) {
    if (total <= limit) continue;
    remarks.error(
      ['sheets'],
      `The course has ${formatNumber(total)} ${what}, and the limit is ${formatNumber(limit)}.`,
    );
    return null;
  }

  const trimmings = new Trimmings(fields, [], remarks);
  const theme = trimmings.one('theme', COURSE_TRIMMINGS.theme);
  const colors = trimmings.named('colors', color(), COLOR_NAMES);
  const pictures = trimmings.named('pictures', picture());
  const about = readAbout('course', fields, { ...courseSchema.shape, ...COURSE_TRIMMINGS }, trimmings);
  const rules = fields.rules && readHouseRules(fields.rules, remarks);
  const sheets = fields.sheets.flatMap(
    (sheet, index) => new SheetReader(sheet, ['sheets', index], remarks, pictures).read() ?? [],
  );
  const shown = new Set(picturesOnMaps(sheets).map(({ name }) => name));
  return {
    ...about,
    extras: { ...about.extras, ...trimmings.allBut('pictures', (name) => shown.has(name)) },
    ...given({ theme, rules }),
    ...(colors.size > 0 && { colors: Object.fromEntries(colors) }),
    sheets,
  };
}

export const COURSE_FORMAT: FileFormat<Course> = {
  id: COURSE_FORMAT_ID,
  migrations: COURSE_MIGRATIONS,
  build: buildCourse,
};

/** Reads a course file: a checked course with any warnings, or the problems that make it unreadable. */
export const parseCourse = (text: string): Result<Course> => readFormat(text, [COURSE_FORMAT]);
