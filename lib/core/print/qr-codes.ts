import { type Code, drawQrCode } from '../drawing/qr-code';
import { type Picture, scaled } from '../drawing/shapes';
import type { About } from '../file/about';
import { type Result, refuse } from '../file/problem';
import type { Size } from '../geometry/plane';
import { chunks } from '../lists';
import { clamp } from '../numbers';
import { grid, NOTHING, padded, row, stack } from './blocks';
import type { PrintContext } from './page';
import { roomForProse, type Section } from './prose-pages';
import { fittedText, paragraph } from './text';

/** Finer modules are lost to a home printer, or to a phone's camera. */
const MODULE_MM = { least: 0.5, usual: 0.6, most: 1.2 };

/** Half of a code is black, so in ink saver codes take no more of the page than this. */
const INK_SAVER_SHARE = 0.14;

/** A code that is alone grows up to this, to be scanned from farther away. */
const ROOMY_MM = { pinnedUp: 110, inHand: 60 };

const LEAST_WORDS_WIDTH = 40;

const TITLE_HEIGHT = 9;
const GAP = 6;

/** Gives the QR codes of what is printed, each at most so many modules across. */
export type CodesAt = (address: string, modules: number) => Result<Code[]>;

const inkFor = ({ paper, palette }: PrintContext): number =>
  palette.style === 'ink-saver' ? INK_SAVER_SHARE * paper.width * paper.height : Infinity;

const widestMm = (context: PrintContext, { width, height }: Size): number =>
  Math.min(Math.min(width, height - TITLE_HEIGHT) * context.paper.layoutScale, Math.sqrt(inkFor(context)));

/** Codes that are coarse enough to be scanned in this room. Warns if there can be none. */
export function codesIn(context: PrintContext, address: string, codesAt: CodesAt, room: Size): Result<Code[]> {
  const codes =
    address === ''
      ? refuse('the public address of Hexlinks is not known')
      : codesAt(address, Math.floor(widestMm(context, room) / MODULE_MM.least));
  if (!codes.ok) context.warn(`The QR code is left out, as ${codes.problems[0].message}.`);
  return codes;
}

function codeGrids(context: PrintContext, codes: readonly Code[], room: Size, roomyMm: number): Picture[] {
  const { type, palette, paper } = context;
  const drawn = codes.map(({ link }) => drawQrCode(link));
  const modules = Math.max(...drawn.map(({ width }) => width));
  const wanted = codes.length > 1 ? MODULE_MM.usual : clamp(roomyMm / modules, MODULE_MM.usual, MODULE_MM.most);
  const sideMm = Math.min(wanted * modules, widestMm(context, room));
  const side = sideMm / paper.layoutScale;
  const fitting = (length: number, each: number): number => Math.max(1, Math.floor((length + GAP) / (each + GAP)));
  const columns = fitting(room.width, side);
  const most = Math.min(columns * fitting(room.height, side + TITLE_HEIGHT), Math.floor(inkFor(context) / sideMm ** 2));
  const style = { size: 3.4, font: 'bold', color: palette.ink, align: 'center' } as const;
  const titled = codes.map(({ title }, index) =>
    stack([
      scaled(drawn[index], side / drawn[index].width),
      title ? fittedText(type, title, side, style, { mostLines: 2 }) : NOTHING,
    ]),
  );
  return chunks(titled, Math.max(1, most)).map((some) => grid(some, columns, GAP));
}

/** Returns the codes with their titles, as many together as the room holds, and in its middle. */
export const codeBlocks = (context: PrintContext, codes: readonly Code[], room: Size): Picture[] =>
  codeGrids(context, codes, room, ROOMY_MM.pinnedUp).map((each) => padded(each, { ...room, height: each.height }));

/** The section is empty, with a warning, if there can be no code. */
export function qrSection(context: PrintContext, { kind }: About, address: string, codesAt: CodesAt): Section {
  const { say, type, palette, warn } = context;
  const [title, room] = [say('notes.onScreen'), roomForProse(context)];
  const words = (width: number): Picture =>
    paragraph(type, say('notes.scan', { kind }), width, { size: 3.4, color: palette.ink });
  const left = { ...room, height: room.height - words(room.width).height - 1 };
  const codes = codesIn(context, address, codesAt, left);
  if (!codes.ok) return { title, blocks: [] };
  for (const { message } of codes.warnings) warn(message);
  const blocks = codeGrids(context, codes.value, left, ROOMY_MM.inHand).map((each) => {
    const beside = room.width - each.width - GAP;
    return beside >= LEAST_WORDS_WIDTH ? row([each, words(beside)], GAP, 0.5) : stack([words(room.width), each], 1);
  });
  // Ink saver's limit on the codes of one page holds only if no two blocks share one.
  const isApart = (index: number): boolean => palette.style === 'ink-saver' && index < blocks.length - 1;
  return {
    title,
    blocks: blocks.map((each, index) => (isApart(index) ? { ...each, height: room.height } : each)),
    takesMuchInk: true,
  };
}
