/** A design keeps the options that it was last printed with. One that has none yet starts from those of the printer. */

import { difference, union } from 'es-toolkit';
import { useMemo, useState } from 'react';
import { loadAttachment, saveAttachment } from '@/app/_store/attachments';
import { remember } from '@/app/_ui/preferences';
import { printerSettings, publicOrigin } from '@/app/_ui/printer-settings';
import { useLoaded } from '@/app/_ui/use-loaded';
import { builtInFor } from '@/lib/core/language/codes';
import type { PrintPart } from '@/lib/core/print/options';
import { DEFAULT_PRINT_OPTIONS, optionsForLocale, parsePrintOptions } from '@/lib/work/print/options';
import type { PrintOptions } from '@/lib/work/sports';

const PRINT_OPTIONS = 'print-options';

const over = (defaults: PrintOptions, given: unknown): PrintOptions => {
  const read = parsePrintOptions(Object(given), defaults);
  return read.ok ? read.value : defaults;
};

/** Returns the printer's options, with the stored options of a piece of work laid over them. */
function optionsFrom(stored: unknown): PrintOptions {
  const browsers = {
    ...DEFAULT_PRINT_OPTIONS,
    ...optionsForLocale(navigator.language),
    language: navigator.languages.map(builtInFor).find(Boolean) ?? 'en',
    address: publicOrigin() ?? '',
  };
  const printers = over(browsers, Object.fromEntries(printerSettings()));
  return over(printers, stored);
}

const NO_PARTS: readonly PrintPart[] = [];

interface Stored {
  readonly options: PrintOptions;
  /** These parts have been ticked for the user, who may have unticked them since. */
  readonly offered: readonly PrintPart[];
}

export function readStored(stored: unknown): Stored {
  const { offered, ...options } = Object(stored);
  return { options: optionsFrom(options), offered: Array.isArray(offered) ? offered : [] };
}

const loadOptions = async (work: { readonly id: string }): Promise<Stored> =>
  readStored(await loadAttachment(work.id, PRINT_OPTIONS).catch(() => undefined));

/** Ticks the usual parts that have not been offered yet. */
export function withUsualParts({ options, offered }: Stored, usualParts: readonly PrintPart[]): PrintOptions {
  const added = difference(usualParts, offered);
  return added.length > 0 ? { ...options, include: union(options.include, added) } : options;
}

/** Remembers the printer's options, and returns those to store with a piece of work. The address is never among them. */
export function ownOptions({ address, ...options }: PrintOptions): Omit<PrintOptions, 'address'> {
  const { paper, style, units } = options;
  remember('print', String(new URLSearchParams({ paper, style, address, ...(units && { units }) })));
  return options;
}

/**
 * Gives the options that a piece of work was last printed with, or undefined while they load. Its usual parts are
 * ticked once, also if it has been printed without them before they were usual.
 */
export function usePrintOptions(
  work: { readonly id: string },
  usualParts = NO_PARTS,
): [PrintOptions | undefined, (next: PrintOptions) => void] {
  const loaded = useLoaded(loadOptions, work);
  const [changed, setChanged] = useState<Stored>();
  const stored = changed ?? loaded;
  const options = useMemo(() => stored && withUsualParts(stored, usualParts), [stored, usualParts]);
  const change = (next: PrintOptions): void => {
    const offered = union(stored?.offered ?? [], usualParts);
    setChanged({ options: next, offered });
    // Losing options is harmless, so a store that refuses them is not reported.
    saveAttachment(work.id, PRINT_OPTIONS, { ...ownOptions(next), offered }).catch(() => undefined);
  };
  return [options, change];
}
