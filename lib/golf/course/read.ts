import { readAbout } from '../../core/file/about';
import type { Diagnostics } from '../../core/file/diagnostics';
import { checkShape, type Fields, type FileFormat, readFormat } from '../../core/file/format';
import { LIMITS } from '../../core/file/limits';
import type { Result } from '../../core/file/problem';
import { onlyDefined } from '../../core/objects';
import { formatNumber } from '../../core/words';
import { readHouseRules } from '../rules/house-rules';
import { type Course, totalHexes } from './course';
import { picturesOnMaps } from './decorations/decorations';
import { COURSE_MIGRATIONS } from './migrations';
import { byLayer, type CoursePlan, type PlanFields, planSchema, readPlanLine } from './plan';
import { SheetReader, sheetSizeOf } from './read-sheet';
import { COURSE_FORMAT_ID, courseSchema } from './schema';

function readPlan(fields: PlanFields, diagnostics: Diagnostics): CoursePlan {
  const layers = byLayer((layer) => (fields[layer] ?? []).map(readPlanLine));
  const points = Object.values(layers).flat(2).length;
  if (points > LIMITS.planPoints) {
    const [total, limit] = [points, LIMITS.planPoints].map((each) => formatNumber(each));
    diagnostics.error(['plan'], `The plan has ${total} points, and the limit is ${limit}.`);
  }
  return { ...layers, extras: diagnostics.extras(['plan'], fields, planSchema.shape) };
}

function buildCourse(input: Fields, diagnostics: Diagnostics): Course | null {
  const fields = checkShape(courseSchema, input, diagnostics);
  if (!fields) return null;

  const totals = [
    ['hexes', totalHexes(fields.sheets.map(sheetSizeOf)), LIMITS.courseHexes],
    ['holes', fields.sheets.flatMap((sheet) => sheet.holes ?? []).length, LIMITS.courseHoles],
  ] as const;
  for (const [what, total, limit] of totals) {
    if (total <= limit) continue;
    diagnostics.error(
      ['sheets'],
      `The course has ${formatNumber(total)} ${what}, and the limit is ${formatNumber(limit)}.`,
    );
    return null;
  }

  const { theme, colors = {}, dedication } = fields;
  const pictures = new Map(Object.entries(fields.pictures ?? {}));
  const about = readAbout('course', fields, courseSchema.shape, diagnostics);
  const rules = fields.rules && readHouseRules(fields.rules, diagnostics);
  const sheets = fields.sheets.flatMap(
    (sheet, index) => new SheetReader(sheet, ['sheets', index], diagnostics, pictures).read() ?? [],
  );
  if (totalHexes(sheets) > LIMITS.courseHexes) {
    const [total, limit] = [totalHexes(sheets), LIMITS.courseHexes].map((each) => formatNumber(each));
    diagnostics.error(['sheets'], `The pages have ${total} hexes together, and the limit is ${limit}.`);
  }
  const shown = new Set(picturesOnMaps(sheets).map(({ name }) => name));
  const unused = [...pictures].flatMap(([name, { source }]) => (shown.has(name) ? [] : [[name, source]]));
  return {
    ...about,
    extras: { ...about.extras, ...(unused.length > 0 && { pictures: Object.fromEntries(unused) }) },
    ...onlyDefined({ theme, rules, dedication, plan: fields.plan && readPlan(fields.plan, diagnostics) }),
    ...(Object.keys(colors).length > 0 && { colors }),
    sheets,
  };
}

export const COURSE_FORMAT: FileFormat<Course> = {
  id: COURSE_FORMAT_ID,
  migrations: COURSE_MIGRATIONS,
  build: buildCourse,
};

/** Reads a course file. Returns a checked course with any warnings, or the problems that make it unreadable. */
export const parseCourse = (text: string): Result<Course> => readFormat(text, [COURSE_FORMAT]);
