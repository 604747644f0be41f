import { expose } from 'comlink';
import { type ImageRequest, imageFile, type MadeFile } from '@/app/_print/made-file';
import type { Style } from '@/lib/core/drawing/palette';
import type { Board } from '@/lib/darts/board/board';
import { boardImage } from '@/lib/darts/print/board-image';

const api = {
  board: (board: Board, style: Style, request: ImageRequest): Promise<MadeFile> =>
    imageFile(board, { picture: boardImage(board, style), unit: 'mm' }, request),
};

export type ImageApi = typeof api;

expose(api);
