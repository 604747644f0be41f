/** Collects the facts about an element that are needed later, and would not survive resvg. */

import type { Element } from 'domhandler';
import { textContent } from 'domutils';
import { LIMITS } from '../../../core/file/limits';
import { oneLine } from '../../../core/words';
import { childrenOf } from '../svg-document';

export interface CssTransform {
  readonly functions: string;
  readonly origin: string;
  /** This says whether the origin and percentages are measured on the element itself, and not on the page. */
  readonly usesOwnBox: boolean;
}

export interface ElementInfo {
  /** The name is empty unless a person gave the element one. */
  readonly name: string;
  readonly transform?: CssTransform;
  /** This says whether it tints what lies under it, as `mix-blend-mode: multiply` does. */
  readonly blends: boolean;
  /** This says whether its stroke is as wide as it is written, however it is scaled. */
  readonly hasFixedStroke: boolean;
  /** The length that the outline counts as when it is cut into dashes. With 0, its true length counts. */
  readonly pathLength: number;
  /** The characters and spaces of a text. The color of each is its index here. */
  readonly letters?: string[];
}

const DRAWN = new Set('g a use text path rect circle ellipse line polyline polygon'.split(' '));

/** Matches names such as `path123`, `Layer_1` or `Ellipse 4`, which a program gave and no person. */
const STOCK_NAME =
  /^(path|rect(angle)?|circle|ellipse|oval|poly(gon|line)|line|star|g|group|layer|vector|shape|use|svg(id)?|xmlid|frame|union|subtract|text|id|page|patch|surface|glyph|fill|mask group|clip path group|combined.shape)([\d\s_-]|copy)*$|^$/i;

/** Programs that shrink a file rename its ids to `a`, `b` and so on. */
const SHORTENED_ID = /^[a-z]{1,2}$/;

/** Illustrator writes what an id may not hold as `_x31_`. */
const wordsOf = (id: string): string =>
  id
    .replace(/_x([\da-f]{2,4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replaceAll('_', ' ');

function nameOf(element: Element): string {
  const { attribs } = element;
  const title = childrenOf(element).find(({ name }) => name === 'title');
  const names = [
    title && textContent(title),
    attribs['inkscape:label'],
    attribs['data-name'],
    attribs['aria-label'],
    attribs.id && !SHORTENED_ID.test(attribs.id) ? wordsOf(attribs.id) : '',
  ];
  const tidy = (name = ''): string => oneLine(name).slice(0, LIMITS.labelLength).toWellFormed();
  return names.map(tidy).find((name) => !STOCK_NAME.test(name)) ?? '';
}

const SINGLE_TRANSFORMS = ['translate', 'rotate', 'scale'];

/** Office programs draw in units so fine that resvg takes their scale for zero, and drops the group. */
function shrinksFar(transform = ''): boolean {
  const [, first, second = '0'] = /(?:scale|matrix)\(\s*([^\s,)]+)[\s,]*([^\s,)]+)?/.exec(transform) ?? [];
  return Math.hypot(Number(first), Number(second)) < 0.001;
}

/** resvg applies the attribute `transform` itself, but knows no origin for it. */
function cssTransformOf({ attribs }: Element): CssTransform | undefined {
  const origin = attribs['transform-origin'];
  const usesOwnBox = /^(fill|stroke|content|border)-box$/.test(attribs['transform-box'] ?? '');
  const singles = SINGLE_TRANSFORMS.flatMap((name) =>
    attribs[`css-${name}`] ? `${name}(${attribs[`css-${name}`]})` : [],
  );
  if (!(origin || usesOwnBox || attribs['css-transform'] || singles.length > 0 || shrinksFar(attribs.transform)))
    return undefined;
  const functions = [...singles, attribs['css-transform'] ?? attribs.transform ?? ''].join(' ');
  return { functions, origin: origin ?? '0 0', usesOwnBox };
}

/** A longer text is prose, and resvg would take long to set it letter by letter. */
const MOST_LETTERS = 300;

export const lettersIn = (element: Element): number => textContent(element).replace(/\s/g, '').length;

export const holdsNumber = (element: Element): boolean =>
  element.name === 'text' && lettersIn(element) <= MOST_LETTERS && /\d/.test(textContent(element).normalize('NFKC'));

/** Returns undefined if there is nothing to know about the element. */
export function infoOf(element: Element): ElementInfo | undefined {
  if (!DRAWN.has(element.name)) return undefined;
  const info = {
    name: nameOf(element),
    transform: cssTransformOf(element),
    blends: (element.attribs['mix-blend-mode'] ?? 'normal') !== 'normal',
    hasFixedStroke: element.attribs['vector-effect'] === 'non-scaling-stroke',
    pathLength: Math.max(0, Number(element.attribs.pathLength) || 0),
    letters: holdsNumber(element) ? [] : undefined,
  };
  return Object.values(info).some(Boolean) ? info : undefined;
}
