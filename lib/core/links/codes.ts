/** The QR codes of a link, none of them too fine to scan. */

import { type Code, fitsCode } from '../drawing/qr-code';
import { accept, type Result, refuse } from '../file/problem';
import type { Say } from '../language/catalog';
import { dotted } from '../words';
import { partsOf } from './parts';

/** Nobody would scan more for one link. */
export const MOST_PARTS = 6;

export interface CodeOptions {
  readonly address: string;
  /** A code may be at most this many modules across. */
  readonly modules: number;
  readonly say: Say;
}

/** Returns one code, or else as few parts as it takes. */
export function codesOfLink(link: string, { address, modules, say }: CodeOptions, title = ''): Result<Code[]> {
  if (fitsCode(link, modules)) return accept([{ link, title }]);
  for (let amount = 2; amount <= MOST_PARTS; amount++) {
    const parts = partsOf(link, address, amount);
    const titleOf = (index: number): string => dotted(title, say('code.part', { number: index + 1, amount }));
    if (parts.every((part) => fitsCode(part, modules)))
      return accept(parts.map((part, index) => ({ link: part, title: titleOf(index) })));
  }
  return refuse('it is too large for one');
}
