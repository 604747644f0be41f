import { extname } from 'node:path';
import { Command } from 'commander';
import { toSvg } from '../../core/drawing/svg';
import { titleOf } from '../../core/file/about';
import { atPixelSize } from '../../core/print/image';
import { PRINT_OPTION_SCHEMAS } from '../../work/print/options';
import { bundledFonts } from '../installation';
import { Failure, warn } from './failure';
import { loadDesign, writeOutput } from './files';
import { parsedBy } from './flags';
import { type FontFlag, fontOption, readFonts } from './font-flag';
import { printLines } from './output';
import { withProgress } from './progress';
import type { ImageFlags } from './sport-commands';
import { commandsFor } from './sports';

interface Flags extends FontFlag, ImageFlags {
  readonly output: string;
}

const { style } = PRINT_OPTION_SCHEMAS;

export const image = new Command('image')
  .description('save the map of a sheet, or a board, as SVG or PNG')
  .argument('<file>')
  .requiredOption('-o, --output <file>', 'the picture to write, ending in .svg or .png')
  .option('--style <value>', style.description ?? '', parsedBy(style))
  .addOption(fontOption())
  .action(async (file: string, flags: Flags, call: Command) => {
    const { output } = flags;
    const ending = extname(output).toLowerCase();
    if (ending !== '.svg' && ending !== '.png') throw new Failure('The name of the output has to end in .svg or .png.');
    const design = await loadDesign(file);
    const fonts = {
      ...(await bundledFonts()),
      extra: await readFonts(flags.font),
      viewerHasFonts: ending === '.svg',
      needsOutlines: ending === '.png',
    };
    const { content, lines, warnings } = await withProgress('Drawing', async (show) => {
      const { picture, unit, ...remarks } = await commandsFor(design, call).image.run(design, flags, fonts);
      if (ending === '.svg') return { ...remarks, content: toSvg(picture, { title: titleOf(design), unit, fonts }) };
      const { toPng } = await import('../png');
      return { ...remarks, content: await toPng(unit === 'mm' ? atPixelSize(picture) : picture, show) };
    });
    await writeOutput(output, content, file);
    if (lines) printLines(lines);
    warn(warnings);
    console.error(`Wrote ${output}.`);
  });
