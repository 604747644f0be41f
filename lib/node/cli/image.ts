import { extname } from 'node:path';
import { Command } from 'commander';
import { FONT_NAMES } from '../../core/drawing/faces';
import { COLORED_SEATS } from '../../core/drawing/player-colors';
import type { Picture } from '../../core/drawing/shapes';
import { toSvg } from '../../core/drawing/svg';
import { titleOf } from '../../core/file/about';
import { wholeNumber } from '../../core/file/fields';
import { LIMITS } from '../../core/file/limits';
import type { Design } from '../../design/design';
import { atPixelSize, imageOf } from '../../design/print/image';
import { DEFAULT_PRINT_OPTIONS, PRINT_OPTION_SCHEMAS, type PrintOptions } from '../../design/print/options';
import { tabletopMap, tabletopSettings, tabletopSize, tokenImage } from '../../design/print/tabletop';
import type { Course } from '../../golf/course/course';
import { bundledFonts } from '../installation';
import { loadResvg } from '../resvg';
import { Failure } from './failure';
import { loadDesign, writeOutput } from './files';
import { parsedBy } from './flags';
import { printLines } from './output';

interface Flags extends Partial<Pick<PrintOptions, 'style' | 'mixed'>> {
  readonly output: string;
  readonly sheet?: number;
  readonly grid: boolean;
  readonly margins: boolean;
  readonly tabletop?: boolean;
  readonly ball?: number;
  readonly card?: boolean;
}

interface Made {
  readonly picture: Picture;
  readonly unit: 'mm' | 'px';
  /** What to tell the user about it. */
  readonly lines?: readonly string[];
}

async function toPng(picture: Picture): Promise<Uint8Array> {
  const { Resvg } = await loadResvg();
  const fonts = await bundledFonts();
  return new Resvg(toSvg(picture), { font: { fontBuffers: FONT_NAMES.map((name) => fonts[name]) } }).render().asPng();
}

async function cardOf(course: Course, options: PrintOptions): Promise<Picture> {
  // The fonts' code is slow to load, and only the card needs it.
  const [{ cardImage }, { Typesetter }] = await Promise.all([
    import('../../design/print/card-image'),
    import('../../core/print/typesetter'),
  ]);
  return cardImage(course, options, new Typesetter(await bundledFonts()));
}

async function make(
  design: Design,
  { sheet = 1, grid, margins, tabletop, ball, card, style = 'color', mixed = 'drawn' }: Flags,
): Promise<Made> {
  const options = { style, mixed, sheetIndex: sheet - 1, hasGrid: grid, hasMargins: margins };
  const kinds = [tabletop || !margins, ball, card].filter(Boolean).length;
  if (kinds > 1) throw new Failure('Choose one of --tabletop, --ball and --card.');
  if (kinds === 0) return { picture: imageOf(design, options), unit: 'mm' };
  if (design.kind !== 'course')
    throw new Failure('Pictures for a tabletop are of golf courses, and this is a darts board.');
  if (ball) return { picture: tokenImage(ball - 1), unit: 'px' };
  if (card) return { picture: await cardOf(design, { ...DEFAULT_PRINT_OPTIONS, style, mixed }), unit: 'px' };
  const picture = tabletopMap(design, options);
  const settings = tabletopSettings(tabletopSize(design.sheets[sheet - 1], margins));
  return { picture, unit: 'px', lines: Object.entries(settings).map(([name, text]) => `${name}: ${text}`) };
}

const { style, mixed } = PRINT_OPTION_SCHEMAS;

export const image = new Command('image')
  .description('save the map of a sheet, or a board, as SVG or PNG')
  .argument('<file>')
  .requiredOption('-o, --output <file>', 'the picture to write, ending in .svg or .png')
  .option('--sheet <number>', 'which sheet of a course (default: 1)', parsedBy(wholeNumber(1, LIMITS.courseHexes)))
  .option('--style <value>', style.description ?? '', parsedBy(style))
  .option('--mixed <value>', mixed.description ?? '', parsedBy(mixed))
  .option('--no-grid', 'leave out the lines between hexes')
  .option('--tabletop', 'line the map up with the grids of Foundry and Roll20, and print the numbers to type in')
  .option('--no-margins', 'the same, with nothing around the hexes')
  .option(
    '--ball <player>',
    `a player’s ball as a token, from 1 to ${COLORED_SEATS}`,
    parsedBy(wholeNumber(1, COLORED_SEATS)),
  )
  .option('--card', 'the player’s card')
  .action(async (file: string, flags: Flags) => {
    const { output } = flags;
    const ending = extname(output).toLowerCase();
    if (ending !== '.svg' && ending !== '.png') throw new Failure('The name of the output has to end in .svg or .png.');
    const design = await loadDesign(file);
    const { picture, unit, lines } = await make(design, flags);
    const content =
      ending === '.svg'
        ? toSvg(picture, { title: titleOf(design), unit, fonts: await bundledFonts() })
        : await toPng(unit === 'mm' ? atPixelSize(picture) : picture);
    await writeOutput(output, content, file);
    if (lines) printLines(lines);
    console.error(`Wrote ${output}.`);
  });
