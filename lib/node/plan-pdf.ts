import { packOf } from '../work/pack';
import type { PrintJob } from '../work/print/job';
import type { Design, PrintOptions } from '../work/sports';
import { bundledFonts } from './installation';

/** Lays out a design, or several as a pack, with the bundled fonts and the `extra` ones. */
export async function planPdf(
  design: Design | readonly Design[],
  options: Partial<PrintOptions>,
  extra: readonly Uint8Array[],
): Promise<PrintJob> {
  // The code that lays out pages is slow to load, and most programs never need it.
  const [{ planPrint }, fonts] = await Promise.all([import('../work/print/job'), bundledFonts()]);
  return planPrint('kind' in design ? design : packOf(design), options, { ...fonts, extra });
}
