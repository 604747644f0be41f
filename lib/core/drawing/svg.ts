import { toBase64 } from '../file/base64';
import { polar } from '../geometry/plane';
import { FONT_FACES, FONT_NAMES, type FontName } from './font-faces';
import { WHITE } from './palette';
import { arc, moved, point, writePathData } from './paths';
import {
  baselineOf,
  type GroupShape,
  HALF_CAP_HEIGHT,
  type ImageShape,
  leavesOf,
  type Path,
  type Picture,
  type Shape,
  type TextShape,
} from './shapes';

const ANCHORS = { left: 'start', center: 'middle', right: 'end' } as const;

const short = (value: number): number => Math.round(value * 1000) / 1000;

export const escapeXml = (text: string): string =>
  text
    .toWellFormed()
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

type Attributes = Record<string, string | number | undefined>;

function element(name: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : [` ${key}="${typeof value === 'number' ? short(value) : escapeXml(value)}"`],
  );
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** An id is made from an outline, so that two pictures on one page share an id only where they share the path. */
function idFor(kind: string, d: string): string {
  let hash = 0;
  for (let index = 0; index < d.length; index++) hash = (Math.imul(hash, 31) + d.charCodeAt(index)) >>> 0;
  return `${kind}-${hash.toString(36)}`;
}

function masked(content: string, mask: Path): string {
  const d = writePathData(mask, short);
  const id = idFor('mask', d);
  return element('clipPath', { id }, element('path', { d })) + element('g', { 'clip-path': `url(#${id})` }, content);
}

function groupElement(group: GroupShape): string {
  const { shapes, x = 0, y = 0, turn = 0, scale = 1, isMirrored, clip, mask, spells } = group;
  const whole = shapes.map(shapeElement).join('');
  const content = mask ? masked(whole, mask) : whole;
  // A nested viewport clips without an id, which would clash between pictures on one page.
  const clipped =
    clip &&
    element('svg', { ...clip, viewBox: [clip.x, clip.y, clip.width, clip.height].map(short).join(' ') }, content);
  return element(
    'g',
    {
      transform: `translate(${short(x)} ${short(y)}) rotate(${short(turn)}) scale(${isMirrored ? -scale : scale} ${scale})`,
      role: spells && 'img',
      'aria-label': spells,
    },
    clipped ?? content,
  );
}

/** Renderers lay out text badly at sizes below one unit, so it is set large and scaled down. */
const TEXT_SIZE = 100;

function bentText({ text, size, radius = 0, outline, x, y }: TextShape, attributes: Attributes): string {
  const [center, rise] = [radius, radius - size * HALF_CAP_HEIGHT].map((each) => (each * TEXT_SIZE) / size);
  const reach = Math.sign(radius) * 179;
  const start = polar(rise, -reach);
  const middle = point(0, center - TEXT_SIZE * HALF_CAP_HEIGHT);
  const d = writePathData([['M', start.x, middle.y + start.y], ...arc(middle, rise, -reach, reach)], short);
  const id = idFor('curve', [d, x, y, outline].join());
  const along = element('textPath', { 'xlink:href': `#${id}`, startOffset: '50%' }, escapeXml(text));
  // The letters are spaced at their middle, as in the other back ends, and here they stand on their baseline.
  const spacing = ((rise - center) / center) * TEXT_SIZE * 0.5;
  return (
    element('defs', {}, element('path', { id, d })) +
    element('text', { ...attributes, 'letter-spacing': spacing }, along)
  );
}

function textElement(shape: TextShape): string {
  const { family, weight, isItalic } = FONT_FACES[shape.font ?? 'body'];
  const { outline, size, color } = shape;
  const attributes = {
    transform: `translate(${short(shape.x)} ${short(baselineOf(shape))}) scale(${short(size) / TEXT_SIZE})`,
    'font-family': `${family}, sans-serif`,
    'font-weight': weight,
    'font-style': isItalic ? 'italic' : undefined,
    'font-size': TEXT_SIZE,
    'text-anchor': ANCHORS[shape.align ?? 'left'],
    ...(outline ? { fill: 'none', stroke: color, 'stroke-width': (outline * TEXT_SIZE) / size } : { fill: color }),
  };
  return shape.radius ? bentText(shape, attributes) : element('text', attributes, escapeXml(shape.text));
}

