/** Collects the shapes and texts from the groups and paths that resvg makes of a drawing. */

import type { Element } from 'domhandler';
import { applyToPoint, compose, identity, type Matrix } from 'transformation-matrix';
import { grayOf } from '../../../core/drawing/color';
import { boxOfPath, mapPath } from '../../../core/drawing/path-data';
import { counterOf } from '../limits';
import type { ElementInfo } from '../prepare/element-info';
import type { PreparedSvg } from '../prepare/prepare';
import { childrenOf, type SvgDocument, targetOf } from '../svg-document';
import { matrixOfCss } from './css-transform';
import type { Drawing, Letter, Stroke, SvgClip, SvgPaint, SvgShape } from './drawing';
import { contentBoxOf, lengthOf, matrixIn, matrixOfUnits, pathOf } from './elements';
import { meanPaintOf } from './paints';

/** An element inherits its context from the groups around it. */
interface Context {
  readonly matrix: Matrix;
  readonly opacity: number;
  readonly isSoft: boolean;
  readonly clips: readonly SvgClip[];
  /** The facts come from the nearest element that has any. */
  readonly info?: ElementInfo;
}

const plainContext = (matrix: Matrix): Context => ({ matrix, opacity: 1, isSoft: false, clips: [] });

/** A blur softens a shape if it reaches farther than this share of the shape's shorter side. */
const SOFT_BLUR = 0.03;

/** A shape of a mask hides what it covers if it lets less than this through. */
const HIDING = 0.1;

const scaleOf = ({ a, b, c, d }: Matrix): number => Math.sqrt(Math.abs(a * d - b * c));

class Reader {
  readonly texts: Letter[][] = [];
  private readonly countPoints = counterOf('points');
  /** Many elements often share one clip path, and it is then worked out once. */
  private readonly knownClips = new Map<string, { clip: SvgClip; opacity: number }>();

  constructor(
    private readonly svg: SvgDocument,
    private readonly prepared: PreparedSvg,
  ) {}

  shapesIn(element: Element, context: Context): SvgShape[] {
    return childrenOf(element).flatMap((child) =>
      child.name === 'g' || child.name === 'path' ? this.shapesOf(child, context) : [],
    );
  }

  private shapesOf(element: Element, around: Context): SvgShape[] {
    const clipId = targetOf(this.svg, element.attribs['clip-path'])?.attribs.id ?? '';
    const info = this.prepared.infos.get(clipId);
    if (!info) {
      const context = this.contextOf(element, around);
      return element.name === 'path' ? this.shapeOfPath(element, context) : this.shapesIn(element, context);
    }
    const { name, transform, blends, letters } = info;
    const view = { x: 0, y: 0, width: 0, height: 0, ...this.prepared.page?.view };
    const own = transform ? matrixOfCss(transform, transform.usesOwnBox ? contentBoxOf(element) : view) : identity();
    const matrix = compose(around.matrix, own);
    const shapes = this.shapesIn(element, { ...around, matrix, info, isSoft: around.isSoft || blends });
    if (letters) {
      this.addText(letters, shapes);
      return [];
    }
    // A group of one shape lends it its name. So does one that is named after the number that its shapes spell.
    const lendsName = shapes.length === 1 || (/^\d+$/.test(name) && name.length === shapes.length);
    return lendsName ? shapes.map((shape) => ({ ...shape, name: shape.name || name })) : shapes;
  }

  private addText(characters: readonly string[], outlines: readonly SvgShape[]): void {
    const boxes = new Map(
      outlines.flatMap(({ fill, path }) =>
        fill?.opacity ? [[Number.parseInt(fill.color.slice(1), 16), boxOfPath(path)] as const] : [],
      ),
    );
    if (boxes.size > 0) this.texts.push(characters.map((character, index) => ({ character, box: boxes.get(index) })));
  }

  private contextOf(element: Element, around: Context): Context {
    const matrix = compose(around.matrix, matrixIn(element.attribs.transform));
    const { clips, opacity } = this.clipsOf(element, matrix);
    return {
      ...around,
      matrix,
      opacity: around.opacity * opacity * Number(element.attribs.opacity ?? 1),
      isSoft: around.isSoft || this.isBlurred(element),
      clips: clips.length > 0 ? [...around.clips, ...clips] : around.clips,
    };
  }

  /** A filter that ends in anything but a blur, such as a drop shadow, is taken to leave the shape as it is. */
  private isBlurred(element: Element): boolean {
    const filter = targetOf(this.svg, element.attribs.filter);
    const last = filter && childrenOf(filter).at(-1);
    if (last?.name !== 'feGaussianBlur') return false;
    const { width, height } = contentBoxOf(element);
    return Number.parseFloat(last.attribs.stdDeviation) > SOFT_BLUR * Math.min(width, height);
  }

