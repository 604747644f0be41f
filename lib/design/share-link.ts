/** A design inside a link. */
import { inflate } from '../core/file/inflate';
import { LIMITS, tooLarge } from '../core/file/limits';
import { accept, type Result, refuse } from '../core/file/problem';
import { dataOf, firstPayloadIn, type LinkPayload, LONGEST_DATA, linkTo, unlessDamaged } from '../core/links/envelope';
import { MOST_TEXT_BYTES, type Packed, packFields, unpackFields } from '../core/links/packed-fields';
import { sum } from '../core/numbers';
import { count, formatNumber } from '../core/words';
import type { Hole } from '../golf/course/course';
import { type Design, parseDesign, writeDesign } from './design';
import { picturesIn, withoutPictures } from './pictures';

/** The coach works out the same tips again wherever they show, so their figures need no room. */
const withoutTipFigures = (hole: Hole): Hole => (hole.coachTip ? { ...hole, coachTip: {} } : hole);

/** Also leaves out the places of tracing pictures, which nobody else has, and the pictures that are on no map. */
export function forLink(design: Design): Design {
  if (design.kind === 'board') return design;
  const { pictures: _pictures, ...extras } = design.extras;
  const sheets = design.sheets.map(({ tracing: _tracing, ...sheet }) => ({
    ...sheet,
    holes: sheet.holes.map(withoutTipFigures),
  }));
  return { ...design, extras, sheets };
}

/** The data of a link with a design, and perhaps `more`. */
export function packDesign(kind: LinkPayload['kind'], design: Design, more?: Packed['more']): Result<string> {
  const tooMuch = (why: string): Result<never> =>
    refuse(`This design is too large for a link: ${why}. Send the file instead.`);
  const bytes = packFields({ design: JSON.parse(writeDesign(forLink(design))), more });
  if (!bytes) return tooMuch(`its text is longer than the limit of ${formatNumber(MOST_TEXT_BYTES)} bytes`);
  const data = dataOf({ kind, bytes });
  return data.length > LONGEST_DATA
    ? tooMuch(`it needs ${formatNumber(data.length)} characters, and the limit is ${formatNumber(LONGEST_DATA)}`)
    : accept(data);
}

/** Pictures that would make the data longer than `roomForPictures` are left out, with a warning. */
export function shareLink(design: Design, address: string, roomForPictures = LONGEST_DATA): Result<string> {
  const pictures = picturesIn(design);
  // Pictures hardly pack, so large ones are not even tried.
  const mayFit = sum(pictures.map(({ source }) => source.length)) < 1.25 * roomForPictures;
  const whole = mayFit && pictures.length > 0 ? packDesign('design', design) : null;
  if (whole?.ok && whole.value.length <= roomForPictures) return accept(linkTo(address, whole.value));
  const data = packDesign('design', withoutPictures(design));
  const message = `The link has no room for the ${design.kind}’s ${count(pictures.length, 'picture')}, and leaves ${pictures.length > 1 ? 'them' : 'it'} out. The file has everything.`;
  return data.ok ? accept(linkTo(address, data.value), pictures.length > 0 ? [{ path: '', message }] : []) : data;
}

export function designIn({ kind, bytes }: LinkPayload): Result<Design> {
  if (kind === 'invitation')
    return refuse('This link is an invitation to an event, and holds only a part of a course. Open it in a browser.');
  if (kind === 'result') return refuse('This link holds a round that was played, and no design.');
  if (kind === 'standings') return refuse('This link holds the standings of an event, and no design.');
  if (kind === 'part') return refuse('This is only one of several codes. Scan them all with the same phone.');
  return unlessDamaged(() => {
    if (kind === 'design') return parseDesign(JSON.stringify(unpackFields(bytes).design));
    const file = inflate(bytes, LIMITS.fileBytes);
    return file ? parseDesign(new TextDecoder().decode(file)) : refuse(tooLarge());
  });
}

export function parseShareLink(link: string): Result<Design> {
  const payload = firstPayloadIn(link);
  return payload.ok ? designIn(payload.value) : payload;
}
