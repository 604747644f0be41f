/** The pdfkit back end. */
import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import { baselineOf, type GroupShape, type Path, type PathShape, type Shape, type TextShape } from '../drawing/shapes';
import type { Point } from '../geometry/plane';
import { oneLine } from '../words';
import { SMALLEST_TYPE_MM, THINNEST_LINE_MM } from './legibility';
import type { Page } from './page';
import { runWidth, type Typesetter } from './typesetter';

const POINTS_PER_MM = 72 / 25.4;
const OPERATORS = { M: 'm', L: 'l', C: 'c', Z: 'h' } as const;
const ANCHORS = { left: 0, center: 0.5, right: 1 } as const;

/** Such text may run from right to left, so it cannot be set word by word from pdfkit's cache. */
const OTHER_SCRIPT = /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]/u;

/** A fixed date makes the same input give the same bytes. */
const CREATION_DATE = new Date(Date.UTC(2000, 0, 1));

/** No printer shows a step this small. */
const FINEST_STEP_MM = 0.06;

/** Written in one piece and no finer than it prints, which is far faster and smaller than a pdfkit call per point. */
function pathOperators(path: Path, mm: number): string {
  const steps = mm / 100 <= FINEST_STEP_MM ? 100 : 1000;
  let operators = '';
  for (const segment of path) {
    for (let index = 1; index < segment.length; index++)
      operators += `${Math.round((segment[index] as number) * steps) / steps} `;
    operators += `${OPERATORS[segment[0]]}\n`;
  }
  return operators;
}

/** Each is from the point before, so that a regular pattern is the same few bytes over and over. */
function movesThrough(points: readonly Point[]): string[] {
  let [x, y] = [0, 0];
  return points.map((point) => {
    const [dx, dy] = [Math.round(point.x * 1000) - x, Math.round(point.y * 1000) - y];
    [x, y] = [x + dx, y + dy];
    return `1 0 0 1 ${dx / 1000} ${dy / 1000} cm`;
  });
}

const LONGEST_REPEATED_PATH = 60;

function storeForm(pdf: PDFKit.PDFDocument, operators: string): PDFKit.PDFKitReference {
  const form = pdf.ref({ Type: 'XObject', Subtype: 'Form', BBox: [-1, -1, 1, 1], Resources: {} });
  form.end(operators);
  return form;
}

const changesNothing = ({ x, y, turn, scale, clip, mask }: GroupShape): boolean =>
  !(x || y || turn || scale || clip || mask);

const shapedWords = new WeakMap<Font, object>();
const MOST_SHAPED_WORDS = 5000;

const BATCH_CHARACTERS = 16_384;

/** pdfkit keeps a buffer for each operator, which on a crowded page costs far more than the page itself. */
class BatchedDocument extends PDFDocument {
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
    if (this.batch) super.addContent(this.batch);
    this.batch = '';
  }
}

/** `mm` is how long a unit of the shapes is on paper. No line or letter is painted too fine to print. */
class PdfPainter {
  private readonly forms = new Map<string, { readonly name: string; readonly ref: PDFKit.PDFKitReference }>();

  constructor(
    private readonly pdf: BatchedDocument,
    private readonly type: Typesetter,
  ) {}

  paint(shape: Shape, mm: number): void {
    if (shape.kind === 'group' && changesNothing(shape)) {
      for (const each of shape.shapes) this.paint(each, mm);
      return;
    }
    this.pdf.save();
    if (shape.kind === 'path') this.path(shape, mm);
    else if (shape.kind === 'text') this.text({ ...shape, size: Math.max(shape.size, SMALLEST_TYPE_MM / mm) });
    else this.group(shape, mm);
    this.pdf.restore();
  }

  private path({ path, at, fill, stroke, width = 1, dash, opacity }: PathShape, mm: number): void {
    const { pdf } = this;
    if (path.length === 0 || at?.length === 0 || !(fill || stroke)) return;
    if (opacity !== undefined) pdf.opacity(opacity);
    if (fill) pdf.fillColor(fill);
    if (stroke) pdf.strokeColor(stroke).lineWidth(Math.max(width, THINNEST_LINE_MM / mm));
    if (dash) pdf.dash(dash[0], { space: dash[1] });
    const operators = pathOperators(path, at ? Infinity : mm) + (fill && stroke ? 'B' : fill ? 'f' : 'S');
    if (!at) pdf.addContent(operators);
    else this.stamp(operators, at);
  }

  /** A long path is stored once for the document, as a form that takes on the colors and the pen in force. */
  private stamp(operators: string, at: readonly Point[]): void {
    const { pdf, forms } = this;
    let copy = operators;
    if (operators.length > LONGEST_REPEATED_PATH) {
      const form = forms.get(operators) ?? { name: `S${forms.size}`, ref: storeForm(pdf, operators) };
      forms.set(operators, form);
      pdf.page.xobjects[form.name] = form.ref;
      copy = `/${form.name} Do`;
    }
    for (const move of movesThrough(at)) pdf.addContent(`${move} ${copy}`);
  }

  private text(shape: TextShape): void {
    const { text, size, font = 'body', align = 'left' } = shape;
    const runs = this.type.runs(text, font);
    let x = align === 'left' ? shape.x : shape.x - this.type.width(text, font, size) * ANCHORS[align];
    this.pdf.fillColor(shape.color);
    for (const run of runs) {
      this.pdf.setFont(run.font, size);
      // Naming features makes pdfkit shape the run whole. Without line breaks it never adds a page.
      this.pdf.text(run.text, x, baselineOf(shape), {
        lineBreak: false,
        baseline: 'alphabetic',
        features: OTHER_SCRIPT.test(run.text) ? [] : undefined,
      });
      if (runs.length > 1) x += runWidth(run) * size;
    }
  }

  private group({ shapes, x = 0, y = 0, turn, scale, clip, mask }: GroupShape, mm: number): void {
    if (x || y) this.pdf.translate(x, y);
    if (turn) this.pdf.rotate(turn);
    if (scale) this.pdf.scale(scale);
    if (clip) this.pdf.rect(clip.x, clip.y, clip.width, clip.height).clip();
    if (mask) this.pdf.addContent(`${pathOperators(mask, mm * (scale ?? 1))}W n`);
    for (const shape of shapes) this.paint(shape, mm * (scale ?? 1));
  }
}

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
