import { LIMITS, tooLarge } from '@/lib/core/file/limits';
import { type Result, refuse } from '@/lib/core/file/problem';
import type { Board } from '@/lib/darts/board/board';
import { nameForDrawing } from '@/lib/darts/import/name';

/** An SVG file as a board. Its reader is loaded only now. */
export async function readDrawing(file: File): Promise<Result<Board>> {
  if (file.size > LIMITS.fileBytes) return refuse(tooLarge());
  const { boardFromSvg } = await import('@/lib/darts/import/svg');
  return boardFromSvg(new Uint8Array(await file.arrayBuffer()), nameForDrawing(file.name));
}
