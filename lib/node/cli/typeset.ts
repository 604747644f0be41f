import type { Picture } from '../../core/drawing/shapes';
import { needsTypesetting } from '../../core/print/image';
import type { ImageFonts, TypesetImage } from '../../core/print/typeset-image';
import type { Design } from '../../work/sports';

/** An added font is opened even if no text needs it, so that a faulty one is refused as `pdf` refuses it. */
export const typeset = async (picture: Picture, design: Design, fonts: ImageFonts): Promise<TypesetImage> =>
  fonts.needsOutlines || needsTypesetting(picture) || fonts.extra?.length
    ? (await import('../../core/print/typeset-image')).typesetImage(picture, design, fonts)
    : { picture, warnings: [] };
