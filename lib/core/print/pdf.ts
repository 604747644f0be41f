/** The pdfkit back end. */
import { oneLine } from '../words';
import type { Page } from './page';
import { BatchedDocument } from './pdf-document';
import { PdfPainter } from './pdf-painter';
import type { Typesetter } from './typesetter';

const POINTS_PER_MM = 72 / 25.4;

/** A fixed date makes the same input give the same bytes. */
const CREATION_DATE = new Date(Date.UTC(2000, 0, 1));

export interface PdfInfo {
  readonly title: string;
  readonly author: string;
  /** Such as `de`. */
  readonly language: string;
  /** Whether it is printed on both sides, flipped on the short edge. */
  readonly isBooklet: boolean;
}

const BOOKMARKS_FROM_PAGES = 3;
const LONGEST_ENTRY = 300;

const tidy = (text: string): string => oneLine(text.slice(0, LONGEST_ENTRY)).toWellFormed();

export async function writePdf(
  pages: readonly Page[],
  { title, author, language, isBooklet }: PdfInfo,
  type: Typesetter,
): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = new BatchedDocument({
    autoFirstPage: false,
    // No default font: the standard ones are not embedded, and their data files go missing in a bundle.
    font: '',
    pdfVersion: '1.7',
    lang: language,
    info: {
      Title: tidy(title),
      ...(author && { Author: tidy(author) }),
      Creator: 'Hexlinks',
      CreationDate: CREATION_DATE,
    },
  });
  pdf.tellViewer({ DisplayDocTitle: true, PrintScaling: 'None', ...(isBooklet && { Duplex: 'DuplexFlipShortEdge' }) });
  const parts: BlobPart[] = [];
  pdf.on('data', (part: Uint8Array<ArrayBuffer>) => parts.push(part));
  const ended = new Promise((resolve) => pdf.on('end', resolve));
  const painter = new PdfPainter(pdf, type);
  for (const page of pages) {
    pdf.addPage({ size: [page.width * POINTS_PER_MM, page.height * POINTS_PER_MM], margin: 0 });
    if (page.bookmark && pages.length >= BOOKMARKS_FROM_PAGES) pdf.outline.addItem(tidy(page.bookmark));
    pdf.scale(POINTS_PER_MM).lineCap('round').lineJoin('round');
    for (const shape of await page.draw()) painter.paint(shape, 1);
    pdf.flushContent();
    // Lets a program that uses the library go on between pages.
    await new Promise((resolve) => setTimeout(resolve));
  }
  pdf.end();
  await ended;
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