  /** Returns the clip path and the mask of an element, and those that they name in turn. */
  private clipsOf(element: Element, matrix: Matrix): Pick<Context, 'clips' | 'opacity'> {
    const clips: SvgClip[] = [];
    let opacity = 1;
    for (const kind of ['clip-path', 'mask']) {
      let source = targetOf(this.svg, element.attribs[kind]);
      for (; source; source = targetOf(this.svg, source.attribs[kind])) {
        const units = source.attribs.clipPathUnits ?? source.attribs.maskContentUnits;
        const fitting = matrixOfUnits(units, contentBoxOf(element));
        const read = this.clipOf(source, compose(matrix, matrixIn(source.attribs.transform), fitting));
        clips.push(read.clip);
        opacity *= read.opacity;
      }
    }
    return { clips, opacity };
  }

  private clipOf(source: Element, matrix: Matrix): { clip: SvgClip; opacity: number } {
    const key = JSON.stringify([source.attribs.id, matrix]);
    const known = this.knownClips.get(key);
    if (known) return known;
    const isByLight = source.name === 'mask' && !this.prepared.alphaMasks.has(source.attribs.id);
    const parts = this.shapesIn(source, plainContext(matrix)).map((shape) => {
      const { color = '#000000', opacity = 0 } = shape.fill ?? shape.stroke ?? {};
      const through = opacity * (isByLight ? grayOf(color) : 1);
      return { shape, through, hides: isByLight && opacity > 0.5 && through < HIDING };
    });
    const read = { clip: parts, opacity: parts.reduce((most, { through }) => Math.max(most, through), 0) };
    this.knownClips.set(key, read);
    return read;
  }

  private paintOf(element: Element, kind: 'fill' | 'stroke', context: Context): SvgPaint | undefined {
    const { attribs } = element;
    const source = attribs[kind]?.startsWith('url') && targetOf(this.svg, attribs[kind]);
    const plain = attribs[kind]?.startsWith('#') && { color: attribs[kind], opacity: 1, isSoft: false };
    const paint = source ? meanPaintOf(source, contentBoxOf(element)) : plain;
    if (!paint) return undefined;
    const opacity = paint.opacity * context.opacity * Number(attribs[`${kind}-opacity`] ?? 1);
    return opacity > 0 ? { color: paint.color, opacity, isSoft: paint.isSoft || context.isSoft } : undefined;
  }

  private strokeOf(element: Element, context: Context): Stroke | undefined {
    const { attribs } = element;
    const paint = this.paintOf(element, 'stroke', context);
    const { hasFixedStroke, pathLength } = context.info ?? {};
    const scale = hasFixedStroke ? 1 : scaleOf(context.matrix);
    const dashScale = pathLength ? (scale * lengthOf(element)) / pathLength : scale;
    return (
      paint && {
        ...paint,
        width: scale * Number(attribs['stroke-width'] ?? 1),
        cap: (['round', 'square'] as const).find((cap) => cap === attribs['stroke-linecap']) ?? 'butt',
        join: (['round', 'bevel'] as const).find((join) => join === attribs['stroke-linejoin']) ?? 'miter',
        dashes: attribs['stroke-dasharray']?.split(' ').map((length) => dashScale * Number(length)) ?? [],
        dashOffset: dashScale * Number(attribs['stroke-dashoffset'] ?? 0),
      }
    );
  }

  private shapeOfPath(element: Element, context: Context): SvgShape[] {
    const { attribs } = element;
    // Letters have a limit of their own.
    if (!context.info?.letters) this.countPoints(pathOf(element).length);
    const [fill, stroke] = [this.paintOf(element, 'fill', context), this.strokeOf(element, context)];
    if (attribs.visibility || !(fill || stroke)) return [];
    const path = mapPath(pathOf(element), (point) => applyToPoint(context.matrix, point));
    const isEvenOdd = (attribs['fill-rule'] ?? attribs['clip-rule']) === 'evenodd';
    return [{ path, isEvenOdd, fill, stroke, clips: context.clips, name: '' }];
  }
}

/** The drawing is measured in the pixels of its page. */
export function readDrawing(normalized: SvgDocument, prepared: PreparedSvg): Drawing {
  const reader = new Reader(normalized, prepared);
  const shapes = reader.shapesIn(normalized.root, plainContext(identity()));
  return { shapes, texts: reader.texts };
}
