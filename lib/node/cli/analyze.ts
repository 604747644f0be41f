import { Command } from 'commander';
import { loadDesign } from './files';
import type { JsonFlag } from './sport-commands';
import { commandsFor } from './sports';

export const analyze = new Command('analyze')
  .description('solve each hole of a course exactly, or work out the odds of a board')
  .argument('<file>')
  .option('--json', 'print the result as JSON')
  .action(async (file: string, flags: JsonFlag, call: Command) => {
    const design = await loadDesign(file);
    await commandsFor(design, call).analyze.run(design, flags);
  });
