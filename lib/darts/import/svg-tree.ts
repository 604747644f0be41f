/** An SVG file as a tree of elements, each with its styles settled. Nothing in it is run or fetched. */
import { Refusal } from '../../core/file/problem';
import { visitXml } from '../../core/file/xml';

export interface SvgElement {
  readonly name: string;
  /** Its attributes, overruled by the style sheet and then by its own `style`. */
  readonly values: Readonly<Record<string, string | undefined>>;
  readonly children: readonly SvgElement[];
  readonly text: string;
}

interface OpenElement extends SvgElement {
  values: Record<string, string | undefined>;
  readonly children: OpenElement[];
  text: string;
}

export interface SvgTree {
  readonly root: SvgElement;
  readonly byId: ReadonlyMap<string, SvgElement>;
}

const DEEPEST = 200;

/** Those that say what a shape covers and how it looks. No other is read from a style. */
const STYLED =
  /^(fill|fill-rule|fill-opacity|stroke|color|stop-color|display|visibility|opacity|clip-path|mask|font-size|text-anchor)$/;

const declarationsIn = (style: string): Record<string, string> =>
  Object.fromEntries(
    style
      .split(';')
      .map((each) => each.split(':').map((part) => part.replace('!important', '').trim()))
      .filter(([name, value]) => value && STYLED.test(name)),
  );

/** By selector. Drawing programs write only plain ones: a tag, a class or an id. */
function rulesIn(sheet: string): Map<string, Record<string, string>> {
  const rules = new Map<string, Record<string, string>>();
  for (const rule of sheet.replace(/\/\*[\s\S]*?(\*\/|$)/g, '').split('}')) {
    const [selectors, body = ''] = rule.split('{');
    const declarations = declarationsIn(body);
    for (const selector of selectors.split(',').map((each) => each.trim()))
      rules.set(selector, { ...rules.get(selector), ...declarations });
  }
  return rules;
}

export function readSvgTree(xml: string): SvgTree {
  if (!/<(\w{1,20}:)?svg\b/.test(xml)) throw new Refusal('This is no SVG drawing.');
  const top: OpenElement = { name: '', values: {}, children: [], text: '' };
  const [open, all] = [[top], [] as OpenElement[]];
  const fault = visitXml(xml, 'svg', {
    open(name, values) {
      if (open.length > DEEPEST) throw new Refusal(`The drawing’s groups are nested more than ${DEEPEST} deep.`);
      const element = { name, values, children: [], text: '' };
      open[open.length - 1].children.push(element);
      open.push(element);
      all.push(element);
    },
    close(_, text) {
      const element = open.length > 1 ? open.pop() : undefined;
      if (element) element.text = text;
    },
  });
  if (fault) throw new Refusal(fault);
  const rules = rulesIn(all.flatMap(({ name, text }) => (name === 'style' ? text : [])).join('\n'));
  for (const element of all) {
    const { id, style = '', class: classes = '' } = element.values;
    const selectors = [element.name, ...classes.split(/\s+/).map((name) => `.${name}`), `#${id}`];
    element.values = selectors.reduce((values, each) => Object.assign(values, rules.get(each)), { ...element.values });
    Object.assign(element.values, declarationsIn(style));
  }
  return {
    root: all.find(({ name }) => name === 'svg') ?? top,
    byId: new Map(all.flatMap((element) => (element.values.id ? [[element.values.id, element] as const] : []))),
  };
}
