import { extname } from 'node:path';
import { Command } from 'commander';
import { FONT_NAMES } from '../../core/drawing/faces';
import { COLORED_SEATS } from '../../core/drawing/player-colors';
import type { Picture } from '../../core/drawing/shapes';
import { toSvg } from '../../core/drawing/svg';
import { titleOf } from '../../core/file/about';
import { wholeNumber } from '../../core/file/fields';
import { LIMITS } from '../../core/file/limits';
import type { FontFiles } from '../../core/print/fonts';
import { atPixelSize, imageOf, needsTypesetting } from '../../core/print/image';
import type { ImageFonts, TypesetImage } from '../../core/print/typeset-image';
import type { Design } from '../../design/design';
import { DEFAULT_PRINT_OPTIONS, PRINT_OPTION_SCHEMAS, type PrintOptions } from '../../design/print/options';
import { tabletopMap, tabletopSettings, tabletopSize, tokenImage } from '../../golf/print/tabletop';
import { bundledFonts } from '../installation';
import { loadResvg } from '../resvg';
import { Failure, warn } from './failure';
import { loadDesign, writeOutput } from './files';
import { parsedBy } from './flags';
import { type FontFlag, fontOption, readFonts } from './font-flag';
import { printLines } from './output';

interface Flags extends FontFlag, Partial<Pick<PrintOptions, 'style' | 'mixed'>> {
  readonly output: string;
  readonly sheet?: number;
  readonly grid: boolean;
  readonly margins: boolean;
  readonly tabletop?: boolean;
  readonly ball?: number;
  readonly card?: boolean;
}

interface Made extends TypesetImage {
  readonly unit: 'mm' | 'px';
  /** What to tell the user about it. */
  readonly lines?: readonly string[];
}

async function toPng(picture: Picture, fonts: FontFiles): Promise<Uint8Array> {
  const { Resvg } = await loadResvg();
  return new Resvg(toSvg(picture), { font: { fontBuffers: FONT_NAMES.map((name) => fonts[name]) } }).render().asPng();
}

/** The code that sets text is slow to load. */
const typesetting = () => import('../../core/print/typeset-image');

/** An added font is opened even if no text needs it, so that a faulty one is refused as `pdf` refuses it. */
const typeset = async (picture: Picture, design: Design, fonts: ImageFonts): Promise<TypesetImage> =>
  needsTypesetting(picture) || fonts.extra?.length
    ? (await typesetting()).typesetImage(picture, design, fonts)
    : { picture, warnings: [] };

async function make(
  design: Design,
  { sheet = 1, grid, margins, tabletop, ball, card, style = 'color', mixed = 'drawn' }: Flags,
  fonts: ImageFonts,
): Promise<Made> {
  const options = { style, mixed, sheetIndex: sheet - 1, hasGrid: grid, hasMargins: margins };
  const kinds = [tabletop || !margins, ball, card].filter(Boolean).length;
  if (kinds > 1) throw new Failure('Choose one of --tabletop, --ball and --card.');
  if (kinds === 0) return { ...(await typeset(imageOf(design, options), design, fonts)), unit: 'mm' };
  if (design.kind !== 'course')
    throw new Failure('Pictures for a tabletop are of golf courses, and this is a darts board.');
  if (ball) return { picture: tokenImage(ball - 1), warnings: [], unit: 'px' };
  if (card) {
    const { typesetCard } = await typesetting();
    return { ...(await typesetCard(design, { ...DEFAULT_PRINT_OPTIONS, style, mixed }, fonts)), unit: 'px' };
  }
  const map = await typeset(tabletopMap(design, options), design, fonts);
  const settings = tabletopSettings(tabletopSize(design.sheets[sheet - 1], margins));
  return { ...map, unit: 'px', lines: Object.entries(settings).map(([name, text]) => `${name}: ${text}`) };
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
  .addOption(fontOption())
  .action(async (file: string, flags: Flags) => {
    const { output } = flags;
    const ending = extname(output).toLowerCase();
    if (ending !== '.svg' && ending !== '.png') throw new Failure('The name of the output has to end in .svg or .png.');
    const design = await loadDesign(file);
    const fonts = { ...(await bundledFonts()), extra: await readFonts(flags.font), viewerHasFonts: ending === '.svg' };
    const { picture, unit, lines, warnings } = await make(design, flags, fonts);
    const content =
      ending === '.svg'
        ? toSvg(picture, { title: titleOf(design), unit, fonts })
        : await toPng(unit === 'mm' ? atPixelSize(picture) : picture, fonts);
    await writeOutput(output, content, file);
    if (lines) printLines(lines);
    warn(warnings);
    console.error(`Wrote ${output}.`);
  });
