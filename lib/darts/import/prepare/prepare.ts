/**
 * Writes a drawing anew for resvg, without what a board has no use for.  resvg turns text into outlines, and drops the
 * ids of whatever is copied. It does keep every reference to a clip path, so an element with an `ElementInfo` is put in
 * a group whose clip path is named after that info.
 */

import { type ChildNode, type Element, isTag, isText } from 'domhandler';
import { findOne, textContent } from 'domutils';
import { omit, pick } from 'es-toolkit';
import { escapeXml } from '../../../core/drawing/svg';
import { readSvgFile, type SvgDocument, targetOf } from '../svg-document';
import { checkCopies } from './copies';
import { type ElementInfo, holdsNumber, infoOf } from './element-info';
import { pageOf, type SvgPage } from './page';
import { applyStyles } from './style-sheets';

export interface PreparedSvg {
  readonly xml: string;
  readonly page: SvgPage | null;
  /** Each element's facts are found by the id of the clip path that stands for them. */
  readonly infos: ReadonlyMap<string, ElementInfo>;
  /** The ids of the masks that show a drawing wherever they are painted, in however dark a color. */
  readonly alphaMasks: ReadonlySet<string>;
  readonly hasPictures: boolean;
  readonly hasMarkers: boolean;
  readonly hasWords: boolean;
}

type Attributes = Partial<Record<string, string>>;

/** Markers, such as arrowheads, belong to lines. The others draw nothing, or nothing that can be an area. */
const UNUSED = new Set('marker style script metadata title desc foreignObject feImage tref'.split(' '));

const MARKERS = ['marker', 'marker-start', 'marker-mid', 'marker-end'];

/** A `switch` chooses among its children by these. */
const CONDITIONS = ['systemLanguage', 'requiredFeatures', 'requiredExtensions'];

const PICTURE_COLOR = '#dddddd';

const BROWSER_FONT_SIZE = 16;

/** Leaves out the attributes of other namespaces, which would have to be declared. */
function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value !== undefined && /^(?!xmlns)([a-z][\w-]*|xml:space)$/i.test(key) ? ` ${key}="${escapeXml(value)}"` : [],
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

function isInside({ parent }: Element, names: readonly string[]): boolean {
  return parent !== null && isTag(parent) && (names.includes(parent.name) || isInside(parent, names));
}

/** resvg reads this only from the element itself, where a browser looks at those around it too. */
function baselineOf({ attribs, parent }: Element): string | undefined {
  const own = attribs['dominant-baseline'] ?? attribs['alignment-baseline'];
  return own ?? (parent && isTag(parent) ? baselineOf(parent) : undefined);
}

/** Gives each character its own color, by which its outline is known again, and adds it to `letters`. */
function writeLetters(text: string, parent: Element, letters: string[]): string {
  const baseline = baselineOf(parent);
  return text.replace(/\s+|./gsu, (letter) => {
    const fill = `#${(letters.push(letter) - 1).toString(16).padStart(6, '0')}`;
    if (!letter.trim()) return letter;
    const look = { fill, 'fill-opacity': '1', stroke: 'none', 'dominant-baseline': baseline };
    return tag('tspan', look, escapeXml(letter));
  });
}

/** A picture is left out, unless it fills or masks a shape, which would vanish with it. */
function writePicture(element: Element, copied?: Element): string {
  const attributes = omit({ ...copied?.attribs, ...element.attribs }, ['id', 'href']);
  return isInside(element, ['pattern', 'mask']) ? tag('rect', { ...attributes, fill: PICTURE_COLOR }) : '';
}

function writeDrawing(
  svg: SvgDocument,
  ids: ReadonlyMap<Element, string>,
  infos: ReadonlyMap<string, ElementInfo>,
): string {
  const write = (node: ChildNode, letters?: string[]): string => {
    if (isText(node)) return letters && node.parent ? writeLetters(node.data, node.parent as Element, letters) : '';
    if (!isTag(node) || UNUSED.has(node.name) || !/^\w+$/.test(node.name)) return '';
    const { name } = node;
    if (name === 'text' && !holdsNumber(node)) return '';
    const copied = name === 'use' ? targetOf(svg, node.attribs.href) : undefined;
    if (name === 'image' || copied?.name === 'image') return writePicture(node, copied);
    const id = ids.get(node);
    const info = id ? infos.get(id) : undefined;
    const attributes: Attributes = { ...node.attribs };
    // Of two elements with one id, resvg may take the other one.
    if (svg.byId.get(node.attribs.id) !== node) attributes.id = undefined;
    if (info?.transform) attributes.transform = undefined;
    // A copy is made with its info, except in a clip path, which may hold no group.
    if (copied && ids.has(copied) && !isInside(node, ['clipPath'])) attributes.href = `#${ids.get(copied)}-group`;
    // resvg does not know that a symbol can bring a size of its own.
    const size = copied?.name === 'symbol' ? pick(copied.attribs, ['width', 'height']) : {};
    const content = node.children.map((child) => write(child, info?.letters ?? letters)).join('');
    const written = tag(name, { ...size, ...attributes }, content);
    if (!id) return written;
    return tag('g', { ...pick(attributes, CONDITIONS), id: `${id}-group`, 'clip-path': `url(#${id})` }, written);
  };
  return svg.root.children.map((child) => write(child)).join('');
}

/** Canva and cairo paint a mask in black, and turn it white with a filter. */
const isAlphaMask = (element: Element): boolean =>
  element.name === 'mask' &&
  (element.attribs['mask-type'] === 'alpha' ||
    findOne(({ attribs }) => 'filter' in attribs, element.children) !== null);

export function prepareSvg(text: string): PreparedSvg {
  const svg = readSvgFile(text);
  applyStyles(svg);
  checkCopies(svg);
  const { root, elements } = svg;
  const [ids, infos] = [new Map<Element, string>(), new Map<string, ElementInfo>()];
  for (const element of elements) {
    const info = infoOf(element);
    if (!info || isInside(element, ['clipPath', 'text'])) continue;
    const id = `hexlinks-label-${infos.size}`;
    ids.set(element, id);
    infos.set(id, info);
  }
  const clips = [...infos.keys()].map((id) => tag('clipPath', { id }, tag('rect', { width: '1', height: '1' })));
  const page = pageOf(root);
  const size = { width: String(page?.width ?? 300), height: String(page?.height ?? 150) };
  // resvg fits the view box of an inner drawing to its page, and leaves that of the outermost one to the reader.
  const inner = { ...omit(root.attribs, ['x', 'y', 'transform']), ...size, overflow: 'visible' };
  const content = clips.join('') + tag('svg', inner, writeDrawing(svg, ids, infos));
  return {
    xml: `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}" font-size="${BROWSER_FONT_SIZE}">${content}</svg>`,
    page,
    infos,
    alphaMasks: new Set(elements.filter(isAlphaMask).map(({ attribs }) => attribs.id)),
    hasPictures: elements.some((each) => each.name === 'image' && !isInside(each, ['mask'])),
    hasMarkers: elements.some(({ attribs }) => MARKERS.some((name) => attribs[name]?.startsWith('url'))),
    hasWords: elements.some((each) => each.name === 'text' && /\p{L}/u.test(textContent(each))),
  };
}
