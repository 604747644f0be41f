import { toPng } from '@/app/_canvas/to-png';
import { inOwnWorker, showWarnings, typesetImage } from '@/app/_print/print-jobs';
import { downloadZip } from '@/app/_print/zips';
import { COLORED_SEATS } from '@/lib/core/drawing/player-colors';
import { titleOf } from '@/lib/core/file/about';
import { fileNameFor } from '@/lib/core/file/file-name';
import type { TypesetImage } from '@/lib/core/print/typeset-image';
import type { Course } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { pagesOfCourse } from '@/lib/golf/course/pages';
import {
  type TabletopOptions,
  tabletopMap,
  tabletopSettings,
  tabletopSize,
  tokenImage,
} from '@/lib/golf/print/tabletop';
import type { PrintOptions } from '@/lib/work/sports';

/** Saves every page with the numbers to type in, a ball for each player, and the player's card. */
export async function saveTabletopKit(
  course: Course,
  { sheetIndex: _sheet, pageIndex: _page, hasGrid, hasMargins, ...options }: PrintOptions & TabletopOptions,
  addedFonts: readonly Uint8Array[],
): Promise<void> {
  const files: Record<string, Uint8Array> = {};
  const warnings: string[] = [];
  const addImage = async (name: string, image: TypesetImage): Promise<void> => {
    files[name] = await toPng(image.picture);
    warnings.push(...image.warnings);
  };
  const settings: string[] = [];
  for (const { sheet, sheetIndex, pageIndex } of pagesOfCourse(course)) {
    const name = `sheet-${sheetIndex + 1}${course.sheets[sheetIndex].pages ? `-page-${pageIndex + 1}` : ''}.png`;
    const map = tabletopMap(course, { ...options, sheetIndex, pageIndex, hasGrid, hasMargins });
    await addImage(name, await typesetImage(map, course, addedFonts));
    settings.push(
      name,
      ...Object.entries(tabletopSettings(tabletopSize(sheet, hasMargins))).map((line) => line.join(': ')),
      '',
    );
  }
  for (let seat = 0; seat < COLORED_SEATS; seat++) files[`ball-${seat + 1}.png`] = await toPng(tokenImage(seat));
  const card = holesOf(course).length > 0 && (await inOwnWorker((api) => api.card(course, options, addedFonts)));
  if (card) await addImage('card.png', card);
  files['settings.txt'] = new TextEncoder().encode(settings.join('\r\n'));
  downloadZip(fileNameFor(`${titleOf(course)} tabletop`, 'zip'), files);
  showWarnings(warnings);
}
