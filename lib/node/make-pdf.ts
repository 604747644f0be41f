import { packOf } from '../work/pack';
import type { Printout } from '../work/print/job';
import type { Design, PrintOptions } from '../work/sports';
import { bundledFonts } from './installation';

/** Prints a design, or several as a pack, with the bundled fonts, and any others given as bytes. Throws a `Refusal` that says why if it cannot. */
export async function makePdf(
  design: Design | readonly Design[],
  options: Partial<PrintOptions> = {},
  fonts: readonly Uint8Array[] = [],
): Promise<Printout> {
  // pdfkit is slow to load, and most commands never need it.
  const { planPrint } = await import('../work/print/job');
  const subject = 'kind' in design ? design : packOf(design);
  const job = await planPrint(subject, options, { ...(await bundledFonts()), extra: fonts });
  return job.write();
}
