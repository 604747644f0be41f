import { Command } from 'commander';
import { addressIn } from '../../core/print/options';
import { count } from '../../core/words';
import { checkPackSize } from '../../work/pack';
import { dashed, optionsForLocale, PRINT_OPTION_SCHEMAS } from '../../work/print/options';
import { describeProblems } from '../../work/print/printable';
import type { Design, PrintOptions } from '../../work/sports';
import { planPdf } from '../plan-pdf';
import { Failure, warn } from './failure';
import { loadDesign, nameOf, refuseToOverwrite, writeOutput } from './files';
import { parsedBy } from './flags';
import { type FontFlag, fontOption, readFonts } from './font-flag';
import { loadLanguage } from './phrases';
import { withProgress } from './progress';

interface Flags extends FontFlag, Partial<Omit<PrintOptions, 'language' | 'names'>> {
  readonly names?: string;
  readonly namesColumn?: string;
  readonly language?: string;
  readonly output: string;
}

/** Node reports en-US when no locale is set, so elsewhere than on Windows only the environment counts. */
function userLocale(): string | undefined {
  const { LC_ALL, LC_PAPER, LANG } = process.env;
  return (
    LC_ALL ||
    LC_PAPER ||
    LANG ||
    (process.platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : undefined)
  );
}

export const pdf = new Command('pdf')
  .description('print a course or a board, or several as a pack')
  .argument('<files...>')
  .requiredOption('-o, --output <file>', 'the PDF to write, or - for standard output')
  .addOption(fontOption())
  .action(async (files: string[], { output, font, language = 'en', names, namesColumn, ...options }: Flags) => {
    if (names !== undefined) await refuseToOverwrite(output, names);
    else if (namesColumn !== undefined) throw new Failure('Add --names, with the list that has this column.');
    // Before any of them is read.
    checkPackSize(files.length);
    const designs: Design[] = [];
    for (const file of files) {
      designs.push(await loadDesign(file));
      await refuseToOverwrite(output, file);
    }
    const fonts = await readFonts(font);
    const chosen = {
      ...optionsForLocale(userLocale()),
      address: addressIn(process.env.HEXLINKS_PUBLIC_URL),
      ...options,
      names: names === undefined ? [] : await (await import('./names')).loadNames(names, namesColumn),
      language: await loadLanguage(language),
    };
    const printout = await withProgress('Printing', async (show) =>
      (await planPdf(designs.length > 1 ? designs : designs[0], chosen, fonts)).write(show),
    );
    await writeOutput(output, printout.pdf);
    warn([...(await describeProblems(designs, files.map(nameOf))), ...printout.warnings]);
    console.error(`Wrote ${output} (${count(printout.pages, 'page')}).`);
  });

for (const [name, schema] of Object.entries(PRINT_OPTION_SCHEMAS)) {
  // These name a file, or may, which no schema can tell.
  pdf.option(
    `--${dashed(name)} <value>`,
    schema.description ?? '',
    name === 'language' || name === 'names' ? String : parsedBy<unknown>(schema),
  );
}

pdf.option('--names-column <column>', 'the column of the names, by header or number, or two with a comma between');
