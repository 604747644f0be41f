import { existsSync } from 'node:fs';
import { Command, Option } from 'commander';
import { oneOf } from '../../../core/file/choice';
import { wholeNumber } from '../../../core/file/fields';
import { LIMITS } from '../../../core/file/limits';
import { Refusal } from '../../../core/file/problem';
import { PAPER_NAMES, type PaperName } from '../../../core/print/paper';
import { count, listOr, quote } from '../../../core/words';
import { generateCourse, rerollHole } from '../../../golf/generate/generate';
import { HOLE_PARS, type PaintedLand } from '../../../golf/generate/request';
import { THEME_NAMES, type ThemeName } from '../../../golf/generate/themes';
import { rulesOf } from '../../../golf/rules/house-rules';
import { PRESETS } from '../../../golf/rules/presets';
import type { Rules } from '../../../golf/rules/rulebook';
import { Failure } from '../failure';
import { loadOfKind, refuseToOverwrite } from '../files';
import { parsedBy } from '../flags';
import { withProgress } from '../progress';
import { writeNewCourse } from './write-course';

interface Flags {
  readonly holes: number;
  readonly seed: string;
  readonly par?: number;
  readonly theme: ThemeName;
  readonly paper: PaperName;
  readonly rules?: string;
  readonly into?: string;
  readonly sheet?: number;
  readonly range?: boolean;
  readonly reroll?: readonly number[];
  readonly output: string;
}

const holeNumber = parsedBy(wholeNumber(1, LIMITS.courseHoles));

const RULES_WANTED = `${PRESETS.map(({ name }) => name.toLowerCase()).join(', ')}, or a course file to take them from`;

async function rulesNamed(text: string): Promise<Rules> {
  const preset = PRESETS.find(({ name }) => name.toLowerCase() === text.trim().toLowerCase());
  if (preset) return rulesOf({ rules: preset.changes });
  if (!existsSync(text)) throw new Refusal(`--rules should be ${RULES_WANTED}, not ${quote(text)}.`);
  return rulesOf(await loadOfKind('course', text));
}

async function paintedLandOf({ into, sheet, output }: Flags): Promise<PaintedLand | undefined> {
  if (into === undefined && sheet !== undefined) throw new Failure('--sheet needs --into.');
  if (into === undefined) return undefined;
  await refuseToOverwrite(output, into);
  const course = await loadOfKind('course', into);
  const sheetIndex = (sheet ?? 1) - 1;
  if (sheetIndex >= course.sheets.length)
    throw new Failure(`There is no sheet ${sheet}: the course has ${count(course.sheets.length, 'sheet')}.`);
  return { course, sheetIndex };
}

export const generate = new Command('generate')
  .description('make a course from a seed')
  .requiredOption('--holes <number>', 'how many holes', holeNumber)
  .requiredOption('--seed <text>', 'the same seed gives the same course')
  .option('--par <total>', `the total par (default: ${HOLE_PARS.usual} a hole)`, parsedBy(wholeNumber(0, 9999)))
  .option('--theme <name>', listOr(THEME_NAMES), parsedBy(oneOf(THEME_NAMES)), 'parkland')
  .option('--paper <size>', `what each page should fit: ${listOr(PAPER_NAMES)}`, parsedBy(oneOf(PAPER_NAMES)), 'a4')
  .option('--rules <name>', `the rules to design for: ${RULES_WANTED} (default: rulebook)`)
  .option('--range', 'add a driving range')
  .addOption(
    new Option('--into <file>', 'lay the holes into the land of this course, under its rules').conflicts('rules'),
  )
  .option('--sheet <number>', 'which sheet of that course (default: 1)', parsedBy(wholeNumber(1, LIMITS.courseHexes)))
  .option('--reroll <hole>', 'make one hole anew and keep the rest; may be repeated', (hole, holes: number[] = []) => [
    ...holes,
    holeNumber(hole),
  ])
  .requiredOption('-o, --output <file>', 'the course file to write, or - for standard output')
  .action(async (flags: Flags) => {
    const { holes, seed, par = HOLE_PARS.usual * holes, theme, paper, range = false, reroll = [] } = flags;
    const into = await paintedLandOf(flags);
    const rules = into ? rulesOf(into.course) : await rulesNamed(flags.rules ?? 'rulebook');
    const request = { holes, seed, par, theme, paper, withRange: range, rules, into };
    const { course } = withProgress('Designing', (show) => {
      const first = generateCourse(request, ({ holesDone }) => show(holesDone / holes));
      return reroll.reduce(rerollHole, first);
    });
    console.error(await writeNewCourse(flags.output, course));
  });
