/** All that a shop page needs. */
import { uniq } from 'es-toolkit';
import { STYLES } from '../../core/drawing/palette';
import type { Picture } from '../../core/drawing/shapes';
import { stemFor } from '../../core/file/file-name';
import { languageOf } from '../../core/language/built-in';
import type { FontFiles } from '../../core/print/fonts';
import { fileTitle } from '../../core/print/options';
import type { Page, PageRole } from '../../core/print/page';
import { MARGIN_RANGE_MM } from '../../core/print/paper';
import { type PrintOptions, sportOf } from '../sports';
import { fileNameOf, writeWork } from '../work';
import { asPrinted } from './as-printed';
import { planPrint } from './job';
import { DEFAULT_PRINT_OPTIONS } from './options';
import { designsIn, type Printable } from './printable';
import { translated } from './translated';

const HOME_PAPERS = ['a4', 'letter'] as const;

export interface ShopFiles {
  /** The files are listed by their paths in the zip. */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** The pages to show, by the paths of their PNG files. Painting them is up to the caller. */
  readonly previews: Readonly<Record<string, Picture>>;
  readonly warnings: readonly string[];
}

const MOST_PREVIEWS = 6;

/** Pages are shown in this order of worth. More than two maps or boards would give the product away. */
const SHOWN_ROLES: readonly (readonly [PageRole, 'first' | 'last'])[] = [
  ['map', 'first'],
  ['board', 'first'],
  ['overview', 'first'],
  ['rules', 'first'],
  ['map', 'last'],
  ['board', 'last'],
  ['card', 'first'],
];

/** Returns the first page and the best of the others, in their order. */
function showpieces(pages: readonly Page[]): Page[] {
  const best = SHOWN_ROLES.flatMap(
    ([role, which]) => pages.filter((page) => page.role === role).at(which === 'first' ? 0 : -1) ?? [],
  );
  const shown = uniq([pages[0], ...best]).slice(0, MOST_PREVIEWS);
  return pages.filter((page) => shown.includes(page));
}

/** Any bleed lets a cover's color run to the edge of the picture. */
const TITLE_PICTURE = {
  orientation: 'landscape',
  include: ['cover'],
  bleedMm: 1,
  cropMarks: false,
  marginMm: MARGIN_RANGE_MM.least,
} as const;

/** The previews are whole pages, also of a booklet, whose sheets show nothing in its order. */
async function previewsOf(subject: Printable, options: PrintOptions, fonts: FontFiles): Promise<ShopFiles['previews']> {
  const isHalved = designsIn(subject).some((design) => sportOf(design).bindingOf(options) !== 'single');
  const { layout } = isHalved ? DEFAULT_PRINT_OPTIONS : options;
  const shown = { ...options, layout, style: 'color', names: [], bleedMm: 0 } as const;
  const job = await planPrint(subject, shown, fonts);
  const covered = await planPrint(subject, { ...shown, ...TITLE_PICTURE, paper: 'a4' }, fonts);
  const stem = `previews/${stemFor(fileTitle(subject, options))}`;
  const previews = { [`${stem}-title.png`]: await covered.pictureOf(covered.pages[0]) };
  for (const [index, page] of showpieces(job.pages).entries())
    previews[`${stem}-${index + 1}.png`] = await job.pictureOf(page);
  return previews;
}

function designFiles(subject: Printable, options: PrintOptions): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  for (const own of designsIn(subject)) {
    const design = asPrinted(own, { ...options, style: 'color' }, subject.kind === 'pack');
    let path = `designs/${fileNameOf(design)}`;
    for (let number = 2; path in files; number++) path = `designs/${number}-${fileNameOf(design)}`;
    files[path] = new TextEncoder().encode(writeWork(design));
  }
  return files;
}

/**
 * Makes PDFs for home printers on both papers and in both styles, one for a print shop if the options have bleed,
 * previews, and the designs. `onProgress` is told the share of the PDFs that is done.
 */
export async function shopFiles(
  original: Printable,
  options: PrintOptions,
  fonts: FontFiles,
  onProgress?: (share: number) => void,
): Promise<ShopFiles> {
  const subject = await translated(original, languageOf(options.language ?? 'en'));
  const stem = stemFor(fileTitle(subject, options));
  const editions = [
    ...HOME_PAPERS.flatMap((paper) =>
      STYLES.map((style) => [`${paper}-${style}`, { paper, style, bleedMm: 0 }] as const),
    ),
    ...(options.bleedMm ? [[`${options.paper}-print-shop`, { style: 'color' }] as const] : []),
  ];
  const files = designFiles(subject, options);
  const warnings = new Set<string>();
  for (const [index, [edition, changes]] of editions.entries()) {
    const job = await planPrint(subject, { ...options, ...changes, names: [] }, fonts);
    const printout = await job.write((share) => onProgress?.((index + share) / editions.length));
    files[`${stem}-${edition}.pdf`] = printout.pdf;
    for (const warning of printout.warnings) warnings.add(warning);
  }
  return { files, previews: await previewsOf(subject, options, fonts), warnings: [...warnings] };
}
