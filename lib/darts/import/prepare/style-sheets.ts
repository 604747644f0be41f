/** Applies a drawing's CSS. resvg knows only simple selectors, and neither `!important` nor variables. */

import type { Element } from 'domhandler';
import { textContent } from 'domutils';
import { uniq } from 'es-toolkit';
import { groupBy } from '../../../core/lists';
import { type Counter, counterOf } from '../limits';
import { childrenOf, type SvgDocument } from '../svg-document';
import { type CssDeclaration, readSheet, readStyle } from './css-rules';
import { asAttributes } from './css-values';

type Variables = Record<string, string | undefined>;

/** Variables that use other variables can grow without bounds. No color or transform is longer than this. */
const LONGEST_VARIABLE = 500;

const VARIABLE = /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\)){0,200}))?\)/g;

/** Returns a function that gives the declarations that apply to an element, the weakest first. */
function cascadeOf(elements: readonly Element[], countSteps: Counter): (element: Element) => CssDeclaration[] {
  // These come first, because the parser is slower with short texts once it has read a long one.
  const styles = new Map(
    uniq(elements.map(({ attribs }) => attribs.style ?? '')).map((style) => [style, readStyle(style, countSteps)]),
  );
  const sheets = elements.filter(({ name }) => name === 'style').map(textContent);
  const rules = readSheet(sheets.join('\n'), countSteps)
    .sort((a, b) => a.specificity - b.specificity)
    .map((rule, strength) => ({ ...rule, strength }));
  // Illustrator writes a class for nearly every shape, so trying each rule on each element would take too long.
  const byKey = groupBy(rules, ({ key }) => key);
  return (element) => {
    const { id, class: classes = '', style = '' } = element.attribs;
    const keys = uniq(['*', `#${id}`, ...classes.split(/\s+/).map((name) => `.${name}`)]);
    const candidates = keys.flatMap((key) => byKey.get(key) ?? []);
    countSteps(candidates.length);
    return candidates
      .filter(({ matches }) => matches(element))
      .sort((a, b) => a.strength - b.strength)
      .flatMap(({ declarations }) => declarations)
      .concat(styles.get(style) ?? [])
      .sort((a, b) => Number(a.isImportant) - Number(b.isImportant));
  };
}

/** Writes the outcome of all styles into the attributes of each element. */
export function applyStyles({ root, elements }: SvgDocument): void {
  const countSteps = counterOf('steps in applying its styles');
  const declarationsOf = cascadeOf(elements, countSteps);
  const outcomes = new Map<Element, Record<string, string>>();

  const visit = (element: Element, inherited: Variables): void => {
    const variables: Variables = Object.create(inherited);
    const resolved = (value: string): string => {
      const plain = value.replace(VARIABLE, (_, name: string, fallback = '') => variables[name] ?? fallback.trim());
      countSteps(1 + plain.length);
      return plain;
    };
    const declarations = declarationsOf(element);
    for (const { property, value } of declarations)
      if (property.startsWith('--')) variables[property] = resolved(value).slice(0, LONGEST_VARIABLE);
    const outcome: Record<string, string> = {};
    for (const [name, value] of Object.entries(element.attribs))
      if (name !== 'style') Object.assign(outcome, asAttributes(name, resolved(value), 'attribute'));
    for (const { property, value } of declarations)
      Object.assign(outcome, asAttributes(property.toLowerCase(), resolved(value), 'style'));
    outcomes.set(element, outcome);
    for (const child of childrenOf(element)) visit(child, variables);
  };

  visit(root, {});
  // Selectors have to see the attributes as they were written, so they change only now.
  for (const [element, outcome] of outcomes) element.attribs = outcome;
}
