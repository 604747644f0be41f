import { useState } from 'react';
import { PAPER_NAMES, type PaperName, paperForLocale } from '@/lib/core/print/paper';
import { isOwnComputer } from '@/lib/core/web-address';
import { ownAddress } from './deployment';
import { recall, remember } from './preferences';

/** Returns what the print screen remembers about the user's printer. */
export const printerSettings = (): URLSearchParams => new URLSearchParams(recall('print') ?? '');

export function rememberPrinterSetting(name: string, value: string): void {
  const settings = printerSettings();
  settings.set(name, value);
  remember('print', String(settings));
}

/** Works like `useState`, but also remembers each choice among the printer's settings. */
export function usePrinterSetting<T extends string>(name: string, first: () => T): [T, (value: T) => void] {
  const [value, setValue] = useState(first);
  const choose = (chosen: T): void => {
    setValue(chosen);
    rememberPrinterSetting(name, chosen);
  };
  return [value, choose];
}

/** Returns the paper that was last chosen anywhere in the app, or else that of the user's country. */
export function usualPaper(): PaperName {
  const chosen = printerSettings().get('paper');
  return PAPER_NAMES.find((name) => name === chosen) ?? paperForLocale(navigator.language);
}

/** The choice of paper lasts, so that a course made for Letter is also printed on it. */
export const usePaper = (): [PaperName, (paper: PaperName) => void] => usePrinterSetting('paper', usualPaper);

/** Returns the app's address, unless it only works on this computer. */
export const publicOrigin = (): string | null => (isOwnComputer(location.origin) ? null : ownAddress());

/** Gives the address at which others reach the app, as it was last typed or else opened. It is empty if that is not known. */
export const useAddress = (): [string, (address: string) => void] =>
  usePrinterSetting('address', () => printerSettings().get('address') || (publicOrigin() ?? ''));
