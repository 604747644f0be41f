import { attempt } from 'es-toolkit';

/** Returns null if the bytes are no text in UTF-8. */
export function utf8In(bytes: Uint8Array): string | null {
  const [, text] = attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  // No text has a zero in it, but UTF-16 that is read as UTF-8 does.
  return text === null || text.includes('\0') ? null : text;
}
