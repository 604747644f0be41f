import { Command } from 'commander';
import { wholeNumber } from '../../core/file/fields';
import { loadDesign } from './files';
import { parsedBy } from './flags';
import type { SimulateFlags } from './sport-commands';
import { commandsFor } from './sports';

const MOST_ROUNDS = 10_000_000;

export const simulate = new Command('simulate')
  .description('let bots play a course or a board')
  .argument('<file>')
  .requiredOption('--rounds <number>', 'how many rounds or games', parsedBy(wholeNumber(1, MOST_ROUNDS)))
  .requiredOption('--seed <text>', 'the same seed gives the same result')
  .option('--json', 'print the result as JSON')
  .action(async (file: string, flags: SimulateFlags, call: Command) => {
    const design = await loadDesign(file);
    await commandsFor(design, call).simulate.run(design, flags);
  });
