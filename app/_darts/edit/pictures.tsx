/** The two things that a picture can become on a board. */

import { editWithPictures, readOrRefuse } from '@/app/_shell/own-pictures';
import { newId } from '@/app/_store/database';
import { Button } from '@/app/_ui/Button';
import { closeDialog, notify, showDialog } from '@/app/_ui/notices';
import { ProblemsDialog } from '@/app/_ui/ProblemsDialog';
import { kindOfFile } from '@/lib/core/file/kind';
import { middleOf, scaleToFit } from '@/lib/core/geometry/plane';
import { clamp } from '@/lib/core/numbers';
import { count } from '@/lib/core/words';
import { type Board, drawnAreasOf } from '@/lib/darts/board/board';
import { extentOf } from '@/lib/darts/board/extent';
import { ARTWORK_MM } from '@/lib/darts/board/file';
import { addAreas } from '@/lib/darts/edit/areas';
import { DrawingDialog } from '../import/DrawingDialog';
import type { Desk } from './desk';

/** The first picture fits the board. One that takes its place keeps that place. */
export async function layArtwork(desk: Desk, file: File): Promise<void> {
  const picture = await readOrRefuse(file, 'artwork');
  if (!picture) return;
  const over = extentOf(desk.board);
  const { x, y } = middleOf(over);
  const widthMm = clamp(Math.round(picture.width * scaleToFit(picture, over)), ARTWORK_MM.least, ARTWORK_MM.most);
  const place = desk.board.artwork ?? { x: Math.round(x), y: Math.round(y), widthMm };
  if (!editWithPictures(desk.workspace, 'Lay artwork', (board) => ({ ...board, artwork: { ...place, picture } })))
    return;
  desk.set({ panel: 'shapes', chosen: [] });
  desk.showAll();
}

function addAreasOf(desk: Desk, drawn: Board): void {
  closeDialog();
  const areas = drawnAreasOf(drawn);
  if (!desk.add('Add a drawing', addAreas(desk.board, areas))) return;
  desk.takeTool('select');
  desk.showAll();
  notify(`${count(areas.length, 'shape')} added.`);
}

export function addDrawing(desk: Desk, file: File): void {
  const layInstead = (): void => {
    closeDialog();
    void layArtwork(desk, file);
  };
  const asArtwork = <Button onClick={layInstead}>Lay it under the board as artwork</Button>;
  showDialog(
    <DrawingDialog
      key={newId()}
      file={file}
      action="Add these areas"
      onUse={(board) => addAreasOf(desk, board)}
      refusal={(problems) => (
        <ProblemsDialog title={`${file.name} gives no areas`} problems={problems}>
          {asArtwork}
        </ProblemsDialog>
      )}
    >
      {asArtwork}
    </DrawingDialog>,
  );
}

export const receivePicture = async (desk: Desk, file: File): Promise<void> =>
  (await kindOfFile(file, file.name)) === 'svg' ? addDrawing(desk, file) : layArtwork(desk, file);
