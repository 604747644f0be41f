/** Shapes as the operators of a PDF page. */
import { WHITE } from '../drawing/palette';
import {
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
import { outlineOfRun, outlineOfText, type PlacedRun, placedRuns, THICKENING } from './outlines';
import type { BatchedDocument } from './pdf-document';
import { PdfImages } from './pdf-images';
import { isSimpleScript } from './scripts';
import { runWidth, type Typesetter } from './typesetter';
import { unshaped } from './unshaped-font';

const OPERATORS = { M: 'm', L: 'l', C: 'c', Z: 'h' } as const;

/** pdfkit's types lack the scaling, which is in percent. */
type TextOptions = PDFKit.Mixins.TextOptions & { readonly horizontalScaling?: number };

const INVISIBLE_TEXT = '3 Tr';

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

/** A path is written in one piece and no finer than it prints, which is far faster and smaller than a pdfkit call per point. */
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

/** Returns how far from its origin a path paints, in whole units. A form is cut off there. */
const reachOf = (path: Path, pen: number): number =>
  Math.ceil(path.reduce((most, [, ...numbers]) => Math.max(most, ...numbers.map(Math.abs)), 0) + pen);

function storeForm(pdf: PDFKit.PDFDocument, operators: string, reach: number): PDFKit.PDFKitReference {
  const form = pdf.ref({ Type: 'XObject', Subtype: 'Form', BBox: [-reach, -reach, reach, reach], Resources: {} });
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
    const pen = stroke ? Math.max(width, THINNEST_LINE_MM / mm) : 0;
    if (stroke) pdf.strokeColor(stroke).lineWidth(pen);
    if (dash) pdf.dash(dash[0], { space: dash[1] });
    const operators = pathOperators(path, at ? FINE_STEPS : stepsFor(mm)) + (fill && stroke ? 'B' : fill ? 'f' : 'S');
    if (!at) pdf.addContent(operators);
    else this.stamp(operators, at, reachOf(path, pen));
  }

  /** A long path is stored once for the document, as a form that takes on the colors and the pen in force. */
  private stamp(operators: string, at: readonly Point[], reach: number): void {
    const { pdf, forms } = this;
    let copy = operators;
    if (operators.length > LONGEST_REPEATED_PATH) {
      const key = `${reach} ${operators}`;
      const form = forms.get(key) ?? { name: `S${forms.size}`, ref: storeForm(pdf, operators, reach) };
      forms.set(key, form);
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

  private write(text: string, x: number, shape: TextShape, options: TextOptions): void {
    // Without line breaks pdfkit never adds a page.
    this.pdf.text(text, x, baselineOf(shape), { lineBreak: false, baseline: 'alphabetic', ...options });
  }

  private visibleRun({ font, text, x, isThickened }: PlacedRun, shape: TextShape): void {
    this.pdf.setFont(font, shape.size);
    if (isThickened) this.pdf.strokeColor(shape.color).lineWidth(THICKENING * shape.size);
    this.write(text, x, shape, { fill: true, stroke: isThickened });
  }

  /** Draws plain letters that lie unseen over outlines, so that a viewer can search and copy the text. */
  private hiddenRun(run: PlacedRun, shape: TextShape): void {
    const font = unshaped(run.font);
    this.pdf.setFont(font, shape.size);
    this.pdf.save().addContent(INVISIBLE_TEXT);
    const horizontalScaling = Math.round((100 * runWidth(run)) / runWidth({ ...run, font })) || 100;
    // Naming features makes pdfkit take the run whole, and not word by word from the left.
    this.write(run.text, run.x, shape, { features: [], horizontalScaling });
    this.pdf.restore();
  }

  /** Glyphs that join, change places or follow a curve do not spell their text to a viewer, so they are outlines. */
  private text(shape: TextShape, mm: number): void {
    const { radius, outline } = shape;
    if (radius) this.paint(outlineOfText(this.type, shape), mm);
    this.pdf.fillColor(shape.color);
    for (const run of placedRuns(this.type, shape)) {
      if (!radius && !outline && isSimpleScript(run.text)) {
        this.visibleRun(run, shape);
        continue;
      }
      if (!radius) this.paint(outlineOfRun(run, shape), mm);
      // The text on top of a halo is in the file just once.
      if (!outline) this.hiddenRun(run, shape);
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
