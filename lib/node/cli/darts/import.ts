import { count, oneLine } from '../../../core/words';
import { areasOf } from '../../../darts/board/board';
import { describeSize } from '../../../darts/board/extent';
import { writeBoard } from '../../../darts/board/file';
import { nameForDrawing } from '../../../darts/import/name';
import { bundledFonts } from '../../installation';
import { loadResvg } from '../../resvg';
import { orFail, writeOutput } from '../files';

export async function importDrawing(file: string, bytes: Uint8Array, { output }: { output: string }): Promise<void> {
  // The reader of drawings is slow to load, and no other command needs it.
  const [{ boardFromSvg }, { Resvg }, fonts] = await Promise.all([
    import('../../../darts/import/svg'),
    loadResvg(),
    bundledFonts(),
  ]);
  const board = orFail(file, boardFromSvg(bytes, nameForDrawing(file), { Resvg, font: fonts.body }));
  await writeOutput(output, writeBoard(board));
  console.error(
    `Wrote ${output}: ${oneLine(board.name)}, ${count(areasOf(board).length, 'area')}, ${describeSize(board)}.`,
  );
}
