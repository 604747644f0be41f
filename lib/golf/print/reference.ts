/** What a golfer looks up during play, in brief. */
import { type Picture, scaled } from '../../core/drawing/shapes';
import { columnsIn, inColumns, NOTHING, row, stack } from '../../core/print/blocks';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import { bodyText, caption, framed, numberDisc, tableText } from '../../core/print/page-parts';
import { ledParagraph, paragraph } from '../../core/print/text';
import { shortened } from '../../core/words';
import { LONGEST_LOCAL_RULES } from '../rules/house-rules';
import { describeChanges, ownRules } from '../rules/local-rules';
import { stepsOf } from '../teaching/steps';
import { termsOf } from '../teaching/terms';
import type { CourseContext } from './context';

const COLUMN_GAP = 2.4;
const PADDING = 1.2;
const SWATCH_HEIGHT = 4.6;
const MOST_STRETCH = 7;

/** In such a column, an item's words stand below its picture and not beside it. */
const NARROW = 30;

interface Item {
  readonly picture: Picture;
  readonly title: string;
  readonly brief: string;
}

/** A list in one column takes up `spare` height between its items. */
function list(context: CourseContext, items: readonly Item[], width: number, leastColumn: number, spare = 0): Picture {
  const { type, palette } = context;
  const { columns, each } = columnsIn(width, leastColumn, COLUMN_GAP);
  const entries = items.map(({ picture, title, brief }) => {
    const beside = each - picture.width - 0.8;
    if (each > NARROW) return row([picture, ledParagraph(context, { title, text: brief }, beside)], 0.8);
    const name = paragraph(type, title, beside, { size: 2.9, font: 'bold', color: palette.accent });
    return stack([row([picture, name], 0.8, 0.5), bodyText(context, brief, each, TABLE_TYPE_MM)], 0.2);
  });
  const gap = columns > 1 ? 0.5 : 1 + Math.min(MOST_STRETCH, spare / items.length);
  return { ...inColumns(entries, columns, COLUMN_GAP, gap), width };
}

export function orderOfAShot(context: CourseContext, width: number, spare = 0): Picture {
  const steps = stepsOf(context).map((step, index) => ({
    ...step,
    picture: numberDisc(context, index + 1, TABLE_TYPE_MM),
  }));
  const inner = width - 2 * PADDING;
  const title = caption(context, context.say('steps.title'), inner);
  return framed(context, stack([title, list(context, steps, inner, 44, spare)], 0.8), PADDING);
}

export function legend(context: CourseContext, width: number): Picture {
  const terms = termsOf(context).map((term) => ({
    ...term,
    picture: scaled(term.picture, SWATCH_HEIGHT / term.picture.height),
  }));
  return list(context, terms, width, 60);
}

export function ownRulesThatFit({ rules: { local }, warn }: CourseContext): string[] {
  if (local.length > LONGEST_LOCAL_RULES)
    warn(`Only the first ${LONGEST_LOCAL_RULES} characters of the local rules are printed. Put the rest in the notes.`);
  return ownRules(shortened(local, LONGEST_LOCAL_RULES));
}

/** Lists all that differs from the rulebook, and draws nothing if nothing does. */
export function localRulesBox(context: CourseContext, width: number): Picture {
  const { rules, say } = context;
  const parts = [describeChanges(rules, say).join(' '), ownRulesThatFit(context).join(' • ')];
  const [first, second = ''] = parts.filter(Boolean);
  if (first === undefined) return NOTHING;
  const inner = width - 2 * PADDING;
  const lead = ledParagraph(context, { title: say('local.title'), text: first }, inner);
  return framed(context, stack([lead, tableText(context, second, inner)], 0.4), PADDING);
}
