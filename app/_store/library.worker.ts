import { expose } from 'comlink';
import type { Picture } from '@/lib/core/drawing/shapes';
import { unwrap } from '@/lib/core/file/problem';
import { type Design, sportOf } from '@/lib/work/sports';
import { parseWork } from '@/lib/work/work';
import { describeWork } from './describe-work';

const drawThumbnail = (design: Design): Promise<Picture> => sportOf(design).drawThumbnail(design, 'color');

const api = {
  describeWork,
  drawThumbnail,
  drawStoredThumbnail: (text: string) => drawThumbnail(unwrap(parseWork(text)) as Design),
};

export type LibraryApi = typeof api;

expose(api);
