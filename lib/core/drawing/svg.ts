import { moved } from './paths';
import { baselineOf, FONT_FACES, type GroupShape, type Path, type Picture, type Shape } from './shapes';

const ANCHORS = { left: 'start', center: 'middle', right: 'end' } as const;

const short = (value: number): number => Math.round(value * 1000) / 1000;

const escapeXml = (text: string): string =>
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

const pathData = (path: Path): string => path.map(([verb, ...numbers]) => verb + numbers.map(short).join(' ')).join('');

function masked(content: string, mask: Path): string {
  const d = pathData(mask);
  // Named after its outline, so that two pictures on one page share an id only where they share the mask.
  let hash = 0;
  for (let index = 0; index < d.length; index++) hash = (Math.imul(hash, 31) + d.charCodeAt(index)) >>> 0;
  const id = `mask-${hash.toString(36)}`;
  return element('clipPath', { id }, element('path', { d })) + element('g', { 'clip-path': `url(#${id})` }, content);
}

function groupElement({ shapes, x = 0, y = 0, turn = 0, scale = 1, clip, mask }: GroupShape): string {
  const whole = shapes.map(shapeElement).join('');
  const content = mask ? masked(whole, mask) : whole;
  // A nested viewport clips without an id, which would clash between pictures on one page.
  const clipped =
    clip &&
    element('svg', { ...clip, viewBox: [clip.x, clip.y, clip.width, clip.height].map(short).join(' ') }, content);
  return element(
    'g',
    { transform: `translate(${short(x)} ${short(y)}) rotate(${short(turn)}) scale(${scale})` },
    clipped ?? content,
  );
}

/** Renderers lay out text badly at sizes below one unit, so it is set large and scaled down. */
const TEXT_SIZE = 100;

function shapeElement(shape: Shape): string {
  if (shape.kind === 'group') return groupElement(shape);
  if (shape.kind === 'text') {
    const { family, weight } = FONT_FACES[shape.font ?? 'body'];
    return element(
      'text',
      {
        transform: `translate(${short(shape.x)} ${short(baselineOf(shape))}) scale(${short(shape.size) / TEXT_SIZE})`,
        'font-family': `${family}, sans-serif`,
        'font-weight': weight,
        'font-size': TEXT_SIZE,
        'text-anchor': ANCHORS[shape.align ?? 'left'],
        fill: shape.color,
      },
      escapeXml(shape.text),
    );
  }
  const path = shape.at?.flatMap((origin) => moved(shape.path, origin)) ?? shape.path;
  if (path.length === 0) return '';
  return element('path', {
    d: pathData(path),
    fill: shape.fill ?? 'none',
    stroke: shape.stroke,
    'stroke-width': shape.stroke && shape.width,
    'stroke-dasharray': shape.dash?.join(' '),
    opacity: shape.opacity,
  });
}

/** A picture as an SVG document. With a unit it has that true size; without, it fills the room it gets. */
export function toSvg(
  { width, height, shapes }: Picture,
  { title, unit }: { title?: string; unit?: 'mm' } = {},
): string {
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${short(width)} ${short(height)}`,
      width: unit && `${short(width)}${unit}`,
      height: unit && `${short(height)}${unit}`,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    (title ? element('title', {}, escapeXml(title)) : '') + shapes.map(shapeElement).join(''),
  );
}
