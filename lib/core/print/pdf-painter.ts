/** Shapes as the operators of a PDF page. */
import { memoize } from 'es-toolkit';
import type { Font } from 'fontkit';
import { WHITE } from '../drawing/palette';
import { rectangle } from '../drawing/paths';
import {
  baselineOf,
  type GroupShape,
  type ImageShape,
  type PathShape,
  type Shape,
  type TextShape,
} from '../drawing/shapes';
import { type Point, radians } from '../geometry/plane';
import { legiblePen, legibleText } from './legibility';
import { outlineOfRun, outlineOfText, type PlacedRun, placedRuns, THICKENING } from './outlines';
import type { Content, PdfFile, Resource } from './pdf-document';
import type { PdfImages } from './pdf-images';
import { Operators } from './pdf-operators';
import { FINE_STEPS, type PdfStamps, type Stamp, stepsFor, writePath } from './pdf-paths';
import { isSimpleScript } from './scripts';
import { glyphsOf, widthIn } from './shaping';
import type { Typesetter } from './typesetter';
import { unshaped } from './unshaped-font';

/** What all the pages of a document are painted with. */
export interface PdfTools {
  readonly pdf: PdfFile;
  readonly type: Typesetter;
  readonly images: PdfImages;
  readonly stamps: PdfStamps;
}

/** A matrix multiplies all that follows it, and so its rounding too. */
const MATRIX_STEPS = 1_000_000;

const [FILLED_AND_STROKED_TEXT, INVISIBLE_TEXT] = ['2 Tr', '3 Tr'];

/** A font's lengths are written in thousandths of an em. */
const UNITS_PER_EM = 1000;

const operandsOf = memoize((color: string): string =>
  String(new Operators().numbers([1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255))),
);

const changesNothing = ({ x, y, turn, scale, isMirrored, clip, mask }: GroupShape): boolean =>
  !(x || y || turn || scale || isMirrored || clip || mask);

/**
 * Paints the content of one page or form, in which y runs down. `mm` is how long a unit of the shapes is on paper. No
 * line or letter is painted too fine to print.
 */
export class PdfPainter implements Content {
  readonly resources = new Set<Resource>();
  private readonly out = new Operators().operator('1 J 1 j');

  constructor(private readonly tools: PdfTools) {}

  get bytes(): Uint8Array {
    return this.out.bytes;
  }

  transform(matrix: readonly number[]): this {
    this.out.numbers(matrix, MATRIX_STEPS).operator('cm');
    return this;
  }

  paintStored(form: Resource): this {
    this.out.operator(`${this.use(form)} Do`);
    return this;
  }

  paint(shapes: readonly Shape[], mm: number): this {
    for (const shape of shapes) {
      if (shape.kind === 'path') this.path(shape, mm);
      else if (shape.kind === 'text') this.text(legibleText(shape, mm), mm);
      else if (shape.kind === 'image') this.image(shape, mm);
      else if (changesNothing(shape)) this.paint(shape.shapes, mm);
      else if (shape.shapes.length > 0) this.group(shape, mm);
    }
    return this;
  }

  /** Returns the name by which an operator calls the resource. */
  private use(resource: Resource): string {
    this.resources.add(resource);
    return `/${resource.name}`;
  }

  private setState(entries: Record<string, string | number>): void {
    this.out.operator(`${this.use(this.tools.pdf.stateWith(entries))} gs`);
  }

  private setPen(color: string, width: number): void {
    this.out.text(operandsOf(color)).text('RG ').number(width).operator('w');
  }

  private path({ path, at, fill, stroke, width = 1, dash, opacity }: PathShape, mm: number): void {
    if (path.length === 0 || at?.length === 0 || !(fill || stroke)) return;
    const out = this.out.operator('q');
    const pen = stroke ? legiblePen(width, mm) : 0;
    if (opacity !== undefined) this.setState({ ca: opacity, CA: opacity });
    if (fill) out.text(operandsOf(fill)).operator('rg');
    if (stroke) this.setPen(stroke, pen);
    if (dash) out.text('[').numbers(dash).operator('] 0 d');
    const ending = fill && stroke ? 'B' : fill ? 'f' : 'S';
    if (at) this.stamp(this.tools.stamps.get(path, ending, pen), at);
    else writePath(out, path, stepsFor(mm)).operator(ending);
    out.operator('Q');
  }

