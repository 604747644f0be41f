/** All that a shop page needs. */
import { STYLES } from '../../core/drawing/palette';
import { stemFor } from '../../core/file/file-name';
import type { FontFiles } from '../../core/print/fonts';
import { fileTitle } from '../../core/print/options';
import type { Page } from '../../core/print/page';
import type { PrintOptions } from '../sports';
import { fileNameOf, writeWork } from '../work';
import { asPrinted } from './as-printed';
import { planPrint } from './job';
import { designsIn, type Printable } from './printable';

const HOME_PAPERS = ['a4', 'letter'] as const;
const MOST_PREVIEWS = 6;

/** More would give the product away. */
const MOST_PREVIEWED_MAPS = 2;

export interface ShopFiles {
  /** The files are listed by their paths in the zip. */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** The pages to show, by the paths of their PNG files. Painting them is up to the caller. */
  readonly previews: Readonly<Record<string, { readonly file: string; readonly page: number }>>;
  readonly warnings: readonly string[];
}

/** Returns the numbers of the first page, of a map or two, and of whatever else there is room for. */
function showpieces(pages: readonly Page[]): number[] {
  const all = [...pages.keys()];
  const maps = all.filter((index) => pages[index].effort).slice(0, MOST_PREVIEWED_MAPS);
  const others = all.filter((index) => !pages[index].effort);
  return [...new Set([0, ...maps, ...others])]
    .slice(0, MOST_PREVIEWS)
    .sort((a, b) => a - b)
    .map((index) => index + 1);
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
 * previews, and the designs.
 */
export async function shopFiles(subject: Printable, options: PrintOptions, fonts: FontFiles): Promise<ShopFiles> {
  const stem = stemFor(fileTitle(subject, options));
  const editions = [
    ...HOME_PAPERS.flatMap((paper) =>
      STYLES.map((style) => [`${paper}-${style}`, { paper, style, bleedMm: 0 }] as const),
    ),
    ...(options.bleedMm ? [[`${options.paper}-print-shop`, { style: 'color' }] as const] : []),
  ];
  const files = designFiles(subject, options);
  const warnings = new Set<string>();
  const previewed = `${options.paper === 'letter' ? 'letter' : 'a4'}-color`;
  const previews: Record<string, ShopFiles['previews'][string]> = {};
  for (const [edition, changes] of editions) {
    const file = `${stem}-${edition}.pdf`;
    const job = await planPrint(subject, { ...options, ...changes, names: [] }, fonts);
    const printout = await job.write();
    files[file] = printout.pdf;
    for (const warning of printout.warnings) warnings.add(warning);
    if (edition !== previewed) continue;
    for (const [index, page] of showpieces(job.pages).entries())
      previews[`previews/${stem}-${index + 1}.png`] = { file, page };
  }
  return { files, previews, warnings: [...warnings] };
}
