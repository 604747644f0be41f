import type { ReactNode } from 'react';
import { toPng } from '@/app/_canvas/to-png';
import { download } from '@/app/_store/files';
import { fetchFont } from '@/app/_ui/fetch-bytes';
import { JobButton } from '@/app/_ui/JobButton';
import { FONT_FACES, type TitleFont } from '@/lib/core/drawing/font-faces';
import type { Picture } from '@/lib/core/drawing/shapes';
import { toSvg } from '@/lib/core/drawing/svg';
import { titleOf } from '@/lib/core/file/about';
import { fileNameFor } from '@/lib/core/file/file-name';
import { atPixelSize } from '@/lib/core/print/image';
import type { Design } from '@/lib/work/sports';
import { showWarnings, typesetImage } from './print-jobs';

interface SaveImageProps {
  design: Design;
  draw: () => Picture;
  unit: 'mm' | 'px';
  addedFonts: readonly Uint8Array[];
  /** This follows the design's title in the name of the file. */
  suffix?: string;
  /** An SVG file takes this font along for the picture's lettering. */
  font?: TitleFont;
}

export function SaveImageButtons({ design, draw, unit, addedFonts, suffix = '', font }: SaveImageProps): ReactNode {
  const nameFor = (ending: string): string => fileNameFor(`${titleOf(design)} ${suffix}`, ending);
  const savePng = async (): Promise<void> => {
    const image = await typesetImage(unit === 'mm' ? atPixelSize(draw()) : draw(), design, addedFonts);
    download(await toPng(image.picture), nameFor('png'), 'image/png');
    showWarnings(image.warnings);
  };
  const saveSvg = async (): Promise<void> => {
    const fonts = font ? { [font]: await fetchFont(FONT_FACES[font].file).catch(() => undefined) } : {};
    const image = await typesetImage(draw(), design, addedFonts);
    download(toSvg(image.picture, { title: titleOf(design), unit, fonts }), nameFor('svg'), 'image/svg+xml');
    showWarnings(image.warnings);
  };
  return (
    <>
      <JobButton run={saveSvg}>Save SVG</JobButton>
      <JobButton run={savePng}>Save PNG</JobButton>
    </>
  );
}
