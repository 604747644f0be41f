/** What an organizer pins up: how to join an event, and who plays with whom. */

import type { Code } from '../../core/drawing/qr-code';
import type { Picture } from '../../core/drawing/shapes';
import { type Result, refuse } from '../../core/file/problem';
import { type CodeOptions, codesOfLink } from '../../core/links/codes';
import { chunks } from '../../core/lists';
import { columnsIn, row, stack } from '../../core/print/blocks';
import type { Page, PrintContext } from '../../core/print/page';
import { bodyText, caption, numberDisc } from '../../core/print/page-parts';
import { type CodesAt, codeBlocks, codesIn } from '../../core/print/qr-codes';
import { fittedText } from '../../core/print/text';
import { flowingPages, frameFor } from '../../core/print/text-pages';
import type { GolfEvent } from '../events/event';
import { groupsOf } from '../events/groups';
import { describeTerms, groupTitle } from '../events/wording';
import { invitationLink } from '../sharing/event-links';

const GAP = 5;

/** A code leaves the rest of its page to the steps and the groups. */
const CODE_SHARE = 0.5;

function steps(context: PrintContext, width: number, codes: number): Picture {
  const { say } = context;
  const rows = [say('event.scan', { codes }), say('event.play'), say('event.handIn')].map((line, index) =>
    row([numberDisc(context, index + 1, 4), bodyText(context, line, width - 9, 4)], 2.5, 0.5),
  );
  return stack(rows, 2);
}

function groupRows(context: PrintContext, event: GolfEvent, width: number): Picture[] {
  const { say, type, palette } = context;
  const { columns, each } = columnsIn(width, 42, GAP);
  const lists = groupsOf(event).flatMap((group) =>
    chunks(group.entrants, 12).map((some) =>
      stack([
        caption(context, groupTitle(say, group), each),
        ...some.map(({ name }) => fittedText(type, name, each, { size: 3.4, color: palette.ink }, { mostLines: 2 })),
      ]),
    ),
  );
  return chunks(lists, columns).map((some) => row(some, GAP));
}

function invitationCodes(event: GolfEvent, options: CodeOptions): Result<Code[]> {
  const link = invitationLink(event, options.address);
  const codes = link.ok ? codesOfLink(link.value, options) : link;
  return codes.ok ? codes : refuse('the course is too large for one');
}

export function invitationPages(context: PrintContext, event: GolfEvent, address: string): Page[] {
  const frame = frameFor(context, { title: context.title, subtitle: describeTerms(context.say, event), isProse: true });
  const { width, height } = frame.room;
  const room = { width, height: height * CODE_SHARE };
  const codesAt: CodesAt = (at, modules) => invitationCodes(event, { address: at, modules, say: context.say });
  const codes = codesIn(context, address, codesAt, room);
  const joining = codes.ok
    ? [...codeBlocks(context, codes.value, room), steps(context, width, codes.value.length)]
    : [];
  const blocks = [...joining, ...groupRows(context, event, width)];
  return blocks.length > 0 ? flowingPages(frame, blocks, GAP) : [];
}
