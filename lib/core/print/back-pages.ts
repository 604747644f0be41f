/** The notes and the QR code, which are alike for every kind of design. */
import { encode } from 'uqr';
import { BLACK } from '../drawing/palette';
import { rectangle, segment } from '../drawing/paths';
import { type Picture, painted, scaled } from '../drawing/shapes';
import type { About } from '../file/about';
import { stack } from './blocks';
import type { PageOptions } from './options';
import { type Page, type PrintContext, roomOn } from './page';
import { HAIRLINE } from './page-parts';
import { paragraph, wrappedLines } from './text';
import { flowingPages, frameFor } from './text-pages';

/** The most that the largest QR code holds. */
const QR_BYTES = 2953;

/** Large enough for a home printer to print cleanly. */
const MODULE_MM = 0.6;

/** Half of a code is black, so in ink saver it takes no more of the page than this. */
const INK_SAVER_SHARE = 0.14;

function qrCode(text: string, { paper, palette }: PrintContext): Picture {
  const { data, size } = encode(text, { ecc: 'L', border: 4 });
  const path = data.flatMap((modules, y) =>
    [...modules.map(Number).join('').matchAll(/1+/g)].flatMap((run) =>
      rectangle({ x: run.index, y, width: run[0].length, height: 1 }),
    ),
  );
  const widestMm = palette.style === 'ink-saver' ? Math.sqrt(INK_SAVER_SHARE * paper.width * paper.height) : Infinity;
  const moduleMm = Math.min(MODULE_MM, widestMm / size);
  return scaled(
    { width: size, height: size, shapes: [painted(path, { fill: BLACK })] },
    Math.min(moduleMm / paper.layoutScale, roomOn(paper).width / size),
  );
}

function linkBlock(context: PrintContext, design: About, address: string, width: number): Picture[] {
  const link = context.linkAt(address);
  if (address === '') context.warn('The QR code is left out, as the public address of Hexlinks is not known.');
  else if (!link.ok || new TextEncoder().encode(link.value).length > QR_BYTES)
    context.warn(`The QR code is left out, as this ${design.kind} is too large for one.`);
  else
    return [
      stack(
        [
          qrCode(link.value, context),
          paragraph(context.type, context.say('notes.scan', { kind: design.kind }), width, {
            size: 3.2,
            color: context.palette.softInk,
            align: 'center',
          }),
        ],
        0,
        0.5,
      ),
    ];
  return [];
}

export function backPages(context: PrintContext, design: About, { include, address }: PageOptions): Page[] {
  const notes = include.includes('notes') ? design.notes.trim() : '';
  if (include.includes('notes') && notes === '') context.warn(`The ${design.kind} has no notes to print.`);
  const frame = frameFor(context, {
    title: context.say(notes ? 'notes.designer' : 'notes.onScreen'),
    subtitle: context.title,
  });
  const { width } = frame.room;
  // Runs of empty lines could fill a page with nothing.
  const paragraphs = notes
    ? notes
        .replace(/\r\n?/g, '\n')
        .replace(/\n\s*\n/g, '\n\n')
        .split('\n')
    : [];
  const lines = paragraphs.flatMap((text) =>
    wrappedLines(context.type, text, width, { size: 3.8, color: context.palette.ink }),
  );
  return flowingPages(
    frame,
    [...lines, ...(include.includes('qr') ? linkBlock(context, design, address, width) : [])],
    0.5,
  );
}

const LINE_PITCH = 9;

/** Fills a booklet up to whole sheets. */
export function linedPage(context: PrintContext): Page {
  const { room, page } = frameFor(context, { title: context.say('notes.yours'), subtitle: context.title });
  const lines = Array.from({ length: Math.floor(room.height / LINE_PITCH) }, (_, index) =>
    segment(0, (index + 1) * LINE_PITCH, room.width, (index + 1) * LINE_PITCH),
  );
  return page(
    () => ({ ...room, shapes: [painted(lines.flat(), { stroke: context.palette.rule, width: HAIRLINE / 2 })] }),
    1,
  );
}
