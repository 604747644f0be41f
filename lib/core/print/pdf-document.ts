/** The objects of a PDF file. This is the only place that reaches into pdfkit, which numbers, packs and lists them. */
import { memoize } from 'es-toolkit';
import type { Font, Glyph } from 'fontkit';
import PDFDocument from 'pdfkit';
import type { Box, Size } from '../geometry/plane';

type Reference = PDFKit.PDFKitReference;

/** An object that operators call by its name. */
export interface Resource {
  readonly kind: 'Font' | 'XObject' | 'ExtGState';
  readonly name: string;
  readonly ref: Reference;
}

/** Operators, with all that they call. */
export interface Content {
  readonly bytes: Uint8Array;
  readonly resources: Iterable<Resource>;
}

export interface PdfFont extends Resource {
  /** Embeds a glyph, and returns its code in hexadecimal. */
  codeOf(glyph: Glyph): string;
}

/** pdfkit's types lack its embedded fonts. */
interface EmbeddedFont {
  readonly id: string;
  readonly scale: number;
  readonly subset: { includeGlyph(id: number): number };
  readonly widths: number[];
  readonly unicode: (readonly number[])[];
  ref(): Reference;
}

function dictionaryOf(resources: Iterable<Resource>): Record<string, Record<string, Reference>> {
  const dictionary: Record<string, Record<string, Reference>> = {};
  for (const { kind, name, ref } of resources) {
    dictionary[kind] ??= {};
    dictionary[kind][name] = ref;
  }
  return dictionary;
}

/** pdfkit's types know neither its pictures nor how to get one. */
interface ImageOpener {
  openImage(bytes: Uint8Array): { readonly obj: Reference; embed(document: PDFKit.PDFDocument): void };
}

const asXObject = (ref: Reference): Resource => ({ kind: 'XObject', name: `X${ref.id}`, ref });

export class PdfFile extends PDFDocument {
  /** Each page is given whole, so what pdfkit would begin it with is dropped. */
  override addContent(): this {
    return this;
  }

  /** `boxes` are entries of the page, such as its TrimBox. All lengths are in points. */
  addPaintedPage({ width, height }: Size, boxes: object, { bytes, resources }: Content): void {
    const { page } = this.addPage({ size: [width, height], margin: 0 });
    Object.assign(page.dictionary.data, boxes);
    Object.assign((page as unknown as { resources: Reference }).resources.data, dictionaryOf(resources));
    page.write(bytes);
  }

  /** A form is cut off at its box, and takes on the colors and the pen that are in force where it is painted. */
  storeForm({ x, y, width, height }: Box, { bytes, resources }: Content): Resource {
    const ref = this.ref({
      Type: 'XObject',
      Subtype: 'Form',
      BBox: [x, y, x + width, y + height],
      Resources: dictionaryOf(resources),
    });
    ref.end(bytes);
    return asXObject(ref);
  }

  /** Stores each graphics state once. */
  readonly stateWith = memoize(
    (entries: Record<string, string | number>): Resource => {
      const ref = this.ref({ Type: 'ExtGState', ...entries });
      ref.end(undefined);
      return { kind: 'ExtGState', name: `G${ref.id}`, ref };
    },
    { getCacheKey: JSON.stringify },
  );

  readonly embedFont = memoize((font: Font): PdfFont => {
    // pdfkit takes an opened font too, though its types don't say so.
    const embedded = (this.font(font as unknown as Buffer) as unknown as { _font: EmbeddedFont })._font;
    const codes = new Map<number, string>();
    const embed = ({ id, advanceWidth, codePoints }: Glyph): string => {
      const code = embedded.subset.includeGlyph(id);
      embedded.widths[code] ??= advanceWidth * embedded.scale;
      embedded.unicode[code] ??= codePoints;
      const digits = code.toString(16).padStart(4, '0');
      codes.set(id, digits);
      return digits;
    };
    return {
      kind: 'Font',
      name: embedded.id,
      ref: embedded.ref(),
      codeOf: (glyph) => codes.get(glyph.id) ?? embed(glyph),
    };
  });

  /** pdfkit has no option for these. It writes a string as a PDF name. */
  tellViewer(preferences: Record<string, string | boolean>): void {
    (this as unknown as { _root: { data: Record<string, unknown> } })._root.data.ViewerPreferences =
      this.ref(preferences);
  }

  embedImage(bytes: Uint8Array): Resource {
    const image = (this as unknown as ImageOpener).openImage(bytes);
    image.embed(this);
    return asXObject(image.obj);
  }

  /** `rgba` has four bytes for each pixel. */
  embedPixels({ width, height }: Size, rgba: Uint8Array): Resource {
    const [colors, alphas] = [new Uint8Array(3 * width * height), new Uint8Array(width * height)];
    for (let pixel = 0; pixel < alphas.length; pixel++) {
      for (let channel = 0; channel < 3; channel++) colors[3 * pixel + channel] = rgba[4 * pixel + channel];
      alphas[pixel] = rgba[4 * pixel + 3];
    }
    const store = (samples: Uint8Array, entries: object): Reference => {
      const image = { Type: 'XObject', Subtype: 'Image', Width: width, Height: height, BitsPerComponent: 8 };
      const stream = this.ref({ ...image, ...entries });
      stream.end(samples);
      return stream;
    };
    return asXObject(store(colors, { ColorSpace: 'DeviceRGB', SMask: store(alphas, { ColorSpace: 'DeviceGray' }) }));
  }
}
