/** A design keeps the options that it was last printed with. One that has none yet starts from those of the printer. */

import { useState } from 'react';
import { loadAttachment, saveAttachment } from '@/app/_store/attachments';
import { remember } from '@/app/_ui/preferences';
import { printerSettings, publicOrigin } from '@/app/_ui/printer-settings';
import { useLoaded } from '@/app/_ui/use-loaded';
import { builtInFor } from '@/lib/core/language/codes';
import { paperForLocale } from '@/lib/core/print/paper';
import { DEFAULT_PRINT_OPTIONS, parsePrintOptions } from '@/lib/work/print/options';
import type { PrintOptions } from '@/lib/work/sports';

const PRINT_OPTIONS = 'print-options';

const over = (defaults: PrintOptions, given: unknown): PrintOptions => {
  const read = parsePrintOptions(Object(given), defaults);
  return read.ok ? read.value : defaults;
};

/** Returns the printer's options, with the stored options of a piece of work laid over them. */
export function optionsFrom(stored: unknown): PrintOptions {
  const browsers = {
    ...DEFAULT_PRINT_OPTIONS,
    paper: paperForLocale(navigator.language),
    language: navigator.languages.map(builtInFor).find(Boolean) ?? 'en',
    address: publicOrigin() ?? '',
  };
  const printers = over(browsers, Object.fromEntries(printerSettings()));
  return over(printers, stored);
}

const loadOptions = async (work: { readonly id: string }): Promise<PrintOptions> =>
  optionsFrom(await loadAttachment(work.id, PRINT_OPTIONS).catch(() => undefined));

/** Remembers the printer's options, and returns those to store with a piece of work. The address is never among them. */
export function ownOptions({ address, ...options }: PrintOptions): Omit<PrintOptions, 'address'> {
  remember('print', String(new URLSearchParams({ paper: options.paper, style: options.style, address })));
  return options;
}

/** Gives the options that a piece of work was last printed with, or undefined while they load. */
export function usePrintOptions(work: {
  readonly id: string;
}): [PrintOptions | undefined, (next: PrintOptions) => void] {
  const stored = useLoaded(loadOptions, work);
  const [changed, setChanged] = useState<PrintOptions>();
  const change = (next: PrintOptions): void => {
    setChanged(next);
    // Losing options is harmless, so a store that refuses them is not reported.
    saveAttachment(work.id, PRINT_OPTIONS, ownOptions(next)).catch(() => undefined);
  };
  return [changed ?? stored, change];
}
