import { expose } from 'comlink';
import { fitted } from '@/lib/core/drawing/shapes';
import { shopFiles } from '@/lib/work/print/shop';
import { type MadeFile, zipFile } from './made-file';
import { toPng } from './offscreen';
import type { PrintRequest } from './print.worker';
import { fontsWith } from './worker-fonts';

const PREVIEW_PX = { width: 1200, height: 1200 };

const api = {
  async zip({ subject, options, fonts }: PrintRequest, onProgress: (share: number) => void): Promise<MadeFile> {
    const { files, previews, warnings } = await shopFiles(subject, options, await fontsWith(fonts), onProgress);
    const all = { ...files };
    for (const [path, picture] of Object.entries(previews)) all[path] = await toPng(fitted(picture, PREVIEW_PX));
    return zipFile(all, ['The zip is saved.', ...warnings.slice(0, 1)]);
  },
};

export type ShopApi = typeof api;

expose(api);
