import { Command, InvalidArgumentError } from 'commander';
import { oneOf } from '../../../core/file/choice';
import { wholeNumber } from '../../../core/file/fields';
import { LIMITS } from '../../../core/file/limits';
import { contains } from '../../../core/hex/grid';
import type { Hex } from '../../../core/hex/hex';
import { hexName, parseHexName } from '../../../core/hex/names';
import { groupBy } from '../../../core/lists';
import { count, listOr, quote } from '../../../core/words';
import { changesBetween } from '../../../golf/coach/comparison';
import { GOAL_NAMES, type GoalName } from '../../../golf/coach/improve/goals';
import type { Improvement } from '../../../golf/coach/improve/improve';
import { attemptsFor } from '../../../golf/coach/improve/search';
import { holesOf } from '../../../golf/course/holes-of-course';
import type { Difficulty } from '../../../golf/course/terrain';
import { writeCourse } from '../../../golf/course/write';
import { Failure } from '../failure';
import { loadOfKind, refuseToOverwrite, reportBeside, writeOutput } from '../files';
import { parsedBy } from '../flags';
import { chooseHoles, difficultyOption, holeOption } from './hole-choice';
import { runOnAllCores } from './pool';

interface Flags {
  readonly hole?: number;
  readonly seed: string;
  readonly goal?: GoalName;
  readonly par?: number;
  readonly keep?: readonly Hex[];
  readonly difficulty?: Difficulty;
  readonly output: string;
}

function aboutImprovement({ number, before, after, changes, lack, noRoom }: Improvement): string[] {
  const room = noRoom ? [`  ${noRoom}`] : [];
  if (!after) return [`Hole ${number} is left as it is: ${lack ?? 'it has a choice already'}.`, ...room];
  const figures = changesBetween(before, after);
  return [
    `Hole ${number}${lack ? ` falls short, as ${lack}` : ''}:`,
    ...changes.map(({ what, why }) => `  ${what}. ${why}`),
    ...figures.map((each) => `    ${each.name}: ${each.before} → ${each.after}`),
    ...room,
  ];
}

function hexesNamed(text: string, earlier: readonly Hex[] = []): Hex[] {
  const named = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((name) => {
      const hex = parseHexName(name);
      if (hex === null)
        throw new InvalidArgumentError(`${quote(name)} is not the name of a hex. Write them like K12,N9.`);
      return hex;
    });
  return [...earlier, ...named];
}

export const improve = new Command('improve')
  .description('apply the coach’s best edits to a course, and say what changed')
  .argument('<file>')
  .addOption(holeOption())
  .requiredOption('--seed <text>', 'the same seed gives the same edits')
  .option('--goal <name>', `${listOr(GOAL_NAMES)} (default: choice)`, parsedBy(oneOf(GOAL_NAMES)))
  .option('--par <number>', 'the par to play to (default: each hole’s own)', parsedBy(wholeNumber(1, LIMITS.par)))
  .option('--keep <hexes>', 'leave the tees, cups and patches on these hexes as they are, such as K12,N9', hexesNamed)
  .addOption(difficultyOption())
  .requiredOption('-o, --output <file>', 'the course file to write, or - for standard output')
  .action(async (file: string, flags: Flags) => {
    const { hole, seed, par, goal = par ? 'par' : 'choice', difficulty = 'standard', keep = [], output } = flags;
    if (par && (goal === 'harder' || goal === 'easier')) throw new Failure(`--par does not go with --goal ${goal}.`);
    await refuseToOverwrite(output, file);
    const course = await loadOfKind('course', file);
    const { playable } = chooseHoles(course, hole);
    const all = holesOf(course);
    const bySheet = [...groupBy(playable, (number) => all[number - 1].sheetIndex)];
    const stray = keep.find((hex) => !bySheet.some(([sheetIndex]) => contains(course.sheets[sheetIndex], hex)));
    if (stray !== undefined) throw new Failure(`--keep names ${hexName(stray)}, which is off the sheet.`);
    const options = { goal, par, difficulty, seed, keep };
    const results = await runOnAllCores(
      'improve',
      course,
      bySheet.map(([, numbers]) => ({ numbers, options })),
      playable.length * attemptsFor({ name: goal }),
    );
    const improved = new Map(bySheet.map(([sheetIndex], at) => [sheetIndex, results[at].sheet]));
    await writeOutput(
      output,
      writeCourse({ ...course, sheets: course.sheets.map((sheet, at) => improved.get(at) ?? sheet) }),
    );
    const improvements = results.flatMap((result) => result.improvements);
    const lines = improvements.flatMap(aboutImprovement);
    reportBeside(output, lines);
    console.error(`Wrote ${output}: ${count(improvements.filter(({ after }) => after).length, 'hole')} changed.`);
  });
