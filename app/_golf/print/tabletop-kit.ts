import { type MadeFile, zipFile } from '@/app/_print/made-file';
import { toPng } from '@/app/_print/offscreen';
import { fontsWith } from '@/app/_print/worker-fonts';
import { COLORED_SEATS } from '@/lib/core/drawing/player-colors';
import { type TypesetImage, typesetImage } from '@/lib/core/print/typeset-image';
import type { Course } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { pagesOfCourse } from '@/lib/golf/course/pages';
import { cardImage } from '@/lib/golf/print/card-image';
import {
  type TabletopOptions,
  tabletopMap,
  tabletopSettings,
  tabletopSize,
  tokenImage,
} from '@/lib/golf/print/tabletop';
import type { PrintOptions } from '@/lib/work/sports';

/** Packs every page with the numbers to type in, a ball for each player, and the player's card. */
export async function tabletopKit(
  course: Course,
  { sheetIndex: _sheet, pageIndex: _page, hasGrid, hasMargins, ...options }: PrintOptions & TabletopOptions,
  addedFonts: readonly Uint8Array[],
  onProgress: (share: number) => void,
): Promise<MadeFile> {
  const fonts = await fontsWith(addedFonts);
  const files: Record<string, Uint8Array> = {};
  const warnings: string[] = [];
  const addImage = async (name: string, image: TypesetImage): Promise<void> => {
    files[name] = await toPng(image.picture);
    warnings.push(...image.warnings);
  };
  const settings: string[] = [];
  const pages = pagesOfCourse(course);
  for (const [index, { sheet, sheetIndex, pageIndex }] of pages.entries()) {
    const name = `sheet-${sheetIndex + 1}${course.sheets[sheetIndex].pages ? `-page-${pageIndex + 1}` : ''}.png`;
    const map = tabletopMap(course, { ...options, sheetIndex, pageIndex, hasGrid, hasMargins });
    await addImage(name, await typesetImage(map, course, fonts));
    onProgress((index + 1) / (pages.length + 1));
    settings.push(
      name,
      ...Object.entries(tabletopSettings(tabletopSize(sheet, hasMargins))).map((line) => line.join(': ')),
      '',
    );
  }
  for (let seat = 0; seat < COLORED_SEATS; seat++) files[`ball-${seat + 1}.png`] = await toPng(tokenImage(seat));
  if (holesOf(course).length > 0) await addImage('card.png', await cardImage(course, options, fonts));
  files['settings.txt'] = new TextEncoder().encode(settings.join('\r\n'));
  return zipFile(files, warnings);
}
