/** Reads CSS into rules and declarations. */

import { compile } from 'css-select';
import type { CssNode } from 'css-tree';
import parseCss from 'css-tree/parser';
import { parse as parseSelectors, type Selector } from 'css-what';
import { type AnyNode, type Element, isTag } from 'domhandler';
import * as dom from 'domutils';
import { attempt } from 'es-toolkit';
import { sum } from '../../../core/numbers';
import type { Counter } from '../limits';

export interface CssDeclaration {
  readonly property: string;
  readonly value: string;
  readonly isImportant: boolean;
}

export interface Rule {
  readonly matches: (element: Element) => boolean;
  /** The `.class` or `#id` that an element needs in order to match, or `*`. */
  readonly key: string;
  readonly specificity: number;
  readonly declarations: readonly CssDeclaration[];
}

const DEEPEST_RULE = 3;

/** The parser goes through the whole text again to describe each fault, so each counts as that many steps. */
const parse = (css: string, context: 'stylesheet' | 'declarationList', countSteps: Counter): CssNode =>
  parseCss(css, {
    context,
    parseValue: false,
    parseRulePrelude: false,
    parseAtrulePrelude: false,
    onParseError: () => countSteps(css.length),
  });

const nodesIn = (node: CssNode | null): CssNode[] => (node && 'children' in node && node.children?.toArray()) || [];

const rawTextOf = (node: CssNode | null): string =>
  node?.type === 'Raw' ? node.value.replace(/\/\*[\s\S]*?(\*\/|$)/g, '').trim() : '';

const declarationsIn = (block: CssNode): CssDeclaration[] =>
  nodesIn(block).flatMap((node) =>
    node.type === 'Declaration'
      ? { property: node.property, value: rawTextOf(node.value), isImportant: Boolean(node.important) }
      : [],
  );

/** Reads the attribute `style` of an element. */
export const readStyle = (style: string, countSteps: Counter): CssDeclaration[] =>
  declarationsIn(parse(style, 'declarationList', countSteps));

/** Returns the `#id` or `.class` that a part of a selector asks for. */
function keyOf(part: Selector | undefined): string | undefined {
  if (part?.type !== 'attribute') return undefined;
  if (part.name === 'id' && part.action === 'equals') return `#${part.value}`;
  return part.name === 'class' && part.action === 'element' ? `.${part.value}` : undefined;
}

function specificityOf(part: Selector): number {
  if (keyOf(part)?.startsWith('#')) return 1_000_000;
  if (part.type === 'attribute' || part.type === 'pseudo') return 1000;
  return part.type === 'tag' ? 1 : 0;
}

/** Rules for print, for dark mode or for some widths of a window are passed over. */
export function readSheet(css: string, countSteps: Counter): Rule[] {
  // A long selector can take very long to match, so each element that it looks at is counted.
  const isCountedTag = (node: AnyNode): node is Element => {
    countSteps(1);
    return isTag(node);
  };
  const options = { xmlMode: true, adapter: { ...dom, isTag: isCountedTag } };
  const ruleOf = (selector: Selector[], declarations: readonly CssDeclaration[]): Rule => ({
    key: keyOf(selector.findLast(({ type }) => type !== 'pseudo')) ?? '*',
    specificity: sum(selector.map(specificityOf)),
    matches: compile<AnyNode, Element>([selector], options),
    declarations,
  });
  const rulesIn = (block: CssNode | null, depth: number): Rule[] =>
    nodesIn(block).flatMap((node) => {
      if (node.type === 'Atrule') {
        const applies = node.name === 'layer' || /^(screen|all)$/.test(rawTextOf(node.prelude));
        return applies && depth < DEEPEST_RULE ? rulesIn(node.block, depth + 1) : [];
      }
      if (node.type !== 'Rule') return [];
      const declarations = declarationsIn(node.block);
      // A browser also ignores a rule whose selector it does not understand.
      const [, rules] = attempt(() =>
        parseSelectors(rawTextOf(node.prelude)).map((each) => ruleOf(each, declarations)),
      );
      return rules ?? [];
    });
  return rulesIn(parse(css, 'stylesheet', countSteps), 0);
}
