/** A picture can become a board's artwork or its areas. */

import { editWithPictures, readOrRefuse } from '@/app/_shell/own-pictures';
import { newId } from '@/app/_store/ids';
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
import type { DartsEditor } from './editor';

/** The first picture fits the board. One that takes its place keeps that place. */
export async function layArtwork(editor: DartsEditor, file: File): Promise<void> {
  const picture = await readOrRefuse(file, 'artwork');
  if (!picture) return;
  const over = extentOf(editor.document);
  const { x, y } = middleOf(over);
  const widthMm = clamp(Math.round(picture.width * scaleToFit(picture, over)), ARTWORK_MM.least, ARTWORK_MM.most);
  const place = editor.document.artwork ?? { x: Math.round(x), y: Math.round(y), widthMm };
  if (!editWithPictures(editor.workspace, 'Lay artwork', (board) => ({ ...board, artwork: { ...place, picture } })))
    return;
  editor.set({ panel: 'shapes', selection: [] });
  editor.showAll();
}

function addAreasOf(editor: DartsEditor, drawn: Board): void {
  closeDialog();
  const areas = drawnAreasOf(drawn);
  if (!editor.add('Add a drawing', addAreas(editor.document, areas))) return;
  editor.takeTool('select');
  editor.showAll();
  notify(`${count(areas.length, 'shape')} added.`);
}

export function addDrawing(editor: DartsEditor, file: File): void {
  const layInstead = (): void => {
    closeDialog();
    void layArtwork(editor, file);
  };
  const asArtwork = <Button onClick={layInstead}>Lay it under the board as artwork</Button>;
  showDialog(
    <DrawingDialog
      key={newId()}
      file={file}
      action="Add these areas"
      onUse={(board) => addAreasOf(editor, board)}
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

export const receivePicture = async (editor: DartsEditor, file: File): Promise<void> =>
  (await kindOfFile(file, file.name)) === 'svg' ? addDrawing(editor, file) : layArtwork(editor, file);
