import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { oneOf } from '../../../core/file/choice';
import { wholeNumber } from '../../../core/file/fields';
import { LIMITS } from '../../../core/file/limits';
import { Refusal } from '../../../core/file/problem';
import { PAPER_NAMES, type PaperName } from '../../../core/print/paper';
import { listOr, quote } from '../../../core/words';
import { generateCourse, rerollHole } from '../../../golf/generate/generate';
import { HOLE_PARS } from '../../../golf/generate/request';
import { THEME_NAMES, type ThemeName } from '../../../golf/generate/themes';
import { rulesOf } from '../../../golf/rules/house-rules';
import { PRESETS } from '../../../golf/rules/presets';
import type { Rules } from '../../../golf/rules/rulebook';
import { loadOfKind } from '../files';
import { parsedBy } from '../flags';
import { withProgress } from '../progress';
import { writeNewCourse } from './write-course';

interface Flags {
  readonly holes: number;
  readonly seed: string;
  readonly par?: number;
  readonly theme: ThemeName;
  readonly paper: PaperName;
  readonly rules: string;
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

export const generate = new Command('generate')
  .description('make a course from a seed')
  .requiredOption('--holes <number>', 'how many holes', holeNumber)
  .requiredOption('--seed <text>', 'the same seed gives the same course')
  .option('--par <total>', `the total par (default: ${HOLE_PARS.usual} a hole)`, parsedBy(wholeNumber(0, 9999)))
  .option('--theme <name>', listOr(THEME_NAMES), parsedBy(oneOf(THEME_NAMES)), 'parkland')
  .option('--paper <size>', `what each sheet should fill: ${listOr(PAPER_NAMES)}`, parsedBy(oneOf(PAPER_NAMES)), 'a4')
  .option('--rules <name>', `the rules to design for: ${RULES_WANTED}`, 'rulebook')
  .option('--range', 'add a driving range')
  .option('--reroll <hole>', 'make one hole anew and keep the rest; may be repeated', (hole, holes: number[] = []) => [
    ...holes,
    holeNumber(hole),
  ])
  .requiredOption('-o, --output <file>', 'the course file to write, or - for standard output')
  .action(async (flags: Flags) => {
    const { holes, seed, par = HOLE_PARS.usual * holes, theme, paper, range = false, reroll = [] } = flags;
    const request = { holes, seed, par, theme, paper, withRange: range, rules: await rulesNamed(flags.rules) };
    const { course } = withProgress('Designing', (show) => {
      const first = generateCourse(request, (done) => show(done / holes));
      return reroll.reduce(rerollHole, first);
    });
    console.error(await writeNewCourse(flags.output, course));
  });
