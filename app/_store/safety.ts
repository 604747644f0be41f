/** A browser may erase its store unasked, as Safari does after a week without a visit. */

import { once } from 'es-toolkit';
import { recall, remember } from '@/app/_ui/preferences';
import { hash } from '@/lib/core/dice/random';

/** Some browsers ask the user, so this waits until there is work to keep. */
export const askToPersist = once((): void => void navigator.storage?.persist?.().catch(() => undefined));

interface Written {
  readonly id: string;
  readonly text: string;
}

/** Short, and differs between texts. */
export const markOf = (text: string): string => `${text.length} ${hash(text)}`;

/** Notes that a design, as this text has it, is in a file too. */
export const noteFiled = ({ id, text }: Written): void => void remember(`filed:${id}`, markOf(text));

export const isFiled = ({ id, text }: Written): boolean => recall(`filed:${id}`) === markOf(text);

export const wasEverFiled = (id: string): boolean => recall(`filed:${id}`) !== null;
