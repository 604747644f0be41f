import { tooLarge } from '@/lib/core/file/limits';
import { type Result, refuse } from '@/lib/core/file/problem';

/** Hands the text of a user's file to its reader. The decoder is large, so it loads only now. */
export async function readTextFile<T>(
  file: Blob,
  read: (text: string) => Result<T>,
  limitBytes: number,
): Promise<Result<T>> {
  if (file.size > limitBytes) return refuse(tooLarge(limitBytes));
  const [{ readText }, bytes] = await Promise.all([import('@/lib/core/file/text'), file.arrayBuffer()]);
  return readText(new Uint8Array(bytes), read, limitBytes);
}
