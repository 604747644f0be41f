import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { Command } from 'commander';
import type { Picture } from '../../core/drawing/shapes';
import { toSvg } from '../../core/drawing/svg';
import { wholeNumber } from '../../core/file/fields';
import { LIMITS } from '../../core/file/limits';
import { atPixelSize, imageOf, svgOf } from '../../design/print/image';
import { PRINT_OPTION_SCHEMAS, type PrintOptions } from '../../design/print/options';
import { bundledFonts } from '../installation';
import { Failure } from './failure';
import { loadDesign, writeOutput } from './files';
import { parsedBy } from './flags';

interface Flags extends Partial<Pick<PrintOptions, 'style' | 'mixed'>> {
  readonly output: string;
  readonly sheet?: number;
}

async function toPng(picture: Picture): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  await initWasm(readFile(new URL('resvg.wasm', import.meta.url)));
  const { body, bold } = await bundledFonts();
  return new Resvg(toSvg(picture), { font: { fontBuffers: [body, bold] } }).render().asPng();
}

const { style, mixed } = PRINT_OPTION_SCHEMAS;

export const image = new Command('image')
  .description('save the map of a sheet, or a board, as SVG or PNG')
  .argument('<file>')
  .requiredOption('-o, --output <file>', 'the picture to write, ending in .svg or .png')
  .option('--sheet <number>', 'which sheet of a course (default: 1)', parsedBy(wholeNumber(1, LIMITS.courseHexes)))
  .option('--style <value>', style.description ?? '', parsedBy(style))
  .option('--mixed <value>', mixed.description ?? '', parsedBy(mixed))
  .action(async (file: string, { output, sheet = 1, ...look }: Flags) => {
    const ending = extname(output).toLowerCase();
    if (ending !== '.svg' && ending !== '.png') throw new Failure('The name of the output has to end in .svg or .png.');
    const design = await loadDesign(file);
    const options = { style: 'color', mixed: 'drawn', ...look, sheetIndex: sheet - 1 } as const;
    await writeOutput(
      output,
      ending === '.svg' ? svgOf(design, options) : await toPng(atPixelSize(imageOf(design, options))),
      file,
    );
    console.error(`Wrote ${output}.`);
  });
