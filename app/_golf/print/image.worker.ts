import { expose } from 'comlink';
import { type ImageRequest, imageFile, type MadeFile } from '@/app/_print/made-file';
import type { Course } from '@/lib/golf/course/course';
import { titleFontOf } from '@/lib/golf/course/look';
import { mapImage } from '@/lib/golf/print/map-image';
import { type TabletopOptions, tabletopMap } from '@/lib/golf/print/tabletop';
import { tabletopKit } from './tabletop-kit';

const api = {
  map(course: Course, look: TabletopOptions, isTabletop: boolean, request: ImageRequest): Promise<MadeFile> {
    const picture = isTabletop ? tabletopMap(course, look) : mapImage(course, look);
    return imageFile(course, { picture, unit: isTabletop ? 'px' : 'mm', font: titleFontOf(course) }, request);
  },
  tabletopKit,
};

export type ImageApi = typeof api;

expose(api);