function imageElement({ raster, isGray, x, y, width, height }: ImageShape): string {
  const box = { x, y, width, height };
  const image = element('image', { ...box, preserveAspectRatio: 'none', 'xlink:href': raster.source });
  return isGray ? image + element('rect', { ...box, fill: WHITE, style: 'mix-blend-mode:saturation' }) : image;
}

function shapeElement(shape: Shape): string {
  if (shape.kind === 'group') return groupElement(shape);
  if (shape.kind === 'text') return textElement(shape);
  if (shape.kind === 'image') return imageElement(shape);
  const path = shape.at?.flatMap((origin) => moved(shape.path, origin)) ?? shape.path;
  if (path.length === 0) return '';
  return element('path', {
    d: writePathData(path, short),
    fill: shape.fill ?? 'none',
    stroke: shape.stroke,
    'stroke-width': shape.stroke && shape.width,
    'stroke-dasharray': shape.dash?.join(' '),
    opacity: shape.opacity,
  });
}

interface Layer {
  readonly name?: string;
  readonly shapes: readonly Shape[];
}

/** Drawing programs list only the layers at the top, so each is taken out of its groups, and gets copies of those. */
const layersIn = (shapes: readonly Shape[]): Layer[] =>
  shapes.flatMap((shape): Layer | Layer[] => {
    if (shape.kind !== 'group') return { shapes: [shape] };
    const inner = shape.layer ? [{ name: shape.layer, shapes: shape.shapes }] : layersIn(shape.shapes);
    if (!inner.some(({ name }) => name)) return { shapes: [shape] };
    return inner.map(({ name, shapes: some }) => ({ name, shapes: [{ ...shape, shapes: some }] }));
  });

function layerElement({ name, shapes }: Layer): string {
  const content = shapes.map(shapeElement).join('');
  if (!name) return content;
  if (!/<(path|text|image)/.test(content)) return '';
  return element(
    'g',
    { id: name.replaceAll(' ', '-'), 'inkscape:groupmode': 'layer', 'inkscape:label': name },
    content,
  );
}

export type FontBytes = Partial<Record<FontName, Uint8Array>>;

/** Any sans-serif can stand in for the body font, which is large. */
function fontRules(shapes: readonly Shape[], fonts: FontBytes): string {
  const used = new Set(leavesOf(shapes).map((shape) => shape.kind === 'text' && shape.font));
  const rules = FONT_NAMES.flatMap((name) => {
    const [{ family, weight, isItalic }, bytes] = [FONT_FACES[name], fonts[name]];
    if (!bytes || !used.has(name) || family === FONT_FACES.body.family) return [];
    const face = `font-family:"${family}";font-weight:${weight};font-style:${isItalic ? 'italic' : 'normal'}`;
    return `@font-face{${face};src:url(data:font/ttf;base64,${toBase64(bytes)})}`;
  });
  return rules.length > 0 ? element('style', {}, rules.join('')) : '';
}

interface SvgOptions {
  readonly title?: string;
  /** With a unit it is a file of that true size, in layers. Without, it fills the room it gets. */
  readonly unit?: 'mm' | 'px';
  /** These fonts are embedded, as far as they are used. */
  readonly fonts?: FontBytes;
}

export function toSvg({ width, height, shapes }: Picture, { title, unit, fonts }: SvgOptions = {}): string {
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      'xmlns:xlink': 'http://www.w3.org/1999/xlink',
      'xmlns:inkscape': unit && 'http://www.inkscape.org/namespaces/inkscape',
      viewBox: `0 0 ${short(width)} ${short(height)}`,
      width: unit && `${short(width)}${unit}`,
      height: unit && `${short(height)}${unit}`,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    (title ? element('title', {}, escapeXml(title)) : '') +
      (fonts ? fontRules(shapes, fonts) : '') +
      (unit ? layersIn(shapes).map(layerElement) : shapes.map(shapeElement)).join(''),
  );
}
