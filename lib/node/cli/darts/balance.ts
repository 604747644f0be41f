import { Command } from 'commander';
import { wholeNumber } from '../../../core/file/fields';
import { capitalize, count } from '../../../core/words';
import {
  describeScoreChanges,
  describeShortfall,
  ROUNDS,
  rebalance,
  withChanges,
} from '../../../darts/analysis/rebalance';
import { writeBoard } from '../../../darts/board/file';
import { USUAL_SCATTER_MM } from '../../../darts/rules/throwing';
import { Failure } from '../failure';
import { loadDesign, nameOf, refuseToOverwrite, reportBeside, writeOutput } from '../files';
import { parsedBy } from '../flags';
import { scatterOption } from './figures';

interface Flags {
  readonly length?: number;
  readonly scatter?: number;
  readonly output: string;
}

export const balance = new Command('balance')
  .description('give a board other scores, for a better game, and say what changed')
  .argument('<file>')
  .option(
    '--length <rounds>',
    `of a game for two (default: ${ROUNDS.usual})`,
    parsedBy(wholeNumber(ROUNDS.least, ROUNDS.most)),
  )
  .addOption(scatterOption())
  .requiredOption('-o, --output <file>', 'the board file to write, or - for standard output')
  .action(async (file: string, { length = ROUNDS.usual, scatter = USUAL_SCATTER_MM, output }: Flags) => {
    await refuseToOverwrite(output, file);
    const board = await loadDesign(file);
    if (board.kind !== 'board')
      throw new Failure(`${nameOf(file)} is a course. The command improve does this for one.`);
    const found = rebalance(board, scatter, length);
    await writeOutput(output, writeBoard(withChanges(board, found.changes)));
    const lines = [
      ...describeScoreChanges(board, found.changes).map((change) => `${capitalize(change)}.`),
      ...found.before.map(({ name, text }, index) => `${name}: ${text} before, ${found.after[index].text} after.`),
      describeShortfall(found) ?? 'Every goal is met.',
    ];
    reportBeside(output, lines);
    console.error(`Wrote ${output}: ${count(found.changes.length, 'score')} changed.`);
  });
