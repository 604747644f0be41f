import { findNodeAtLocation, type JSONPath, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { quote } from '../words';
import { LIMITS } from './limits';
import { accept, Refusal, type Result, refuse } from './problem';

const TOLERANT = { allowTrailingComma: true };

const SYNTAX_MESSAGES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'A comma is missing just before this place.',
  ColonExpected: 'A colon is missing after the field’s name.',
  ValueExpected: 'A value is missing, or there is a comma too many.',
  PropertyNameExpected: 'A field name in double quotes should stand here.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'There is more after the last }. Is there a bracket too many?',
  UnexpectedEndOfString: 'A closing double quote is missing.',
  UnexpectedEndOfComment: 'A comment is never closed with */.',
  InvalidEscapeCharacter: 'A backslash in text has to be written twice: \\\\.',
  InvalidCharacter: 'A tab in text has to be written as \\t.',
};

function syntaxMessage(code: ReturnType<typeof printParseErrorCode>, found: string, atEnd: boolean): string {
  if (/^[“”„‘’']/.test(found)) return `Text needs straight double quotes ("), not ${found[0]}.`;
  if (atEnd) return 'The file ends too early: it was cut off, or a closing bracket is missing.';
  return SYNTAX_MESSAGES[code] ?? `${quote(found)} is not understood here. Text needs double quotes around it.`;
}

/** Text pasted from a web page or a chat is often indented with no-break spaces. */
const withPlainSpaces = (text: string): string =>
  text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|([\u00a0\u200b])/g, (match, space) => (space ? ' ' : match));

type Container = unknown[] | Record<string, unknown>;

/** Reads JSON with comments and trailing commas, and stops at the first mistake. */
export function parseJson(source: string): Result<unknown> {
  if (source.trim() === '') return refuse('The file is empty.');
  if (!/^\s*[{[/]/.test(source)) return refuse('This is not a Hexlinks file: it does not start with {.');
  const text = /[\u00a0\u200b]/.test(source) ? withPlainSpaces(source) : source;
  const root: unknown[] = [];
  const open: Container[] = [root];
  let key = '';
  let line = 0;

  const add = (value: unknown): void => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (container: Container, at: number): void => {
    line = at;
    if (open.length > LIMITS.nesting)
      throw new Refusal(`Brackets are nested deeper than the limit of ${LIMITS.nesting}.`);
    add(container);
    open.push(container);
  };

  try {
    visit(
      text,
      {
        onObjectBegin: (_offset, _length, at) => begin(Object.create(null), at),
        onArrayBegin: (_offset, _length, at) => begin([], at),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onLiteralValue: add,
        onObjectProperty(name, _offset, _length, at) {
          [key, line] = [name, at];
          if (name in open[open.length - 1]) throw new Refusal(`${quote(name)} is given twice. Keep one of them.`);
        },
        onError(code, offset, length, at) {
          line = at;
          throw new Refusal(
            syntaxMessage(printParseErrorCode(code), text.slice(offset, offset + length), offset >= text.length),
          );
        },
      },
      TOLERANT,
    );
  } catch (error) {
    if (error instanceof Refusal) return refuse(error.message, { line: line + 1 });
    throw error;
  }
  return accept(root[0]);
}

/** Finds the line of a field or, where that is missing, of what should hold it. */
export function lineFinder(text: string): (path: JSONPath) => number | undefined {
  const tree = parseTree(text, [], TOLERANT);
  return (path) => {
    for (let depth = path.length; tree && depth > 0; depth--) {
      const node = findNodeAtLocation(tree, path.slice(0, depth));
      if (node) return text.slice(0, node.offset).split(/\r\n?|\n/).length;
    }
    return undefined;
  };
}
