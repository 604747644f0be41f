/** A camera opens each code of a long link in a tab of its own, so the parts wait in the browser until all are scanned. */

import { recall, remember, rememberedNames } from '@/app/_ui/preferences';
import { fromBase64, toBase64 } from '@/lib/core/file/base64';
import type { Result } from '@/lib/core/file/problem';
import type { LinkPayload } from '@/lib/core/links/envelope';
import { joinParts, partIn } from '@/lib/core/links/parts';
import { listAnd } from '@/lib/core/words';

const PREFIX = 'link-part:';

/** Returns the whole link, or else the numbers of the codes that are still missing. */
export function joinScannedParts(read: Result<LinkPayload>): Result<LinkPayload> | number[] {
  if (!read.ok || read.value.kind !== 'part') return read;
  const part = partIn(read.value);
  const own = `${PREFIX}${part.whole}:`;
  for (const name of rememberedNames(PREFIX)) if (!name.startsWith(own)) remember(name, null);
  remember(own + part.index, toBase64(part.bytes));
  const scanned = Array.from({ length: part.amount }, (_, index) => recall(own + index));
  const missing = scanned.flatMap((bytes, index) => (bytes === null && index !== part.index ? index + 1 : []));
  return missing.length > 0 ? missing : joinParts(scanned.map((bytes) => fromBase64(bytes ?? '')));
}

export const describeMissing = (numbers: readonly number[]): string =>
  `This link comes as several codes. Now scan ${numbers.length > 1 ? 'codes' : 'code'} ${listAnd(numbers.map(String))} with the same device.`;
