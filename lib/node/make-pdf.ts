import type { Printout } from '../work/print/job';
import type { Design, PrintOptions } from '../work/sports';
import { planPdf } from './plan-pdf';

/** Prints a design, or several as a pack, with the bundled fonts, and any others given as bytes. Throws a `Refusal` that says why if it cannot. */
export async function makePdf(
  design: Design | readonly Design[],
  options: Partial<PrintOptions> = {},
  fonts: readonly Uint8Array[] = [],
): Promise<Printout> {
  return (await planPdf(design, options, fonts)).write();
}
