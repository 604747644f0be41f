import { exceeds, LIMITS } from './limits';
import type { Result } from './problem';
import { utf8In } from './utf8';

/** Does what `readText` does, but loads the large libraries for other encodings only for a file that needs them. */
export async function readTextOnDemand<T>(
  bytes: Uint8Array,
  read: (text: string) => Result<T>,
  limitBytes: number = LIMITS.fileBytes,
): Promise<Result<T>> {
  const text = exceeds(bytes, limitBytes) ? null : utf8In(bytes);
  return text === null ? (await import('./text')).readText(bytes, read, limitBytes) : read(text);
}
