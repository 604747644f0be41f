import { rectangle } from '../../core/drawing/paths';
import { type Picture, painted } from '../../core/drawing/shapes';
import { NOTHING, padded, stack } from '../../core/print/blocks';
import { captioned } from '../../core/print/page-parts';
import { paragraph } from '../../core/print/text';
import { LONGEST_LOCAL_RULES } from '../rules/house-rules';
import { describeChanges, ownRules } from '../rules/local-rules';
import type { CourseContext } from './context';

const PADDING = 1.6;
const TEXT_SIZE = 2.6;

function ownRulesThatFit({ rules: { local }, warn }: CourseContext): string[] {
  if (local.length <= LONGEST_LOCAL_RULES) return ownRules(local);
  warn(`Only the first ${LONGEST_LOCAL_RULES} characters of the local rules are printed. Put the rest in the notes.`);
  return ownRules(`${local.slice(0, LONGEST_LOCAL_RULES).toWellFormed()}…`);
}

/** All that differs from the rulebook; nothing if nothing does. */
export function localRulesBox(context: CourseContext, width: number): Picture {
  const { type, palette, rules } = context;
  const texts = [describeChanges(rules).join(' '), ownRulesThatFit(context).join(' • ')].filter(Boolean);
  if (texts.length === 0) return NOTHING;
  const paragraphs = texts.map((text) =>
    paragraph(type, text, width - 2 * PADDING, { size: TEXT_SIZE, color: palette.ink }),
  );
  const words = captioned(context, 'Local rules', stack(paragraphs, 0.4));
  const size = { width, height: words.height + 1.5 * PADDING };
  const frame = painted(rectangle({ x: 0, y: 0, ...size }, 1.2), {
    fill: palette.wash,
    stroke: palette.accent,
    width: 0.28,
  });
  return { ...size, shapes: [frame, ...padded(words, size).shapes] };
}
