import { Command } from 'commander';
import { problemsOf } from '../design/design';
import { count } from '../file/words';
import { PRINT_OPTION_SCHEMAS, type PrintOptions } from '../print/options';
import { warn } from './failure';
import { loadDesign, writeOutput } from './files';
import { parsedBy } from './flags';
import { makePdf } from './make-pdf';

interface Flags extends Partial<PrintOptions> {
  readonly output: string;
}

export const pdf = new Command('pdf')
  .description('print a course or a board')
  .argument('<file>')
  .requiredOption('-o, --output <file>', 'the PDF to write, or - for standard output')
  .action(async (file: string, { output, ...options }: Flags) => {
    const design = await loadDesign(file);
    const printout = await makePdf(design, options);
    await writeOutput(output, printout.pdf, file);
    for (const message of [...problemsOf(design).map((problem) => problem.message), ...printout.warnings])
      warn(message);
    console.error(`Wrote ${output} (${count(printout.pages, 'page')}).`);
  });

for (const [name, schema] of Object.entries(PRINT_OPTION_SCHEMAS)) {
  pdf.option(`--${name} <value>`, schema.description ?? '', parsedBy<unknown>(schema));
}
