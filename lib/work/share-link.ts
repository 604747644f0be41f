/** A design inside a link. */

import { type Code, roomInCode } from '../core/drawing/qr-code';
import { inflate } from '../core/file/inflate';
import { LIMITS, tooLarge } from '../core/file/limits';
import { accept, type Problem, type Result, refuse } from '../core/file/problem';
import { type CodeOptions, codesOfLink, MOST_PARTS } from '../core/links/codes';
import { compressDesign } from '../core/links/compressed-design';
import { expandFields } from '../core/links/compressed-fields';
import { firstPayloadIn, type LinkPayload, LONGEST_DATA, linkTo, unlessDamaged } from '../core/links/envelope';
import { sum } from '../core/numbers';
import { count, listAnd } from '../core/words';
import { picturesIn, withoutPictures } from './pictures';
import { type Design, sportOf } from './sports';
import { parseDesign, writeWork } from './work';

export const forLink = (design: Design): Design => sportOf(design).sharing.forLink?.(design) ?? design;

const dataWith = (design: Design): Result<string> => compressDesign('design', writeWork(forLink(design)));

interface Version {
  readonly design: Design;
  /** These are the names of the parts that it lacks. */
  readonly lost: readonly string[];
  readonly isPlural?: boolean;
}

/** Lists the design, and then ever lighter versions of it. */
function versionsOf(design: Design, room: number): Version[] {
  const pictures = picturesIn(design);
  // Pictures hardly compress, so large ones are not even tried.
  const mayFit = pictures.length > 0 && sum(pictures.map(({ source }) => source.length)) < 1.25 * room;
  const bare: Version = {
    design: withoutPictures(design),
    lost: pictures.length > 0 ? [count(pictures.length, 'picture')] : [],
    isPlural: pictures.length > 1,
  };
  const lighter = sportOf(design).sharing.lightened?.(bare.design);
  return [
    ...(mayFit ? [{ design, lost: [] }] : []),
    bare,
    ...(lighter ? [{ design: lighter.design, lost: [...bare.lost, lighter.part], isPlural: pictures.length > 0 }] : []),
  ];
}

/** What play does not need is left out if the data would be longer than `room`. The warnings call the link a `carrier`. */
function linkWithin(design: Design, address: string, room: number, carrier: string): Result<string> {
  const [first, ...lighter] = versionsOf(design, room);
  let [version, data] = [first, dataWith(first.design)];
  for (const next of lighter) if (!data.ok || data.value.length > room) [version, data] = [next, dataWith(next.design)];
  const [parts, pronoun] = [listAnd(version.lost), version.isPlural ? 'them' : 'it'];
  const message = `The ${carrier} has no room for the ${design.kind}’s ${parts}, and leaves ${pronoun} out. The file has everything.`;
  const warnings = version.lost.length > 0 ? [{ path: '', message }] : [];
  return data.ok ? accept(linkTo(address, data.value), warnings) : data;
}

export const shareLink = (design: Design, address: string, room = LONGEST_DATA): Result<string> =>
  linkWithin(design, address, room, 'link');

/** This many characters stand between a link's address and its data. */
const LINK_HEAD = 16;

/** A design that is too large for one code is split into a few that can be played alone, or else its link into parts. */
export function codesOfDesign(design: Design, options: CodeOptions): Result<Code[]> {
  const { address, modules, say } = options;
  const linkOf = (each: Design): Result<string> =>
    linkWithin(each, address, roomInCode(modules) - address.length - LINK_HEAD, 'QR code');
  const codesOf = (link: Result<string>, title = ''): Result<Code[]> => {
    const made = link.ok ? codesOfLink(link.value, options, title) : link;
    return link.ok && made.ok ? accept(made.value, link.warnings) : refuse(`this ${design.kind} is too large for one`);
  };
  const whole = codesOf(linkOf(design));
  const parts = whole.ok && whole.value.length === 1 ? [] : (sportOf(design).sharing.split?.(design, say) ?? []);
  if (parts.length < 2 || (whole.ok && parts.length > MOST_PARTS)) return whole;
  const codes: Code[] = [];
  const warnings: Problem[] = [];
  for (const part of parts) {
    const made = codesOf(linkOf(part.design), part.title);
    if (!made.ok) return made;
    codes.push(...made.value);
    warnings.push(...made.warnings);
  }
  return accept(codes, warnings);
}

export function designIn({ kind, bytes }: LinkPayload): Result<Design> {
  if (kind === 'invitation')
    return refuse('This link is an invitation to an event, and holds only a part of a course. Open it in a browser.');
  if (kind === 'result') return refuse('This link holds a round that was played, and no design.');
  if (kind === 'standings') return refuse('This link holds the standings of an event, and no design.');
  if (kind === 'part') return refuse('This is only one of several codes. Scan them all with the same phone.');
  return unlessDamaged(() => {
    if (kind === 'design') return parseDesign(JSON.stringify(expandFields(bytes).design));
    const file = inflate(bytes, LIMITS.fileBytes);
    return file ? parseDesign(new TextDecoder().decode(file)) : refuse(tooLarge());
  });
}

export function parseShareLink(link: string): Result<Design> {
  const payload = firstPayloadIn(link);
  return payload.ok ? designIn(payload.value) : payload;
}
