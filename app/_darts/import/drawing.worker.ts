import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { expose } from 'comlink';
import { once } from 'es-toolkit';
import { fetchBytes, fetchFont } from '@/app/_ui/fetch-bytes';
import { FONT_FACES } from '@/lib/core/drawing/font-faces';
import type { Picture } from '@/lib/core/drawing/shapes';
import { LIMITS, tooLarge } from '@/lib/core/file/limits';
import { accept, type Result, refuse } from '@/lib/core/file/problem';
import type { Board } from '@/lib/darts/board/board';
import { describeSize } from '@/lib/darts/board/extent';
import { boardPicture } from '@/lib/darts/drawing/board';
import { nameForDrawing } from '@/lib/darts/import/name';
import type { Normalizer } from '@/lib/darts/import/read/normalize';
import { boardFromSvg } from '@/lib/darts/import/svg';

export interface ImportedBoard {
  readonly board: Board;
  readonly picture: Picture;
  readonly size: string;
}

const NOT_LOADED = 'The reader of drawings did not load. Check the connection, and try again.';

const loadNormalizer = once(async (): Promise<Normalizer> => {
  const wasm = fetchBytes(new URL('@resvg/resvg-wasm/index_bg.wasm', import.meta.url));
  const [font] = await Promise.all([fetchFont(FONT_FACES.body.file), initWasm(wasm)]);
  return { Resvg, font };
});

const api = {
  async importDrawing(file: File): Promise<Result<ImportedBoard>> {
    if (file.size > LIMITS.fileBytes) return refuse(tooLarge());
    const normalizer = await loadNormalizer().catch(() => null);
    if (!normalizer) return refuse(NOT_LOADED);
    const read = boardFromSvg(new Uint8Array(await file.arrayBuffer()), nameForDrawing(file.name), normalizer);
    if (!read.ok) return read;
    const board = read.value;
    return accept({ board, picture: boardPicture(board, 'color'), size: describeSize(board) }, read.warnings);
  },
};

export type DrawingApi = typeof api;

expose(api);
