/** A design inside a link. */

import { type Code, fitsCode, roomInCode } from '../core/drawing/qr-code';
import { inflate } from '../core/file/inflate';
import { LIMITS, tooLarge } from '../core/file/limits';
import { accept, type Problem, type Result, refuse } from '../core/file/problem';
import { type CodeOptions, codesOfLink } from '../core/links/codes';
import { compressDesign } from '../core/links/compressed-design';
import { expandFields } from '../core/links/compressed-fields';
import { firstPayloadIn, type LinkPayload, LONGEST_DATA, linkTo, unlessDamaged } from '../core/links/envelope';
import { sum } from '../core/numbers';
import { count } from '../core/words';
import { picturesIn, withoutPictures } from './pictures';
import { type Design, sportOf } from './sports';
import { parseDesign, writeWork } from './work';

export const forLink = (design: Design): Design => sportOf(design).sharing.forLink?.(design) ?? design;

const dataWith = (design: Design): Result<string> => compressDesign('design', writeWork(forLink(design)));

/** Pictures that would make the data longer than `roomForPictures` are left out, with a warning. */
export function shareLink(design: Design, address: string, roomForPictures = LONGEST_DATA): Result<string> {
  const pictures = picturesIn(design);
  // Pictures hardly compress, so large ones are not even tried.
  const mayFit = sum(pictures.map(({ source }) => source.length)) < 1.25 * roomForPictures;
  const whole = mayFit && pictures.length > 0 ? dataWith(design) : null;
  if (whole?.ok && whole.value.length <= roomForPictures) return accept(linkTo(address, whole.value));
  const data = dataWith(withoutPictures(design));
  const message = `The link has no room for the ${design.kind}’s ${count(pictures.length, 'picture')}, and leaves ${pictures.length > 1 ? 'them' : 'it'} out. The file has everything.`;
  return data.ok ? accept(linkTo(address, data.value), pictures.length > 0 ? [{ path: '', message }] : []) : data;
}

/** This many characters stand between a link's address and its data. */
const LINK_HEAD = 16;

/** A design that is too large for one code is split, if its sport can do that. */
export function codesOfDesign(design: Design, options: CodeOptions): Result<Code[]> {
  const { address, modules, say } = options;
  const linkOf = (each: Design): Result<string> =>
    shareLink(each, address, roomInCode(modules) - address.length - LINK_HEAD);
  const whole = linkOf(design);
  const fits = whole.ok && fitsCode(whole.value, modules);
  const parts = fits ? [] : (sportOf(design).sharing.split?.(design, say) ?? []);
  const links =
    parts.length > 1 ? parts.map((part) => ({ ...part, link: linkOf(part.design) })) : [{ title: '', link: whole }];
  const codes: Code[] = [];
  const warnings: Problem[] = [];
  for (const { title, link } of links) {
    const made = link.ok ? codesOfLink(link.value, options, title) : link;
    if (!link.ok || !made.ok) return refuse(`this ${design.kind} is too large for one`);
    codes.push(...made.value);
    warnings.push(...link.warnings);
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
