import type { Design } from '../design/design';
import type { PrintOptions } from '../print/options';
import type { Printout } from '../print/print';
import { bundledFonts } from './installation';

/** Prints a design with the bundled fonts, and any others given as bytes. Throws a `Refusal` that says why if it cannot. */
export async function makePdf(
  design: Design,
  options: Partial<PrintOptions> = {},
  fonts: readonly Uint8Array[] = [],
): Promise<Printout> {
  // pdfkit is slow to load, and most commands never need it.
  const { planPrint } = await import('../print/print');
  return planPrint(design, options, { ...(await bundledFonts()), extra: fonts }).write();
}
