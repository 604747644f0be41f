import { Command } from 'commander';
import { capitalize, count, oneLine, percent } from '../../../core/words';
import { HAZARD_NAMES } from '../../../golf/coach/hazards';
import type { CoachReport, WayReport } from '../../../golf/coach/report';
import { CHARACTER_NAMES, courseFindingsOf, strokes, thinkingWords } from '../../../golf/coach/verdict';
import type { Difficulty } from '../../../golf/course/terrain';
import { changesIn, houseRulesFields, rulesOf } from '../../../golf/rules/house-rules';
import { loadOfKind } from '../files';
import { printJson, printLines } from '../output';
import { chooseHoles, difficultyOption, holeOption } from './hole-choice';
import { printLocalRules } from './local-rules';
import { runOnAllCores } from './pool';

interface Flags {
  readonly hole?: number;
  readonly difficulty?: Difficulty;
  readonly json?: boolean;
}

const aboutWay = ({ name, line, mean, birdie, disaster }: WayReport): string =>
  `${capitalize(name)} way, ${line.join(' to ')}: mean ${strokes(mean)}, birdie ${percent(birdie)}, disaster ${percent(disaster)}.`;

function aboutHole(report: CoachReport): string[] {
  const { number, name, par, expected, character, hazards, unpriced, choice, planByWind } = report;
  const priced = hazards.filter(({ cost }) => strokes(cost) !== strokes(0));
  const idle = hazards.length - priced.length;
  const details = [
    report.verdict,
    ...report.findings.map(({ message }) => message),
    ...priced.map(
      ({ terrain, hexes, cost }) => `${capitalize(HAZARD_NAMES[terrain])} at ${hexes[0]}: ${strokes(cost)}`,
    ),
    ...(idle > 0 ? [`${count(idle, 'hazard costs', 'hazards cost')} nothing.`] : []),
    ...(unpriced > 0 ? [`${count(unpriced, 'hazard')} farther from play: not priced.`] : []),
    ...(choice ? [aboutWay(choice.safe), aboutWay(choice.bold), choice.risk] : []),
    // The verdict on a real choice has the winds already.
    ...(report.hasRealChoice ? [] : [planByWind]),
    thinkingWords(report),
    `Try this: ${report.advice}`,
  ];
  return [
    `Hole ${number}${name ? `, ${oneLine(name)}` : ''} (par ${par}, best play ${strokes(expected)}): ${CHARACTER_NAMES[character]}`,
    ...details.map((line) => `  ${line}`),
  ];
}

export const coach = new Command('coach')
  .description('say what makes each hole of a course worth playing, or not')
  .argument('<file>')
  .addOption(holeOption())
  .addOption(difficultyOption())
  .option('--json', 'print the result as JSON')
  .action(async (file: string, { hole, difficulty = 'standard', json }: Flags) => {
    const course = await loadOfKind('course', file);
    const { playable, drafts } = chooseHoles(course, hole);
    const inputs = playable.map((number) => ({ number, options: difficulty }));
    const holes = await runOnAllCores('coach', course, inputs);
    const findings = courseFindingsOf(holes);
    const rules = rulesOf(course);
    if (json) return printJson({ difficulty, rules: houseRulesFields(changesIn(rules)), holes, drafts, findings });
    printLocalRules(rules);
    printLines(
      [...holes.map((each) => aboutHole(each).join('\n')), ...findings.map(({ message }) => message)].flatMap(
        (text, at) => (at > 0 ? ['', text] : text),
      ),
    );
  });
