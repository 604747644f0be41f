import type { Picture, TextStyle } from '../drawing/shapes';
import type { About } from '../file/about';
import { type MarkdownBlock, parseMarkdown } from '../markdown';
import { NOTHING, stack } from './blocks';
import type { PrintContext } from './page';
import { roomForProse, type Section, space } from './prose-pages';
import { richLines, textOf } from './rich-text';
import { inDirection, runsRightToLeft } from './scripts';
import { lineOf, rowFor, textLine, wrappedLines } from './text';

const TEXT_SIZE = 3.8;
const RECORDS_SIZE = 3;
const HEADING_SIZES = [6.4, 5.2, 4.3];
const INDENT = 7;
const DEEPEST_INDENT = 6;

/** The eye loses its way on a longer line. */
const LONGEST_LINE = 165;

function linesOf(
  { type, palette }: PrintContext,
  { level, depth, marker, lines }: MarkdownBlock,
  width: number,
): Picture[] {
  const style: TextStyle =
    level === 0
      ? { size: TEXT_SIZE, color: palette.ink }
      : { size: HEADING_SIZES[level - 1] ?? TEXT_SIZE, color: palette.accent, font: palette.titleFont };
  const isRightToLeft = runsRightToLeft(textOf(lines.flat()));
  const align = isRightToLeft ? 'left' : 'right';
  const markerStyle = { size: style.size, color: palette.accent, font: 'bold', align } as const;
  const indent = Math.max(Math.min(depth, DEEPEST_INDENT) * INDENT - 2, textLine(type, marker, markerStyle).width);
  const gap = depth > 0 ? 2 : 0;
  return lines
    .flatMap((spans) => richLines(type, spans, width - indent - gap, style))
    .map((line, index) =>
      rowFor(
        isRightToLeft,
        [lineOf(index === 0 ? inDirection(marker, isRightToLeft) : '', indent, markerStyle), line],
        gap,
      ),
    );
}

/** Sets notes as pictures between which a page may end. A heading stays with the line that follows it. */
function blocksOf(context: PrintContext, notes: string, width: number): Picture[] {
  const pictures: Picture[] = [];
  let followsHeading = false;
  for (const block of parseMarkdown(notes)) {
    const [first, ...rest] = linesOf(context, block, width);
    const gap = block.level > 0 ? 4 : block.isTight || followsHeading ? 0.6 : 2.4;
    const before = followsHeading && block.level === 0 ? (pictures.pop() as Picture) : NOTHING;
    pictures.push(stack([before, space(gap), first]));
    for (const line of rest) pictures.push(line);
    followsHeading = block.level > 0;
  }
  return pictures;
}

const lineWidthIn = (context: PrintContext): number => Math.min(roomForProse(context).width, LONGEST_LINE);

export const notesSection = (context: PrintContext, { notes }: About): Section => ({
  title: context.say('notes.designer'),
  blocks: blocksOf(context, notes, lineWidthIn(context)),
});

export function recordsSection(context: PrintContext, { records = '' }: About): Section {
  const { type, palette, say } = context;
  const [width, style] = [lineWidthIn(context), { size: RECORDS_SIZE, color: palette.ink }];
  const lines = records.split('\n').filter((line) => line.trim());
  return { title: say('notes.records'), blocks: lines.flatMap((line) => wrappedLines(type, line, width, style)) };
}
