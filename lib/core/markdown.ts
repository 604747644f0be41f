/** The Markdown of notes: headings, lists and emphasis. All other markup stays the text that it is. */
import MarkdownIt, { type Token } from 'markdown-it';

export interface Span {
  readonly text: string;
  readonly isBold: boolean;
  readonly isItalic: boolean;
}

export interface MarkdownBlock {
  /** The largest heading has level 1, and a paragraph has 0. */
  readonly level: number;
  /** The block stands in this many lists. */
  readonly depth: number;
  /** A block that begins an item has its bullet or number here. */
  readonly marker: string;
  /** A tight block follows the item before it without an empty line. */
  readonly isTight: boolean;
  /** A line that is ended by hand stays ended, as in a chat. */
  readonly lines: readonly (readonly Span[])[];
}

/** The parser drops what lies deeper than this. A list takes two levels. */
const MOST_NESTING = 100;

const parser = new MarkdownIt('zero', { maxNesting: MOST_NESTING }).enable([
  'heading',
  'lheading',
  'list',
  'emphasis',
  'escape',
  'newline',
]);

/** Rules for dice are full of sums such as 2*3*4. */
const TIMES_SIGN = /(?<=\d)\*(?=\d)/g;

function linesOf(tokens: readonly Token[]): Span[][] {
  const lines: Span[][] = [[]];
  const open = { strong: 0, em: 0 };
  for (const { type, tag, nesting, content } of tokens) {
    if (type === 'softbreak' || type === 'hardbreak') lines.push([]);
    else if (tag === 'strong' || tag === 'em') open[tag] += nesting;
    else if (content) lines[lines.length - 1].push({ text: content, isBold: open.strong > 0, isItalic: open.em > 0 });
  }
  return lines;
}

const asPlainText = (text: string): MarkdownBlock[] => [
  {
    level: 0,
    depth: 0,
    marker: '',
    isTight: false,
    lines: text.split(/\r\n?|\n/).map((line) => [{ text: line, isBold: false, isItalic: false }]),
  },
];

export function parseMarkdown(text: string): MarkdownBlock[] {
  const tokens = parser.parse(text.replace(TIMES_SIGN, '\\*'), {});
  if (tokens.some(({ level }) => level >= MOST_NESTING - 2)) return asPlainText(text);
  const blocks: MarkdownBlock[] = [];
  /** Each open list has its next number here, or null if it has bullets. */
  const lists: (number | null)[] = [];
  let marker = '';
  const add = (level: number, isTight: boolean, lines: MarkdownBlock['lines']): void => {
    blocks.push({ level, depth: lists.length, marker, isTight, lines });
    marker = '';
  };
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    if (token.type === 'bullet_list_open') lists.push(null);
    else if (token.type === 'ordered_list_open') lists.push(Number(token.attrGet('start') ?? 1));
    else if (token.type.endsWith('list_close')) lists.pop();
    else if (token.type === 'inline')
      add(Number(/^h(\d)$/.exec(before.tag)?.[1] ?? 0), before.hidden, linesOf(token.children ?? []));
    else if (token.type === 'list_item_open') {
      const number = lists.pop() ?? null;
      lists.push(number === null ? null : number + 1);
      marker = number === null ? '•' : `${number}.`;
      // An item that has no words of its own still has its number.
      if (!/^(paragraph|heading)_open$/.test(tokens[index + 1].type)) add(0, true, [[]]);
    }
  }
  return blocks;
}
