/** The holes of a page in words: their names, their facts and their tips. */

import type { Picture } from '../../core/drawing/shapes';
import { sentences } from '../../core/language/catalog';
import { columnsIn, grid, NOTHING } from '../../core/print/blocks';
import type { Page } from '../../core/print/page';
import { framed } from '../../core/print/page-parts';
import { ledParagraph } from '../../core/print/text';
import { flowingPages, frameFor } from '../../core/print/text-pages';
import type { TitledText } from '../../core/teaching/guide';
import { oneLine, shortened } from '../../core/words';
import { LONGEST_TIP } from '../course/course';
import type { CourseHole } from '../course/holes-of-course';
import { holeFacts, holeTitle } from '../course/titles';
import type { CourseContext } from './context';
import type { PlayArea, TippedHole } from './play-areas';

/** A name is cut after this many characters, so that eighteen of them leave room for their map. */
const LONGEST_LISTED_NAME = 60;

const nameOf = ({ say }: CourseContext, hole: CourseHole): string =>
  shortened(holeTitle(say, hole), LONGEST_LISTED_NAME);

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

/** Draws the tips alone, for a page that has the holes' facts elsewhere. */
export function tipBox(context: CourseContext, { holes, tipped }: PlayArea, width: number): Picture {
  const phrase = holes.length > 0 ? 'hole.title' : 'hole.tip';
  const tips = tipped.map((hole) => ({
    title: context.say(phrase, { number: hole.number }),
    text: tipOf(context, hole),
  }));
  return box(context, tips, width);
}

/** In a landscape, the next hole need not be on the next page. */
function wayOnFrom({ say, holes }: CourseContext, { number, sheetIndex, pageIndex }: CourseHole): string {
  const next = holes.find((hole) => hole.number > number);
  const isElsewhere = next?.sheetIndex === sheetIndex && next.pageIndex !== pageIndex;
  return isElsewhere ? say('page.next', { hole: next.number, page: next.pageIndex + 1 }) : '';
}

export function holeList(context: CourseContext, area: PlayArea, width: number): Picture {
  if (area.holes.length === 0) return tipBox(context, area, width);
  const entries = area.holes.map((hole) => {
    const facts = holeFacts(context.say, hole.hole);
    const tipped = area.tipped.find(({ number }) => number === hole.number);
    const more = sentences(tipped !== undefined && tipOf(context, tipped), wayOnFrom(context, hole));
    return { title: nameOf(context, hole), text: more ? sentences(`${facts}.`, more) : facts };
  });
  return box(context, entries, width);
}

/** These pages hold the tips that would have squeezed their maps. */
export function tipPages(context: CourseContext, holes: readonly TippedHole[]): Page[] {
  if (holes.length === 0) return [];
  const frame = frameFor(context, { title: context.say('hole.tips'), subtitle: context.title });
  const tips = holes.map((hole) =>
    ledParagraph(context, { title: nameOf(context, hole), text: tipOf(context, hole) }, frame.room.width, 3.2),
  );
  return flowingPages(frame, tips, 2);
}
