/** Measures a drawing as it is once every copy is made, before resvg makes them. Copies of copies multiply. */

import type { Element } from 'domhandler';
import { memoize } from 'es-toolkit';
import { faultInPathData, parsePathData } from '../../../core/drawing/path-data';
import { Refusal } from '../../../core/file/problem';
import { sum } from '../../../core/numbers';
import { quote } from '../../../core/words';
import { counterOf, refuseAbove } from '../limits';
import { childrenOf, type SvgDocument, targetOf } from '../svg-document';
import { holdsNumber, lettersIn } from './element-info';

/** What these hold shows only where another element refers to it. */
const DEFINITIONS = new Set(['defs', 'symbol', 'clipPath', 'mask', 'pattern', 'marker', 'metadata']);

const SHAPES = new Set(['path', 'rect', 'circle', 'ellipse', 'line', 'polyline', 'polygon', 'text']);

/** A link leads away from the drawing, and the picture of an image is not read. */
const isCopier = ({ name }: Element): boolean => name !== 'a' && name !== 'image';

/** Refuses a drawing that is too large with its copies, that copies itself, or that shows a damaged shape. */
export function checkCopies(svg: SvgDocument): void {
  const countElements = counterOf('elements');
  const countCharacters = counterOf('characters');
  const countLetters = counterOf('letters in texts with numbers');
  const open = new Set<Element>();
  const countPoints = counterOf('points');
  const checkedPointsIn = memoize(checkShape);

  const visit = (element: Element, inherited: { fill?: string; stroke?: string }): void => {
    const { name, attribs } = element;
    if (attribs.display === 'none' && (SHAPES.has(name) || name === 'g' || name === 'use')) return;
    if (open.has(element)) throw new Refusal(`The drawing copies itself, in ${quote(attribs.id ?? name)}.`);
    open.add(element);
    refuseAbove('levels of groups', open.size);
    countElements(1);
    if (name !== 'image') countCharacters(sum(Object.values(attribs).map(({ length }) => length)));
    if (holdsNumber(element)) countLetters(lettersIn(element));
    if (SHAPES.has(name)) countPoints(checkedPointsIn(element));

    const { fill = inherited.fill, stroke = inherited.stroke } = attribs;
    const paints = SHAPES.has(name) ? [fill, stroke] : [];
    for (const reference of [attribs['clip-path'], attribs.mask, attribs.filter, ...paints]) {
      const source = reference?.startsWith('url') && targetOf(svg, reference);
      if (source) visit(source, {});
    }
    const copied = isCopier(element) ? targetOf(svg, attribs.href) : undefined;
    const children = childrenOf(element).filter((child) => !DEFINITIONS.has(child.name));
    for (const child of copied ? [copied, ...children] : children) visit(child, { fill, stroke });
    open.delete(element);
  };

  visit(svg.root, {});
}

/** resvg would cut an arc of such a size into millions of curves. */
const HUGE_NUMBER = /e\+?0*[1-9]\d|(?<![\d.])[1-9]\d{12}/i;

/** Refuses a damaged shape, and returns the number of points in its path data. */
function checkShape({ name, attribs: { d, r, rx, ry, id } }: Element): number {
  const data = name === 'path' && d && d !== 'none' ? d : '';
  const isHuge = HUGE_NUMBER.test([data, r, rx, ry].join(' '));
  const fault = isHuge ? 'A number in it is far too large.' : data && faultInPathData(data);
  if (fault) throw new Refusal(`${id ? `The shape ${quote(id)}` : 'A shape'} is damaged. ${fault}`);
  return parsePathData(data).length;
}
