import { useState } from 'react';
import { PAPER_NAMES, type PaperName, paperForLocale } from '@/lib/core/print/paper';
import { recall, remember } from './preferences';

/** What the print screen remembers about the user's printer. */
export const printerSettings = (): URLSearchParams => new URLSearchParams(recall('print') ?? '');

export function rememberPrinter(name: string, value: string): void {
  const settings = printerSettings();
  settings.set(name, value);
  remember('print', String(settings));
}

/** The paper that was last chosen anywhere in the app, or else that of the user's country. */
export function usualPaper(): PaperName {
  const chosen = printerSettings().get('paper');
  return PAPER_NAMES.find((name) => name === chosen) ?? paperForLocale(navigator.language);
}

/** A choice of paper that lasts, so that a course made for Letter is also printed on it. */
export function usePaper(): [PaperName, (paper: PaperName) => void] {
  const [paper, setPaper] = useState(usualPaper);
  const choose = (chosen: PaperName): void => {
    setPaper(chosen);
    rememberPrinter('paper', chosen);
  };
  return [paper, choose];
}
