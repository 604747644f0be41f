/** The QR codes of a link, none of them too fine to scan. */

import type { Design } from '../../design/design';
import { shareLink } from '../../design/share-link';
import { sheetName } from '../../golf/print/names';
import { type Code, fitsCode, roomInCode } from '../drawing/qr-code';
import { accept, type Problem, type Result, refuse } from '../file/problem';
import type { Say } from '../language/catalog';
import { partsOf } from './parts';

/** Nobody would scan more for one link. */
const MOST_PARTS = 6;

/** Room for what stands between a link's address and its data. */
const LINK_HEAD = 16;

export interface CodeOptions {
  readonly address: string;
  /** The most modules that a code may be across. */
  readonly modules: number;
  readonly say: Say;
}

/** One code, or else as few parts as it takes. */
export function codesOfLink(link: string, { address, modules, say }: CodeOptions, title = ''): Result<Code[]> {
  if (fitsCode(link, modules)) return accept([{ link, title }]);
  for (let amount = 2; amount <= MOST_PARTS; amount++) {
    const parts = partsOf(link, address, amount);
    const titleOf = (index: number): string =>
      [title, say('code.part', { number: index + 1, amount })].filter(Boolean).join(' · ');
    if (parts.every((part) => fitsCode(part, modules)))
      return accept(parts.map((part, index) => ({ link: part, title: titleOf(index) })));
  }
  return refuse('it is too large for one');
}

/** If a course is too large for one, each sheet gets its own, as a course without the notes. */
export function codesOfDesign(design: Design, options: CodeOptions): Result<Code[]> {
  const { address, modules, say } = options;
  const linkOf = (each: Design): Result<string> =>
    shareLink(each, address, roomInCode(modules) - address.length - LINK_HEAD);
  const whole = linkOf(design);
  const fits = whole.ok && fitsCode(whole.value, modules);
  const links =
    fits || design.kind === 'board' || design.sheets.length === 1
      ? [{ title: '', link: whole }]
      : design.sheets.map((sheet, index) => {
          const title = sheetName(say, sheet, index);
          return { title, link: linkOf({ ...design, name: `${design.name} · ${title}`, notes: '', sheets: [sheet] }) };
        });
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
