import { expose } from 'comlink';
import { sourceOf } from '@/app/_ui/picture-source';
import type { DrawnCode } from '@/app/_ui/QrCodes';
import { drawQrCode, fitsCode } from '@/lib/core/drawing/qr-code';
import { accept, type Result } from '@/lib/core/file/problem';
import { inEnglish } from '@/lib/core/language/catalog';
import { codesOfLink } from '@/lib/core/links/codes';
import { codesOfDesign, designIn, shareLink } from '@/lib/work/share-link';
import type { Design } from '@/lib/work/sports';

/** If the link holds a `design`, that may be lightened or split to take fewer codes. */
function drawCodes(address: string, path: string, modules: number, design?: Design): Result<DrawnCode[]> {
  const [link, options] = [address + path, { address, modules, say: inEnglish }];
  // Packing is slow, so a link that fits one code is not made again.
  const codes = design && !fitsCode(link, modules) ? codesOfDesign(design, options) : codesOfLink(link, options);
  if (!codes.ok) return codes;
  return accept(codes.value.map((code) => ({ title: code.title, source: sourceOf(drawQrCode(code.link)) })));
}

const api = { shareLink, designIn, drawCodes };

export type LinksApi = typeof api;

expose(api);
