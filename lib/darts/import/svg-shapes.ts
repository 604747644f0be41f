/** The shapes that an SVG drawing shows, from the bottom up, in the units of its page. */
import { convertHslToRgb, modeHsl, modeRgb, parse, useMode as register, serializeHex } from 'culori/fn';
import { faultInPathData, parsePathData } from '../../core/drawing/path-data';
import type { Path } from '../../core/drawing/shapes';
import { LIMITS } from '../../core/file/limits';
import { Refusal } from '../../core/file/problem';
import type { Point, Size } from '../../core/geometry/plane';
import { formatNumber, oneLine, quote } from '../../core/words';
import type { SvgElement, SvgTree } from './svg-tree';

export interface SvgShape {
  readonly path: Path;
  /** If not, it is only a closed line. */
  readonly isFilled: boolean;
  readonly color?: string;
  readonly isEvenOdd: boolean;
  readonly name: string;
}

export interface SvgContent {
  readonly shapes: SvgShape[];
  /** Text that is just a number of points, by its middle. */
  readonly numbers: (Point & { readonly value: number })[];
  /** The kinds of things that have no place on a board. */
  readonly leftOut: Set<'text' | 'pictures' | 'open lines' | 'clipping'>;
}

const PIXELS: Record<string, number> = { mm: 96 / 25.4, cm: 96 / 2.54, in: 96, pt: 96 / 72, pc: 16 };

/** In pixels. `whole` is what 100% stands for. */
export function lengthOf(text = '', whole = 0): number {
  const unit = /[a-z%]*$/.exec(text.trim().slice(-4))?.[0] ?? '';
  return (Number.parseFloat(text) || 0) * (unit === '%' ? whole / 100 : Object.hasOwn(PIXELS, unit) ? PIXELS[unit] : 1);
}

/** Null if the element is no shape. */
function pathDataOf({ name, values }: SvgElement, page: Size): string | null {
  const across = (key: string): number => lengthOf(values[key], page.width);
  const down = (key: string): number => lengthOf(values[key], page.height);
  if (name === 'path') return values.d ?? '';
  if (name === 'line') return 'M0 0';
  if (name === 'polygon' || name === 'polyline')
    return values.points?.trim() ? `M${values.points}${name === 'polygon' ? 'Z' : ''}` : '';
  const [rx, ry] =
    name === 'circle' ? [across('r'), across('r')] : [across('rx') || down('ry'), down('ry') || across('rx')];
  if (name === 'circle' || name === 'ellipse')
    return `M${across('cx') - rx} ${down('cy')}a${rx} ${ry} 0 0 1 ${2 * rx} 0a${rx} ${ry} 0 0 1 ${-2 * rx} 0Z`;
  if (name !== 'rect') return null;
  const [width, height] = [across('width'), down('height')];
  const [x, y] = [Math.min(rx, width / 2), Math.min(ry, height / 2)];
  const corner = (right: number, lower: number): string => (x > 0 ? `a${x} ${y} 0 0 1 ${right * x} ${lower * y}` : '');
  const [top, side] = [width - 2 * x, height - 2 * y];
  return `M${across('x') + x} ${down('y')}h${top}${corner(1, 1)}v${side}${corner(-1, 1)}h${-top}${corner(-1, -1)}${x > 0 ? `v${-side}` : ''}${corner(1, -1)}Z`;
}

register(modeRgb);
register(modeHsl);

const linkOf = ({ values }: SvgElement): string => (values.href ?? values['xlink:href'] ?? '').slice(1);

