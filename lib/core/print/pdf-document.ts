/** What Hexlinks adds to pdfkit, and the only place that reaches into it. */
import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import type { Box, Size } from '../geometry/plane';

const shapedWords = new WeakMap<Font, object>();
const MOST_SHAPED_WORDS = 5000;

const BATCH_CHARACTERS = 16_384;

/** A picture that a document has stored. pdfkit's types know neither it nor how to get one. */
export interface OpenImage extends Size {
  readonly label: string;
  readonly obj: PDFKit.PDFKitReference;
  /** The orientation is numbered as in Exif. */
  readonly orientation?: number;
}

interface ImageOpener {
  openImage(bytes: Uint8Array): OpenImage & { embed(document: PDFKit.PDFDocument): void };
}

/** pdfkit keeps a buffer for each operator, which on a crowded page costs far more than the page itself. */
export class BatchedDocument extends PDFDocument {
  private batch = '';
  private bleaching?: PDFKit.PDFKitReference;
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

  embedImage(bytes: Uint8Array): OpenImage {
    const image = (this as unknown as ImageOpener).openImage(bytes);
    image.embed(this);
    return image;
  }

  /** `rgba` has four bytes for each pixel. */
  embedPixels({ width, height }: Size, rgba: Uint8Array): OpenImage {
    const [colors, alphas] = [new Uint8Array(3 * width * height), new Uint8Array(width * height)];
    for (let pixel = 0; pixel < alphas.length; pixel++) {
      for (let channel = 0; channel < 3; channel++) colors[3 * pixel + channel] = rgba[4 * pixel + channel];
      alphas[pixel] = rgba[4 * pixel + 3];
    }
    const store = (samples: Uint8Array, entries: object): PDFKit.PDFKitReference => {
      const image = { Type: 'XObject', Subtype: 'Image', Width: width, Height: height, BitsPerComponent: 8 };
      const stream = this.ref({ ...image, ...entries });
      stream.end(samples);
      return stream;
    };
    const obj = store(colors, { ColorSpace: 'DeviceRGB', SMask: store(alphas, { ColorSpace: 'DeviceGray' }) });
    return { width, height, label: `P${obj.id}`, obj };
  }

  drawImage(image: OpenImage, { x, y, width, height }: Box): void {
    this.image(image as unknown as Buffer, x, y, { width, height });
  }

  /** From here to the next `restore`, what is painted only takes the color out of what lies beneath. */
  bleach(): void {
    if (!this.bleaching) {
      this.bleaching = this.ref({ Type: 'ExtGState', BM: 'Saturation' });
      this.bleaching.end(undefined);
    }
    this.page.ext_gstates.Bleach = this.bleaching;
    this.addContent('/Bleach gs');
  }

  /** Sets entries of the present page, such as its TrimBox. */
  describePage(entries: Record<string, readonly number[]>): void {
    Object.assign(this.page.dictionary.data, entries);
  }

  flushContent(): void {
    // Operators are ASCII, and pdfkit takes bytes far faster than it makes them. Its types know only text.
    if (this.batch) super.addContent(new TextEncoder().encode(`${this.batch}\n`) as unknown as string);
    this.batch = '';
  }
}
