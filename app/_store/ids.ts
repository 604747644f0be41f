import { hash } from '@/lib/core/dice/random';

/** This does without `crypto.randomUUID`, which is missing on plain HTTP, as on a classroom network. */
export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/** Returns a short text that differs whenever the long one does. */
export const fingerprintOf = (text: string): string => `${text.length} ${hash(text)}`;
