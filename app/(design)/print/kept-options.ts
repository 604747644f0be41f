/** A design keeps the options that it was last printed with. One that has none yet starts from those of the printer. */
import { publicOrigin } from '@/app/_shell/routes';
import { loadAttachment, saveAttachment } from '@/app/_store/attachments';
import { recall, remember } from '@/app/_ui/preferences';
import { builtInFor } from '@/lib/core/language/codes';
import { paperForLocale } from '@/lib/core/print/paper';
import { DEFAULT_PRINT_OPTIONS, type PrintOptions, parsePrintOptions } from '@/lib/design/print/options';

const PRINT_OPTIONS = 'print-options';

const over = (defaults: PrintOptions, given: unknown): PrintOptions => {
  const read = parsePrintOptions(Object(given), defaults);
  return read.ok ? read.value : defaults;
};

export async function loadOptions(id: string): Promise<PrintOptions> {
  const browsers = {
    ...DEFAULT_PRINT_OPTIONS,
    paper: paperForLocale(navigator.language),
    language: navigator.languages.map(builtInFor).find(Boolean) ?? 'en',
    address: publicOrigin() ?? '',
  };
  const printers = over(browsers, Object.fromEntries(new URLSearchParams(recall('print') ?? '')));
  return over(printers, await loadAttachment(id, PRINT_OPTIONS).catch(() => undefined));
}

/** Losing them is harmless, so a store that refuses is not reported. The address belongs to no one design. */
export function keepOptions(id: string, { address, ...options }: PrintOptions): void {
  remember('print', String(new URLSearchParams({ paper: options.paper, style: options.style, address })));
  saveAttachment(id, PRINT_OPTIONS, options).catch(() => undefined);
}
