import type { Picture } from '@/lib/core/drawing/shapes';
import { toSvg } from '@/lib/core/drawing/svg';

/** Returns a picture as the source of an image. */
export const sourceOf = (picture: Picture): string => `data:image/svg+xml,${encodeURIComponent(toSvg(picture))}`;
