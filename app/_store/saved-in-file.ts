/** Tracks which work is also in a file, because a browser may erase its store, as Safari does after a week away. */

import { recall, remember } from '@/app/_ui/preferences';
import { fingerprintOf } from './ids';

interface Written {
  readonly id: string;
  readonly text: string;
}

/** Notes that a piece of work, as this text has it, is in a file too. */
export const noteSavedInFile = ({ id, text }: Written): void => void remember(`filed:${id}`, fingerprintOf(text));

export const isSavedInFile = (id: string, fingerprint: string): boolean => recall(`filed:${id}`) === fingerprint;

export const wasEverSavedInFile = (id: string): boolean => recall(`filed:${id}`) !== null;
