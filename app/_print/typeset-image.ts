import { notify } from '@/app/_ui/notices';
import type { Picture } from '@/lib/core/drawing/shapes';
import { needsTypesetting } from '@/lib/core/print/image';
import type { TypesetImage } from '@/lib/core/print/typeset-image';
import type { Design } from '@/lib/design/sports';
import { inOwnWorker } from './print-jobs';

/** Sets a picture's text as the PDF has it. `fonts` are those that the user has added. */
export const typesetImage = async (
  picture: Picture,
  design: Design,
  fonts: readonly Uint8Array[],
): Promise<TypesetImage> =>
  needsTypesetting(picture) ? inOwnWorker((api) => api.image(picture, design, fonts)) : { picture, warnings: [] };

export function showWarnings(warnings: readonly string[]): void {
  if (warnings.length > 0) notify([...new Set(warnings)].join(' '));
}
