import { Command } from 'commander';
import { DIRECTION_NAMES, hexName } from '../../core/hex/names';
import { percent } from '../../core/words';
import { summarizeCourse } from '../../golf/analysis/course-summary';
import { rangeFindingsOf } from '../../golf/analysis/findings';
import { ratingOf } from '../../golf/analysis/rating';
import type { Course } from '../../golf/course/course';
import type { Difficulty } from '../../golf/course/terrain';
import { changesIn, houseRulesFields, rulesOf } from '../../golf/rules/house-rules';
import { analyzeBoard, type BoardFlags, refuseForeignFlags, scatterOption } from './darts/commands';
import { loadDesign } from './files';
import { chooseHoles, difficultyOption, focusOption, holeOption } from './golf/hole-choice';
import { runOnAllCores } from './golf/pool';
import { printJson, printLines, printLocalRules, printTable } from './output';

interface Flags extends BoardFlags {
  readonly hole?: number;
  readonly difficulty?: Difficulty;
  readonly focus?: number;
}

async function analyzeCourse(course: Course, { hole, difficulty = 'standard', focus = 0, json }: Flags): Promise<void> {
  const { playable, drafts } = chooseHoles(course, hole);
  const rules = rulesOf(course);
  const conditions = { difficulty, focus };
  const holes = await runOnAllCores(
    'analyze',
    course,
    playable.map((number) => ({ number, conditions })),
    playable.length,
  );
  const summary = summarizeCourse(holes);
  const rangeFindings = (hole ? [] : course.sheets).flatMap((sheet, sheetIndex) =>
    rangeFindingsOf(sheet, rules, difficulty).map((finding) => ({
      ...finding,
      sheetIndex,
      hexes: finding.hexes.map(hexName),
    })),
  );
  if (json)
    return printJson({
      ...conditions,
      rules: houseRulesFields(changesIn(rules)),
      holes,
      drafts,
      course: { ...summary, rating: ratingOf(summary) },
      rangeFindings,
    });
  printLocalRules(rules);
  printTable([
    ['Hole', 'Name', 'Par', 'Suggested', 'Best', 'Casual', ...DIRECTION_NAMES, 'At limit'],
    ...holes.map((each) => [
      each.number,
      each.name,
      each.par,
      each.suggestedPar,
      ...[each.expected, each.casual, ...Object.values(each.byWind)].map((score) => score.toFixed(2)),
      percent(each.pickUps),
    ]),
    ['Total', '', summary.par, summary.suggestedPar, summary.expected.toFixed(2), summary.casual.toFixed(2)],
  ]);
  printLines([
    '',
    `Hardest for its par first: ${summary.hardestFirst.join(', ')}. About ${summary.minutesPerPlayer} minutes a player.`,
    ...holes.flatMap(({ number, findings }) => findings.map(({ message }) => `Hole ${number}: ${message}`)),
    ...rangeFindings.map(({ sheetIndex, message }) => `Sheet ${sheetIndex + 1}: ${message}`),
  ]);
}

export const analyze = new Command('analyze')
  .description('solve each hole of a course exactly, or work out the odds of a board')
  .argument('<file>')
  .addOption(holeOption())
  .addOption(difficultyOption())
  .addOption(focusOption('focus points to spend on each hole (default: 0)'))
  .addOption(scatterOption())
  .option('--json', 'print the result as JSON')
  .action(async (file: string, flags: Flags) => {
    const design = await loadDesign(file);
    refuseForeignFlags(design, flags);
    return design.kind === 'course' ? analyzeCourse(design, flags) : analyzeBoard(design, flags);
  });
