import { headed, heading } from './reference';
/** What a page says of its holes besides the map: their tips, and where the round goes on. */

import type { Picture } from '../../core/drawing/shapes';
import { sentences } from '../../core/language/catalog';
import { chunks } from '../../core/lists';
import { columnsIn, grid, NOTHING, padded, row, stack } from '../../core/print/blocks';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import { bodyText, fittedTitle, framed, numberDisc } from '../../core/print/page-parts';
import { fittedText, ledParagraph } from '../../core/print/text';
import type { TitledText } from '../../core/teaching/guide';
import { oneLine, shortened } from '../../core/words';
import { LONGEST_TIP } from '../course/course';
import type { CourseHole } from '../course/holes-of-course';
import { holeFacts, holeTitle } from '../course/titles';
import type { CourseContext } from './context';
import type { PlayArea, TippedHole } from './play-areas';

function tipOf({ warn }: CourseContext, { tip }: TippedHole): string {
  if (tip.length > LONGEST_TIP)
    warn(`Only the first ${LONGEST_TIP} characters of a tip are printed. Put the rest in the notes.`);
  return oneLine(shortened(tip, LONGEST_TIP));
}

function box(context: CourseContext, entries: readonly TitledText[], width: number): Picture {
  if (entries.length === 0) return NOTHING;
  const inner = width - 2;
  const columns = Math.min(entries.length, columnsIn(inner, 60, 2).columns);
  const each = (inner + 2) / columns - 2;
  const paragraphs = entries.map((entry) => ledParagraph(context, entry, each));
  return framed(context, { ...grid(paragraphs, columns, 2, 0.6), width: inner }, 1);
}

/** In a landscape, the next hole need not be on the next page. */
function wayOnFrom({ say, holes }: CourseContext, { number, sheetIndex, pageIndex }: CourseHole): string {
  const next = holes.find((hole) => hole.number > number);
  const isElsewhere = next?.sheetIndex === sheetIndex && next.pageIndex !== pageIndex;
  return isElsewhere ? say('page.next', { hole: next.number, page: next.pageIndex + 1 }) : '';
}

/** Returns what there is to say of a hole of the page. It may be empty. */
function wordsOn(context: CourseContext, { tipped }: PlayArea, hole: CourseHole): string {
  const withTip = tipped.find(({ number }) => number === hole.number);
  return sentences(withTip !== undefined && tipOf(context, withTip), wayOnFrom(context, hole));
}

/** A hole with nothing to say is left out, as its name and par stand on the map. */
function compactList(context: CourseContext, area: PlayArea, width: number): Picture {
  const { say } = context;
  const entries =
    area.holes.length === 0
      ? area.tipped.map((hole) => ({ title: say('hole.tip'), text: tipOf(context, hole) }))
      : area.holes.map((hole) => ({
          title: say('hole.title', { number: hole.number }),
          text: wordsOn(context, area, hole),
        }));
  return box(
    context,
    entries.filter(({ text }) => text),
    width,
  );
}

const PANEL_TYPE_SIZES = [3.4, 3.1, 2.8, TABLE_TYPE_MM];
const PANEL_GAP = 2.5;
const PANEL_PADDING = 2;
const LEAST_PANEL_WIDTH = 44;

/** Draws a panel for each hole, with its number, name, par, length and tip. */
function holePanels(context: CourseContext, area: PlayArea, width: number, size: number): Picture {
  const { say, type, palette } = context;
  const columns = Math.min(area.holes.length, columnsIn(width, LEAST_PANEL_WIDTH, PANEL_GAP).columns);
  const inner = (width + PANEL_GAP) / columns - PANEL_GAP - 2 * PANEL_PADDING;
  const contents = area.holes.map((placed) => {
    const { number, hole } = placed;
    const disc = numberDisc(context, number, size * 1.3);
    const room = inner - disc.width - PANEL_PADDING;
    const name = fittedTitle(context, hole.name || say('hole.title', { number }), room, size * 1.25);
    const facts = fittedText(type, holeFacts(say, hole, context.unit), room, {
      size: TABLE_TYPE_MM,
      color: palette.softInk,
    });
    const words = wordsOn(context, area, placed);
    const top = row([disc, stack([name, facts])], PANEL_PADDING, 0.5);
    return stack([top, words ? bodyText(context, words, inner, size) : NOTHING], size * 0.3);
  });
  const rows = chunks(contents, columns).map((some) => {
    const room = { width: inner, height: row(some).height };
    return row(
      some.map((content) => framed(context, padded(content, room, 0, 0), PANEL_PADDING)),
      PANEL_GAP,
    );
  });
  return stack(rows, PANEL_GAP);
}

/** The list takes as little from the map as it can. Where the map leaves `spare` height, it grows into panels, unless it has to save ink. */
export function holeList(context: CourseContext, area: PlayArea, width: number, spare = 0): Picture {
  const compact = compactList(context, area, width);
  if (spare === 0 || area.holes.length === 0 || context.palette.style === 'ink-saver') return compact;
  const roomy = PANEL_TYPE_SIZES.map((size) => holePanels(context, area, width, size));
  return roomy.find(({ height }) => height <= compact.height + spare) ?? compact;
}

/** Lists the tips that would have squeezed their maps, for the player's card. */
export function tipBlocks(
  context: CourseContext,
  holes: readonly TippedHole[],
  width: number,
  size: number,
): Picture[] {
  const tips = holes.map((hole) =>
    ledParagraph(context, { title: holeTitle(context.say, hole), text: tipOf(context, hole) }, width, size),
  );
  return tips.length > 0 ? headed(heading(context, context.say('hole.tips'), width, size), tips) : [];
}