  /** Each move is from the point before, so that a regular pattern is the same few bytes over and over. */
  private stamp(stamp: Stamp, at: readonly Point[]): void {
    const copy = `cm ${typeof stamp === 'string' ? stamp : `${this.use(stamp)} Do`}`;
    let last = { x: 0, y: 0 };
    for (const { x, y } of at) {
      const next = { x: Math.round(x * FINE_STEPS) / FINE_STEPS, y: Math.round(y * FINE_STEPS) / FINE_STEPS };
      this.out
        .text('1 0 0 1 ')
        .number(next.x - last.x)
        .number(next.y - last.y)
        .operator(copy);
      last = next;
    }
  }

  private image(shape: ImageShape, mm: number): void {
    const { x, y, width, height } = shape;
    const image = this.tools.images.get(shape.raster);
    this.out.operator('q');
    this.transform([width, 0, 0, height, x, y]).transform(image.matrix).paintStored(image);
    this.out.operator('Q');
    if (!shape.isGray) return;
    this.out.operator('q');
    // In this mode white only takes the color out of what lies beneath.
    this.setState({ BM: 'Saturation' });
    this.path({ kind: 'path', path: rectangle(shape), fill: WHITE }, mm);
    this.out.operator('Q');
  }

  private write(font: Font, { text, x }: PlacedRun, shape: TextShape): void {
    const embedded = this.tools.pdf.embedFont(font);
    const out = this.out
      .text(`BT ${this.use(embedded)} `)
      .number(shape.size)
      .text('Tf 1 0 0 -1 ');
    out.number(x).number(baselineOf(shape)).text('Tm [<');
    // A viewer advances by each glyph's own width, which leaves the pen this far ahead of where the next one belongs.
    let ahead = 0;
    let rise = 0;
    for (const { glyph, xAdvance, xOffset, yOffset } of glyphsOf(font, text)) {
      if (yOffset !== rise)
        out
          .text('>] TJ ')
          .number((yOffset * shape.size) / font.unitsPerEm)
          .text('Ts [<');
      if (ahead !== xOffset)
        out
          .text('>')
          .number(((ahead - xOffset) * UNITS_PER_EM) / font.unitsPerEm, 10)
          .text('<');
      out.text(embedded.codeOf(glyph));
      ahead = xOffset + glyph.advanceWidth - xAdvance;
      rise = yOffset;
    }
    out.operator('>] TJ ET');
  }

  private visibleRun(run: PlacedRun, shape: TextShape): void {
    this.out.text('q ').text(operandsOf(shape.color)).operator('rg');
    if (run.isThickened) {
      this.setPen(shape.color, THICKENING * shape.size);
      this.out.operator(FILLED_AND_STROKED_TEXT);
    }
    this.write(run.font, run, shape);
    this.out.operator('Q');
  }

  /** Draws plain letters that lie unseen over outlines, so that a viewer can search and copy the text. */
  private hiddenRun(run: PlacedRun, shape: TextShape): void {
    const font = unshaped(run.font);
    const percent = Math.round((100 * widthIn(run.font, run.text)) / widthIn(font, run.text)) || 100;
    this.out.operator(`q ${INVISIBLE_TEXT} ${percent} Tz`);
    this.write(font, run, shape);
    this.out.operator('Q');
  }

  /** Glyphs that join, change places or follow a curve do not spell their text to a viewer, so they are outlines. */
  private text(shape: TextShape, mm: number): void {
    const { type } = this.tools;
    const { radius, outline } = shape;
    if (radius) this.paint([outlineOfText(type, shape)], mm);
    for (const run of placedRuns(type, shape)) {
      if (run.text === '') continue;
      if (!radius && !outline && isSimpleScript(run.text)) {
        this.visibleRun(run, shape);
        continue;
      }
      if (!radius) this.paint([outlineOfRun(run, shape)], mm);
      // The text on top of a halo is in the file just once.
      if (!outline) this.hiddenRun(run, shape);
    }
  }

  private group({ shapes, x = 0, y = 0, turn = 0, scale = 1, isMirrored, clip, mask }: GroupShape, mm: number): void {
    const [cos, sin] = [scale * Math.cos(radians(turn)), scale * Math.sin(radians(turn))];
    const side = isMirrored ? -1 : 1;
    const out = this.out.operator('q');
    this.transform([side * cos, side * sin, -sin, cos, x, y]);
    if (clip) out.numbers([clip.x, clip.y, clip.width, clip.height]).operator('re W n');
    if (mask) writePath(out, mask, stepsFor(mm * scale)).operator('W n');
    this.paint(shapes, mm * scale);
    out.operator('Q');
  }
}
