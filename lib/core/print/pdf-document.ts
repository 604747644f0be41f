/** What Hexlinks adds to pdfkit, and the only place that reaches into it. */
import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';

const shapedWords = new WeakMap<Font, object>();
const MOST_SHAPED_WORDS = 5000;

const BATCH_CHARACTERS = 16_384;

/** pdfkit keeps a buffer for each operator, which on a crowded page costs far more than the page itself. */
export class BatchedDocument extends PDFDocument {
  private batch = '';
  private readonly fontsInUse = new Set<Font>();

  override addContent(operators: string): this {
    this.batch += this.batch ? `\n${operators}` : operators;
    if (this.batch.length >= BATCH_CHARACTERS) this.flushContent();
    return this;
  }

  /** pdfkit shapes each word once a document. Most words are in every print, so all documents share that work. */
  setFont(font: Font, size: number): void {
    // pdfkit takes an opened font too, though its types don't say so.
    this.font(font as unknown as Buffer, size);
    if (this.fontsInUse.has(font)) return;
    this.fontsInUse.add(font);
    const known = shapedWords.get(font);
    const layoutCache = known && Object.keys(known).length < MOST_SHAPED_WORDS ? known : Object.create(null);
    shapedWords.set(font, layoutCache);
    Object.assign((this as unknown as { _font: object })._font, { layoutCache });
  }

  /** pdfkit has no option for these. It writes a string as a PDF name. */
  tellViewer(preferences: Record<string, string | boolean>): void {
    (this as unknown as { _root: { data: Record<string, unknown> } })._root.data.ViewerPreferences =
      this.ref(preferences);
  }

  flushContent(): void {
    // Operators are ASCII, and pdfkit takes bytes far faster than it makes them. Its types know only text.
    if (this.batch) super.addContent(new TextEncoder().encode(`${this.batch}\n`) as unknown as string);
    this.batch = '';
  }
}
