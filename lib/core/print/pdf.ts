/** The pdfkit back end. */
import type { Shape } from '../drawing/shapes';
import { concatenated } from '../file/bytes';
import type { Box } from '../geometry/plane';
import { oneLine } from '../words';
import { blanksIn, filledIn } from './blanks';
import { type Bleed, boxesOf, drawWithBleed } from './bleed';
import type { Page } from './page';
import { PdfFile, type Resource } from './pdf-document';
import { PdfImages } from './pdf-images';
import { PdfPainter, type PdfTools } from './pdf-painter';
import { PdfStamps } from './pdf-paths';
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
function bookmarker({ outline }: PdfFile): (page: Page) => void {
  let parent = outline;
  return ({ chapter, bookmark }) => {
    if (chapter) parent = outline.addItem(tidy(chapter));
    if (bookmark && !chapter?.startsWith(bookmark)) parent.addItem(tidy(bookmark));
  };
}

/** The part of a page that all named sets share, and the blanks that each fills in. */
interface StoredPage {
  readonly form: Resource;
  readonly blanks: readonly Shape[];
}

/** Paints the pages of a document. What named sets share is drawn and stored once. */
class PagePainter {
  private readonly stored = new Map<Page['draw'], StoredPage>();

  constructor(
    private readonly tools: PdfTools,
    private readonly bleed: Bleed,
  ) {}

  async paint(page: Page): Promise<PdfPainter> {
    const { type } = this.tools;
    const { names } = page;
    const top = boxesOf(page, this.bleed).media.height * POINTS_PER_MM;
    const painter = new PdfPainter(this.tools).transform([POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, top]);
    if (!names) return painter.paint(await type.drawn(() => drawWithBleed(page, this.bleed)), 1);
    const { form, blanks } = this.stored.get(page.draw) ?? (await this.store(page));
    return painter.paintStored(form).paint(await type.drawn(() => filledIn(blanks, names)), 1);
  }

  private async store(page: Page): Promise<StoredPage> {
    const shapes = await this.tools.type.drawn(() => drawWithBleed(page, this.bleed));
    const { width, height } = boxesOf(page, this.bleed).media;
    const form = this.tools.pdf.storeForm({ x: 0, y: 0, width, height }, new PdfPainter(this.tools).paint(shapes, 1));
    const stored = { form, blanks: blanksIn(shapes) };
    this.stored.set(page.draw, stored);
    return stored;
  }
}

/** Between pages, whatever else the thread has to do gets its turn this often. */
const PAUSE_EVERY_MS = 30;

/** `onProgress` is told the share of the pages that have been written. */
export async function writePdf(
  pages: readonly Page[],
  info: PdfInfo,
  type: Typesetter,
  onProgress?: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const { title, author, language, isBooklet, bleedMm } = info;
  const pdf = new PdfFile({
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
  const parts: Uint8Array[] = [];
  pdf.on('data', (part: Uint8Array) => parts.push(part));
  const ended = new Promise((resolve) => pdf.on('end', resolve));
  const painter = new PagePainter({ pdf, type, images: new PdfImages(pdf), stamps: new PdfStamps(pdf) }, info);
  const addBookmarks = bookmarker(pdf);
  let pausedAt = performance.now();
  for (const [index, page] of pages.entries()) {
    const { media, trim, bleed } = boxesOf(page, info);
    const size = { width: media.width * POINTS_PER_MM, height: media.height * POINTS_PER_MM };
    const boxes = bleedMm > 0 ? { TrimBox: inPoints(trim), BleedBox: inPoints(bleed) } : {};
    pdf.addPaintedPage(size, boxes, await painter.paint(page));
    if (pages.length >= BOOKMARKS_FROM_PAGES) addBookmarks(page);
    if (performance.now() - pausedAt < PAUSE_EVERY_MS) continue;
    onProgress?.((index + 1) / pages.length);
    await new Promise((resolve) => setTimeout(resolve));
    pausedAt = performance.now();
  }
  pdf.end();
  await ended;
  return concatenated(parts);
}
