/** Reads the text of an SVG file into a tree of elements. Nothing in it is run or fetched. */

import { DomHandler, type Element, isTag } from 'domhandler';
import { findAll, findOne } from 'domutils';
import { mapKeys } from 'es-toolkit';
import { Refusal } from '../../core/file/problem';
import { visitXml } from '../../core/file/xml';
import { counterOf, refuseAbove } from './limits';

export interface SvgDocument {
  readonly root: Element;
  /** Every element is listed before its children. */
  readonly elements: readonly Element[];
  readonly byId: ReadonlyMap<string, Element>;
}

const NO_SVG = 'This is no SVG drawing.';

const ENTITY_DECLARATION = /<!ENTITY\s+([\w.:-]+)\s+(?:"([^"]*)"|'([^']*)')/g;
const ENTITY_REFERENCE = /&([\w.:-]+);/g;

/** Illustrator declares its styles and namespaces as entities. One that names another file stays as it is. */
function withEntitiesExpanded(xml: string): string {
  const entities = new Map<string, string>();
  const countCharacters = counterOf('characters in entities');
  const expand = (text: string): string =>
    text.replace(ENTITY_REFERENCE, (reference, name: string) => {
      const value = entities.get(name);
      countCharacters(value?.length ?? 0);
      return value ?? reference;
    });
  const undeclared = xml.replace(ENTITY_DECLARATION, (declaration, name: string, double?: string, single = '') => {
    entities.set(name, expand(double ?? single));
    // The lines are kept, so that a fault is reported at its line in the file.
    return `<!ENTITY ${name} ""${declaration.replace(/[^\n]/g, '')}`;
  });
  return entities.size > 0 ? expand(undeclared) : xml;
}

/** `onOpen` is told the depth of each element, and may refuse the file before the rest of it is read. */
export function parseSvg(xml: string, onOpen?: (depth: number) => void): SvgDocument {
  const builder = new DomHandler(null, { xmlMode: true });
  let depth = 0;
  const fault = visitXml(xml, 'svg', {
    open(name, attributes) {
      depth++;
      onOpen?.(depth);
      builder.onopentag(
        name,
        mapKeys(attributes, (_, key) => key.replace(/^\w+:href$/, 'href')),
      );
    },
    text: (text) => builder.ontext(text),
    close() {
      depth--;
      builder.onclosetag();
    },
  });
  const root = findOne(({ name }) => name === 'svg', builder.dom);
  if (fault || !root) throw new Refusal(fault ?? NO_SVG);
  const elements = findAll(() => true, [root]);
  // Where an id occurs twice, a browser takes the first.
  return { root, elements, byId: new Map(elements.toReversed().map((each) => [each.attribs.id, each])) };
}

/** Reads a file from outside, which may be damaged or far too large. */
export function readSvgFile(xml: string): SvgDocument {
  if (!/<(\w{1,20}:)?svg\b/.test(xml)) throw new Refusal(NO_SVG);
  const countElements = counterOf('elements');
  return parseSvg(withEntitiesExpanded(xml.trimStart()), (depth) => {
    countElements(1);
    refuseAbove('levels of groups', depth);
  });
}

export const childrenOf = ({ children }: Element): Element[] => children.filter(isTag);

/** Returns the element that a value such as `#sun` or `url(#sun)` points at. */
export function targetOf({ byId }: SvgDocument, reference = ''): Element | undefined {
  const id = /^#(.+)|^url\(\s*#([^\s)]+)/s.exec(reference)?.slice(1).find(Boolean);
  return id === undefined ? undefined : byId.get(id);
}
