import { DIRECTION_NAMES, hexName } from '../../../core/hex/names';
import { percent } from '../../../core/words';
import { ratingOf, summarizeCourse } from '../../../golf/analysis/course-summary';
import { rangeFindingsOf } from '../../../golf/analysis/findings';
import type { Course } from '../../../golf/course/course';
import type { Difficulty } from '../../../golf/course/terrain';
import { changesIn, houseRulesFields, rulesOf } from '../../../golf/rules/house-rules';
import { printJson, printLines, printTable } from '../output';
import type { JsonFlag, SportCommands } from '../sport-commands';
import { chooseHoles, difficultyOption, focusOption, holeOption } from './hole-choice';
import { printLocalRules } from './local-rules';
import { runOnAllCores } from './pool';

interface Flags extends JsonFlag {
  readonly hole?: number;
  readonly difficulty?: Difficulty;
  readonly focus?: number;
}

async function run(course: Course, { hole, difficulty = 'standard', focus = 0, json }: Flags): Promise<void> {
  const { playable, drafts } = chooseHoles(course, hole);
  const rules = rulesOf(course);
  const conditions = { difficulty, focus };
  const inputs = playable.map((number) => ({ number, options: conditions }));
  const holes = await runOnAllCores('analyze', course, inputs);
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

export const analyzeCourse: SportCommands<Course>['analyze'] = {
  options: [holeOption(), difficultyOption(), focusOption('focus points to spend on each hole (default: 0)')],
  run,
};
