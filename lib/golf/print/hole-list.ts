/** What a page says of its holes besides the map: their tips, and where the round goes on. */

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
import { holeTitle } from '../course/titles';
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

/** A hole with nothing to say is left out, as its name and par stand on the map. */
export function holeList(context: CourseContext, { holes, tipped }: PlayArea, width: number): Picture {
  const { say } = context;
  const tipFor = ({ number }: CourseHole): string => {
    const hole = tipped.find((each) => each.number === number);
    return hole ? tipOf(context, hole) : '';
  };
  const entries =
    holes.length === 0
      ? tipped.map((hole) => ({ title: say('hole.tip'), text: tipOf(context, hole) }))
      : holes.map((hole) => ({
          title: say('hole.title', { number: hole.number }),
          text: sentences(tipFor(hole), wayOnFrom(context, hole)),
        }));
  return box(
    context,
    entries.filter(({ text }) => text),
    width,
  );
}

/** These pages hold the tips that would have squeezed their maps. */
export function tipPages(context: CourseContext, holes: readonly TippedHole[]): Page[] {
  if (holes.length === 0) return [];
  const frame = frameFor(context, { title: context.say('hole.tips'), subtitle: context.title });
  const tips = holes.map((hole) =>
    ledParagraph(context, { title: holeTitle(context.say, hole), text: tipOf(context, hole) }, frame.room.width, 3.2),
  );
  return flowingPages(frame, tips, 2);
}
