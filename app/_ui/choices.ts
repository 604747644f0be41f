import { PAPER_NAMES, PAPERS, type PaperName } from '@/lib/core/print/paper';
import { capitalize } from '@/lib/core/words';
import type { Choice } from './fields';

/** Labels choices with their own values, such as "Ink saver" for `ink-saver`. */
export const choicesOf = <T extends string | number>(values: readonly T[]): Choice<T>[] =>
  values.map((value) => [value, capitalize(String(value).replaceAll('-', ' '))]);

export const PAPER_CHOICES = PAPER_NAMES.map((name): Choice<PaperName> => [name, PAPERS[name].label]);
