/** Reads XML as people leave it after editing it, which is often not well formed. */

import { characterEntitiesHtml4 } from 'character-entities-html4';
import { SaxesParser } from 'saxes';
import { Refusal } from './problem';

export interface XmlVisitor {
  /** Names come without their namespace's prefix. */
  open(name: string, attributes: Readonly<Record<string, string>>): void;
  /** Receives every run of text as it comes, with its spaces. */
  text?(text: string): void;
  /** `text` is what stands between the element's last child and its end. */
  close(name: string, text: string): void;
}

/** Each fault takes time, and a file with more is past saving. */
const MOST_FAULTS = 200_000;

const CUT_OFF = 'The file ends too early. The download may have been cut off.';

const ENTITIES = new Map([...Object.entries(characterEntitiesHtml4), ['apos', "'"]]);
const LAST_CODE_POINT = 0x10ffff;

const CDATA_OR_REFERENCE = /<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|&(?:(#x[\da-f]{1,8}|#\d{1,8}|\w{1,8});)?/gi;

function characterOf(reference: string): string | undefined {
  if (!reference.startsWith('#')) return ENTITIES.get(reference) ?? ENTITIES.get(reference.toLowerCase());
  const code = Number(reference.replace('#', '0'));
  return code > LAST_CODE_POINT ? undefined : code < 0x20 ? ' ' : String.fromCodePoint(code);
}

/** Resolves HTML's entities too, and takes any other `&` for itself. The parser would read on to the next `;`. */
const withPlainReferences = (xml: string): string =>
  xml.replace(CDATA_OR_REFERENCE, (found, reference?: string) => {
    if (found.startsWith('<')) return found;
    const text = (reference && characterOf(reference)) ?? found;
    return text.replace(/[&<>"']/, (special) => `&#${special.charCodeAt(0)};`);
  });

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Goes through a document once, and builds no tree. Returns a message about the first fault that it had to read past. */
export function visitXml(xml: string, root: string, visitor: XmlVisitor): string | undefined {
  if (!new RegExp(`</(\\w{1,20}:)?${root}\\s*>`).test(xml)) throw new Refusal(CUT_OFF);
  const parser = new SaxesParser();
  let text = '';
  let depth = 0;
  let faults = 0;
  let firstFault: string | undefined;
  const addText = (more: string): void => {
    text += more;
    visitor.text?.(more);
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    depth++;
    visitor.open(localName(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    visitor.close(localName(name), text.trim());
    depth--;
    text = '';
  });
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 100);
    const fault = `The XML is damaged at line ${parser.line}: ${cause}.`;
    if (++faults > MOST_FAULTS) throw new Refusal(firstFault ?? fault);
    const isHarmless = cause === 'malformed comment' || (depth === 0 && !/clos(e|ing) tag/.test(cause));
    if (!isHarmless) firstFault ??= fault;
  });
  parser.write(withPlainReferences(xml)).close();
  return firstFault;
}
