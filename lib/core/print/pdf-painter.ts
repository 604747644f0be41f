/** Shapes as the operators of a PDF page. */
import { lettersOf } from '../drawing/bent-text';
import { WHITE } from '../drawing/palette';
import {
  ALIGN_SHARES,
  baselineOf,
  type GroupShape,
  type ImageShape,
  type Path,
  type PathShape,
  type Shape,
  type TextShape,
} from '../drawing/shapes';
import type { Point } from '../geometry/plane';
import { SMALLEST_TYPE_MM, THINNEST_LINE_MM } from './legibility';
import type { BatchedDocument } from './pdf-document';
import { PdfImages } from './pdf-images';
import { runWidth, type TextRun, type Typesetter } from './typesetter';

const OPERATORS = { M: 'm', L: 'l', C: 'c', Z: 'h' } as const;

/** Such text may run from right to left, so it cannot be set word by word from pdfkit's cache. */
const OTHER_SCRIPT = /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]/u;

/** Nobody sees a point that is off by half of this. */
const FINEST_STEP_MM = 0.06;
const [COARSE_STEPS, FINE_STEPS] = [100, 1000];

/** Into how many steps a unit is cut that is `mm` long on paper. */
const stepsFor = (mm: number): number => (mm / COARSE_STEPS <= FINEST_STEP_MM ? COARSE_STEPS : FINE_STEPS);

/** Turning a fraction into digits is slow, and a map has the same few thousand over and over. */
const operands = new Map<number, string>();
const MOST_OPERANDS = 50_000;

function operandOf(fineSteps: number): string {
  const known = operands.get(fineSteps);
  if (known) return known;
  if (operands.size >= MOST_OPERANDS) operands.clear();
  const operand = `${fineSteps / FINE_STEPS} `;
  operands.set(fineSteps, operand);
  return operand;
}

/** Written in one piece and no finer than it prints, which is far faster and smaller than a pdfkit call per point. */
function pathOperators(path: Path, steps: number): string {
  let operators = '';
  for (const segment of path) {
    for (let index = 1; index < segment.length; index++)
      operators += operandOf(Math.round((segment[index] as number) * steps) * (FINE_STEPS / steps));
    operators += `${OPERATORS[segment[0]]}\n`;
  }
  return operators;
}

/** Each is from the point before, so that a regular pattern is the same few bytes over and over. */
function movesThrough(points: readonly Point[]): string[] {
  let [x, y] = [0, 0];
  return points.map((point) => {
    const [dx, dy] = [Math.round(point.x * FINE_STEPS) - x, Math.round(point.y * FINE_STEPS) - y];
    [x, y] = [x + dx, y + dy];
    return `1 0 0 1 ${operandOf(dx)}${operandOf(dy)}cm`;
  });
}

const LONGEST_REPEATED_PATH = 60;

function storeForm(pdf: PDFKit.PDFDocument, operators: string): PDFKit.PDFKitReference {
  const form = pdf.ref({ Type: 'XObject', Subtype: 'Form', BBox: [-1, -1, 1, 1], Resources: {} });
  form.end(operators);
  return form;
}

const changesNothing = ({ x, y, turn, scale, isMirrored, clip, mask }: GroupShape): boolean =>
  !(x || y || turn || scale || isMirrored || clip || mask);

/** `mm` is how long a unit of the shapes is on paper. No line or letter is painted too fine to print. */
export class PdfPainter {
  private readonly forms = new Map<string, { readonly name: string; readonly ref: PDFKit.PDFKitReference }>();
  private readonly images: PdfImages;

  constructor(
    private readonly pdf: BatchedDocument,
    private readonly type: Typesetter,
  ) {
    this.images = new PdfImages(pdf);
  }

  paint(shape: Shape, mm: number): void {
    if (shape.kind === 'group' && changesNothing(shape)) {
      for (const each of shape.shapes) this.paint(each, mm);
      return;
    }
    this.pdf.save();
    if (shape.kind === 'path') this.path(shape, mm);
    else if (shape.kind === 'text') this.text({ ...shape, size: Math.max(shape.size, SMALLEST_TYPE_MM / mm) }, mm);
    else if (shape.kind === 'image') this.image(shape);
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
    const operators = pathOperators(path, at ? FINE_STEPS : stepsFor(mm)) + (fill && stroke ? 'B' : fill ? 'f' : 'S');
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

  private image(shape: ImageShape): void {
    const { x, y, width, height } = shape;
    this.pdf.drawImage(this.images.get(shape.raster), shape);
    if (!shape.isGray) return;
    this.pdf.bleach();
    this.pdf.rect(x, y, width, height).fill(WHITE);
  }

  /** A search finds it as a whole, though its letters are set one by one. */
  private bentText(shape: TextShape, mm: number): void {
    const { text, size, font = 'body', outline } = shape;
    if (!outline) this.pdf.markContent('Span', { actual: text });
    for (const letter of lettersOf(shape, (part) => this.type.width(part, font, size))) this.paint(letter, mm);
    if (!outline) this.pdf.endMarkedContent();
  }

  /** As paths, so that the text on top is in the file just once. */
  private halo({ font, text }: TextRun, start: number, shape: TextShape): void {
    const scale = shape.size / font.unitsPerEm;
    const { glyphs, positions } = font.layout(text);
    let x = start;
    for (const [index, glyph] of glyphs.entries()) {
      this.pdf.save().transform(scale, 0, 0, -scale, x, baselineOf(shape));
      this.pdf.lineWidth((shape.outline ?? 0) / scale).path(glyph.path.toSVG());
      this.pdf.stroke(shape.color).restore();
      x += positions[index].xAdvance * scale;
    }
  }

  private run(run: TextRun, x: number, shape: TextShape): void {
    this.pdf.setFont(run.font, shape.size);
    // Naming features makes pdfkit shape the run whole. Without line breaks it never adds a page.
    this.pdf.text(run.text, x, baselineOf(shape), {
      lineBreak: false,
      baseline: 'alphabetic',
      features: OTHER_SCRIPT.test(run.text) ? [] : undefined,
    });
  }

  private text(shape: TextShape, mm: number): void {
    if (shape.radius) {
      this.bentText(shape, mm);
      return;
    }
    const { text, size, font = 'body', align = 'left' } = shape;
    const runs = this.type.runs(text, font);
    let x = align === 'left' ? shape.x : shape.x - this.type.width(text, font, size) * ALIGN_SHARES[align];
    this.pdf.fillColor(shape.color);
    for (const run of runs) {
      if (shape.outline) this.halo(run, x, shape);
      else this.run(run, x, shape);
      if (runs.length > 1) x += runWidth(run) * size;
    }
  }

  private group({ shapes, x = 0, y = 0, turn, scale, isMirrored, clip, mask }: GroupShape, mm: number): void {
    if (x || y) this.pdf.translate(x, y);
    if (turn) this.pdf.rotate(turn);
    if (scale) this.pdf.scale(scale);
    if (isMirrored) this.pdf.scale(-1, 1);
    if (clip) this.pdf.rect(clip.x, clip.y, clip.width, clip.height).clip();
    if (mask) this.pdf.addContent(`${pathOperators(mask, stepsFor(mm * (scale ?? 1)))}W n`);
    for (const shape of shapes) this.paint(shape, mm * (scale ?? 1));
  }
}
