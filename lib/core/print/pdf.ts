/** The pdfkit back end. */
import type { Box } from '../geometry/plane';
import { oneLine } from '../words';
import { type Bleed, boxesOf, drawWithBleed } from './bleed';
import type { Page } from './page';
import { BatchedDocument } from './pdf-document';
import { PdfPainter } from './pdf-painter';
import type { Typesetter } from './typesetter';

const POINTS_PER_MM = 72 / 25.4;

/** A fixed date makes the same input give the same bytes. */
const CREATION_DATE = new Date(Date.UTC(2000, 0, 1));

export interface PdfInfo extends Bleed {
  readonly title: string;
  readonly author: string;
  /** The language is a tag such as `de`. */
  readonly language: string;
  /** A booklet is printed on both sides, flipped on the short edge. */
  readonly isBooklet: boolean;
}

const BOOKMARKS_FROM_PAGES = 3;
const LONGEST_ENTRY = 300;

const tidy = (text: string): string => oneLine(text.slice(0, LONGEST_ENTRY)).toWellFormed();

/** The boxes lie in the middle of the paper, so it makes no difference that a PDF counts from the bottom. */
const inPoints = ({ x, y, width, height }: Box): number[] =>
  [x, y, x + width, y + height].map((mm) => mm * POINTS_PER_MM);

/** Returns a function to call on each new page. */
function bookmarker({ outline }: BatchedDocument): (page: Page) => void {
  let parent = outline;
  return ({ chapter, bookmark }) => {
    if (chapter) parent = outline.addItem(tidy(chapter));
    if (bookmark && !chapter?.startsWith(bookmark)) parent.addItem(tidy(bookmark));
  };
}

export async function writePdf(
  pages: readonly Page[],
  info: PdfInfo,
  type: Typesetter,
): Promise<Uint8Array<ArrayBuffer>> {
  const { title, author, language, isBooklet, bleedMm } = info;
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
  const addBookmarks = bookmarker(pdf);
  for (const page of pages) {
    const { media, trim, bleed } = boxesOf(page, info);
    pdf.addPage({ size: [media.width * POINTS_PER_MM, media.height * POINTS_PER_MM], margin: 0 });
    if (bleedMm > 0) pdf.describePage({ TrimBox: inPoints(trim), BleedBox: inPoints(bleed) });
    if (pages.length >= BOOKMARKS_FROM_PAGES) addBookmarks(page);
    pdf.scale(POINTS_PER_MM).lineCap('round').lineJoin('round');
    const shapes = await type.withFonts(() => drawWithBleed(page, info));
    await type.loadFontsFor(shapes);
    for (const shape of shapes) painter.paint(shape, 1);
    pdf.flushContent();
    // Lets a program that uses the library go on between pages.
    await new Promise((resolve) => setTimeout(resolve));
  }
  pdf.end();
  await ended;
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