/** A gradient counts as its first color. */
function colorOf(paint: string, { byId }: SvgTree): string | undefined {
  const gradient = byId.get(/^url\(\s*["']?#([^"')]+)/.exec(paint)?.[1] ?? '');
  const stops = gradient?.children.length ? gradient.children : gradient && byId.get(linkOf(gradient))?.children;
  const color = parse((stops?.[0]?.values['stop-color'] ?? paint).toLowerCase());
  if (color?.alpha === 0) return undefined;
  return color?.mode === 'hsl'
    ? serializeHex(convertHslToRgb(color))
    : color?.mode === 'rgb'
      ? serializeHex(color)
      : undefined;
}

/** Such as `path123`, `Layer_1` or `Ellipse 4`, which a program gave and no person. */
const STOCK_NAME =
  /^(path|rect(angle)?|circle|ellipse|oval|poly(gon|line)|star|g|group|layer|vector|shape|use|svg(id)?|xmlid|frame|union|subtract)?[\d\s_-]*$/i;

/** Illustrator writes what an id may not hold as `_x31_`. */
const wordsOf = (id: string): string =>
  id
    .replace(/_x([\da-f]{2,4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replaceAll('_', ' ');

function nameOf({ values, children }: SvgElement): string {
  const title = children.find(({ name }) => name === 'title')?.text;
  const names = [
    title,
    values['inkscape:label'],
    values['data-name'],
    values['aria-label'],
    values.id && wordsOf(values.id),
  ];
  const given = names.map((name) => oneLine(name?.slice(0, LIMITS.labelLength).toWellFormed() ?? ''));
  return given.find((name) => !STOCK_NAME.test(name)) ?? '';
}

const textOf = ({ text, children }: SvgElement): string => children.map(textOf).join('') + text;

/** What an element takes from those around it. */
const INHERITED = ['fill', 'fill-rule', 'fill-opacity', 'stroke', 'color', 'visibility', 'font-size', 'text-anchor'];

const GROUPS = ['svg', 'g', 'a', 'switch'];

/** Copies of copies multiply, so the elements that are shown are counted, and not those in the file. */
const MOST_ELEMENTS = 50_000;
const DEEPEST = 400;

export function contentOf(tree: SvgTree, page: Size): SvgContent {
  const content: SvgContent = { shapes: [], numbers: [], leftOut: new Set() };
  let [visited, points] = [0, 0];

  const addShape = (element: SvgElement, data: string, look: SvgElement['values'], transform: string): void => {
    const { fill = 'black', stroke = 'none', color = 'black' } = look;
    const isFilled = !/^(none|transparent)$/i.test(fill) && Number(look['fill-opacity']) !== 0;
    if (!data.trim() || (!isFilled && stroke === 'none')) return;
    const fault = faultInPathData(data);
    if (fault)
      throw new Refusal(`The shape ${quote(element.values.id ?? content.shapes.length + 1)} is damaged. ${fault}`);
    const path = parsePathData(data, transform);
    const [first, last] = [path[0], path[path.length - 1]];
    const isClosed = last[0] === 'Z' || String(first.slice(-2)) === String(last.slice(-2));
    if (path.length < 2 || !(isFilled || isClosed)) return void content.leftOut.add('open lines');
    points += path.length;
    if (points > 10 * LIMITS.outlinePoints)
      throw new Refusal(`The drawing has far more points than the limit of ${formatNumber(LIMITS.outlinePoints)}.`);
    const paint = isFilled ? colorOf(/^currentcolor$/i.test(fill) ? color : fill, tree) : undefined;
    content.shapes.push({
      path,
      isFilled,
      color: paint,
      isEvenOdd: look['fill-rule'] === 'evenodd',
      name: nameOf(element) || (look.groupName ?? ''),
    });
  };

  const addText = (element: SvgElement, look: SvgElement['values'], transform: string): void => {
    const text = textOf(element).trim();
    if (!/^\d{1,3}( ?(pts?|points?)\.?)?$/i.test(text)) return void content.leftOut.add('text');
    const { x, y } = { ...element.values, ...element.children[0]?.values };
    const size = lengthOf(look['font-size']) || 16;
    const aside = look['text-anchor'] === 'middle' ? 0 : (look['text-anchor'] === 'end' ? -0.28 : 0.28) * text.length;
    const [start] = parsePathData(
      `M${lengthOf(x, page.width) + aside * size} ${lengthOf(y, page.height) - 0.35 * size}`,
      transform,
    );
    if (start?.[0] === 'M') content.numbers.push({ x: start[1], y: start[2], value: Number.parseInt(text, 10) });
  };

  const visit = (element: SvgElement, around: SvgElement['values'], outer: string, depth: number): void => {
    const { name, values, children } = element;
    if (++visited > MOST_ELEMENTS || depth > DEEPEST)
      throw new Refusal(
        `The drawing has more elements than the limit of ${formatNumber(MOST_ELEMENTS)}, or copies itself.`,
      );
    if (values.display === 'none' || Number(values.opacity || 1) === 0) return;
    const look = Object.fromEntries(
      INHERITED.map((key) => [key, values[key] && values[key] !== 'inherit' ? values[key] : around[key]]),
    );
    // A group of one lends its name.
    look.groupName = GROUPS.includes(name)
      ? children.length === 1 && depth > 0
        ? nameOf(element)
        : ''
      : around.groupName;
    const isPlaced = name === 'use' || (name === 'svg' && depth > 0);
    const shift = isPlaced ? ` translate(${lengthOf(values.x, page.width)} ${lengthOf(values.y, page.height)})` : '';
    const transform = `${outer} ${values.transform ?? ''}${shift}`.trim();
    const [used, data] = [name === 'use' && tree.byId.get(linkOf(element)), pathDataOf(element, page)];
    if ([values['clip-path'], values.mask].some((each) => each && each !== 'none')) content.leftOut.add('clipping');
    if (used) visit(used.name === 'symbol' ? { ...used, name: 'g' } : used, look, transform, depth + 1);
    else if (GROUPS.includes(name)) for (const child of children) visit(child, look, transform, depth + 1);
    else if (look.visibility === 'hidden') return;
    else if (data !== null) addShape(element, data, look, transform);
    else if (name === 'text') addText(element, look, transform);
    else if (name === 'image') content.leftOut.add('pictures');
  };

  visit(tree.root, {}, '', 0);
  return content;
}
