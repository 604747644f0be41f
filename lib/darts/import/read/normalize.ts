/** Has resvg reduce a drawing to groups and paths. */

import type { Resvg } from '@resvg/resvg-wasm';
import { Refusal } from '../../../core/file/problem';
import { parseSvg, type SvgDocument } from '../svg-document';

/** Node and the browser each load these in their own way. */
export interface Normalizer {
  /** The caller has started its WebAssembly. */
  readonly Resvg: typeof Resvg;
  /** All text is set in this font, to find where its numbers stand. */
  readonly font: Uint8Array;
}

export function normalize(xml: string, { Resvg, font }: Normalizer): SvgDocument {
  let normalized: string;
  try {
    const resvg = new Resvg(xml, { font: { fontBuffers: [font] } });
    normalized = resvg.toString();
    resvg.free();
  } catch {
    // The cause would name a place in the rewritten drawing, which the user never sees.
    throw new Refusal('The drawing cannot be read. Save it again as a plain SVG file, and try that.');
  }
  return parseSvg(normalized);
}
