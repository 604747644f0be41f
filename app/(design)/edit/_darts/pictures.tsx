/** The two things that a picture can become on a board. */
import { readDrawing } from '@/app/_darts/read-drawing';
import { editWithPictures, readOrRefuse } from '@/app/_shell/own-pictures';
import { Button } from '@/app/_ui/Button';
import { closeDialog, offer, showDialog } from '@/app/_ui/notices';
import { ProblemsDialog } from '@/app/_ui/ProblemsDialog';
import { middleOf, scaleToFit } from '@/lib/core/geometry/plane';
import { clamp } from '@/lib/core/numbers';
import { count } from '@/lib/core/words';
import { drawnAreasOf } from '@/lib/darts/board/board';
import { extentOf } from '@/lib/darts/board/extent';
import { ARTWORK_MM } from '@/lib/darts/board/file';
import { addAreas } from '@/lib/darts/edit/areas';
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

export async function addDrawing(desk: Desk, file: File): Promise<void> {
  const read = await readDrawing(file);
  if (!read.ok) {
    const instead = (): void => {
      closeDialog();
      void layArtwork(desk, file);
    };
    return showDialog(
      <ProblemsDialog title={`${file.name} gives no areas`} problems={read.problems}>
        <Button onClick={instead}>Lay it under the board as artwork</Button>
      </ProblemsDialog>,
    );
  }
  const areas = drawnAreasOf(read.value);
  if (!desk.add('Add a drawing', addAreas(desk.board, areas))) return;
  desk.takeTool('select');
  desk.showAll();
  const added = desk.board;
  const instead = (): void => {
    if (desk.board === added) desk.workspace.undo();
    void layArtwork(desk, file);
  };
  const notes = [`${count(areas.length, 'shape')} added.`, ...read.warnings.map(({ message }) => message)];
  offer(notes.join(' '), { label: 'Use it as artwork instead', run: instead });
}

export const receivePicture = (desk: Desk, file: File): Promise<void> =>
  file.type === 'image/svg+xml' ? addDrawing(desk, file) : layArtwork(desk, file);
