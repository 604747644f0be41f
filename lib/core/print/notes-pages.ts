import { rectangle } from '../drawing/paths';
import { grouped, type Picture, painted, type TextStyle } from '../drawing/shapes';
import type { About } from '../file/about';
import type { Size } from '../geometry/plane';
import { type MarkdownBlock, parseMarkdown } from '../markdown';
import { NOTHING, piles, stack } from './blocks';
import type { Cover, Page, PrintContext } from './page';
import { richLines, textOf } from './rich-text';
import { inDirection, runsRightToLeft } from './scripts';
import { lineOf, rowFor, textLine } from './text';
import { frameFor, type Heading } from './text-pages';

const TEXT_SIZE = 3.8;
const HEADING_SIZES = [6.4, 5.2, 4.3];
const LINE_GAP = 0.5;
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
    const space = block.level > 0 ? 4 : block.isTight || followsHeading ? 0.6 : 2.4;
    const before = followsHeading && block.level === 0 ? (pictures.pop() as Picture) : NOTHING;
    pictures.push(stack([before, { ...NOTHING, height: space }, first]));
    for (const line of rest) pictures.push(line);
    followsHeading = block.level > 0;
  }
  return pictures;
}

/** A picture takes the room that the notes leave, if it is at least this high. */
const LEAST_ART_HEIGHT = 60;
const ART_GAP = 8;

function illustration({ palette }: PrintContext, art: Cover['art'], { width, height }: Size): Picture {
  if (palette.style !== 'color' || height < LEAST_ART_HEIGHT) return NOTHING;
  const size = { width, height: Math.min(height, width) };
  const frame = rectangle({ x: 0, y: 0, ...size }, 4);
  return {
    ...size,
    shapes: [grouped(art(size), { mask: frame }), painted(frame, { stroke: palette.accent, width: 0.8 })],
  };
}

/** In a pack a design's notes open its part, and so they have its name for their `heading`. */
export function notesPages(
  context: PrintContext,
  { notes }: About,
  art?: Cover['art'],
  heading: Heading = { title: context.say('notes.designer'), subtitle: context.title },
): Page[] {
  if (notes.trim() === '') return [];
  const { room, page } = frameFor(context, { ...heading, isProse: true });
  const pages = piles(blocksOf(context, notes, Math.min(room.width, LONGEST_LINE)), room.height, LINE_GAP);
  return pages.map((pile, index) =>
    page(() => {
      const words = stack(pile, LINE_GAP);
      const left = { width: room.width, height: room.height - words.height - 2 * ART_GAP };
      return art && index === pages.length - 1 ? stack([words, illustration(context, art, left)], ART_GAP) : words;
    }, index),
  );
}
