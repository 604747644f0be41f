/** A design keeps the options that it was last printed with. One that has none yet starts from those of the printer. */

import { loadAttachment, saveAttachment } from '@/app/_store/attachments';
import { recall, remember } from '@/app/_ui/preferences';
import { publicOrigin } from '@/app/_ui/use-address';
import { builtInFor } from '@/lib/core/language/codes';
import { paperForLocale } from '@/lib/core/print/paper';
import { DEFAULT_PRINT_OPTIONS, parsePrintOptions } from '@/lib/design/print/options';
import type { PrintOptions } from '@/lib/design/sports';

const PRINT_OPTIONS = 'print-options';

const over = (defaults: PrintOptions, given: unknown): PrintOptions => {
  const read = parsePrintOptions(Object(given), defaults);
  return read.ok ? read.value : defaults;
};

/** The printer's options, with some that were kept laid over them. */
export function optionsFrom(kept: unknown): PrintOptions {
  const browsers = {
    ...DEFAULT_PRINT_OPTIONS,
    paper: paperForLocale(navigator.language),
    language: navigator.languages.map(builtInFor).find(Boolean) ?? 'en',
    address: publicOrigin() ?? '',
  };
  const printers = over(browsers, Object.fromEntries(new URLSearchParams(recall('print') ?? '')));
  return over(printers, kept);
}

export const loadOptions = async (id: string): Promise<PrintOptions> =>
  optionsFrom(await loadAttachment(id, PRINT_OPTIONS).catch(() => undefined));

/** Notes what is the printer's, and returns what is a design's or a pack's to keep. The address belongs to no one design. */
export function ownOptions({ address, ...options }: PrintOptions): Omit<PrintOptions, 'address'> {
  remember('print', String(new URLSearchParams({ paper: options.paper, style: options.style, address })));
  return options;
}

/** Losing them is harmless, so a store that refuses is not reported. */
export function keepOptions(id: string, options: PrintOptions): void {
  saveAttachment(id, PRINT_OPTIONS, ownOptions(options)).catch(() => undefined);
}
