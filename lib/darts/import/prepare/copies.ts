/** Measures a drawing as it is once every copy is made, before resvg makes them. Copies of copies multiply. */
import type { Element } from 'domhandler';
import { faultInPathData } from '../../../core/drawing/path-data';
import { Refusal } from '../../../core/file/problem';
import { sum } from '../../../core/numbers';
import { quote } from '../../../core/words';
import { counterOf, refuseAbove } from '../limits';
import { childrenOf, type SvgDocument, targetOf } from '../svg-document';
import { holdsNumber, lettersIn } from './labels';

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
  const checked = new Set<Element>();

  const visit = (element: Element, inherited: { fill?: string; stroke?: string }): void => {
    const { name, attribs } = element;
    if (attribs.display === 'none') return;
    if (open.has(element)) throw new Refusal(`The drawing copies itself, in ${quote(attribs.id ?? name)}.`);
    open.add(element);
    refuseAbove('levels of groups', open.size);
    countElements(1);
    if (name !== 'image') countCharacters(sum(Object.values(attribs).map(({ length }) => length)));
    if (holdsNumber(element)) countLetters(lettersIn(element));
    if (name === 'path' && !checked.has(element)) checkPath(element);
    checked.add(element);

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

function checkPath({ attribs: { d = '', id } }: Element): void {
  const fault = d && d !== 'none' && faultInPathData(d);
  if (fault) throw new Refusal(`${id ? `The shape ${quote(id)}` : 'A shape'} is damaged. ${fault}`);
}
