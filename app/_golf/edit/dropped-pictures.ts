/** A picture can be traced, or printed on the map. */

import { visibleBox } from '@/app/_canvas/camera';
import { readOrRefuse } from '@/app/_shell/own-pictures';
import { notify, offer } from '@/app/_ui/notices';
import { stemFor } from '@/lib/core/file/file-name';
import { middleOf, scaleToFit } from '@/lib/core/geometry/plane';
import { contains } from '@/lib/core/hex/grid';
import { hexUnder } from '@/lib/core/hex/positions';
import { messageOf } from '@/lib/core/words';
import type { Tracing } from '@/lib/golf/course/course';
import { pastedDecoration } from '@/lib/golf/edit/decorations';
import type { GolfEditor } from './editor';
import { placeDecoration } from './place-decoration';
import { newDrawing } from './tools/decorate';
import { tracingPicturesOf } from './tracing-pictures';

export function setTracing(editor: GolfEditor, label: string, tracing: Tracing | undefined, mergeKey?: string): void {
  editor.editSheet(label, ({ tracing: _before, ...sheet }) => (tracing ? { ...sheet, tracing } : sheet), mergeKey);
}

/** Returns whether the picture could be read. */
export async function layTracing(editor: GolfEditor, file: File): Promise<boolean> {
  const pictures = tracingPicturesOf(editor.workspace);
  const picture = await pictures.add(file).catch((error: unknown) => notify(messageOf(error)));
  if (!picture) return false;
  const over = editor.wholeSheet();
  const width = picture.width * scaleToFit(picture, over);
  setTracing(editor, 'Lay a picture to trace', {
    picture: picture.name,
    ...middleOf(over),
    width,
    turn: 0,
    opacity: 0.6,
  });
  editor.set({ tool: 'picture', picked: null });
  return true;
}

/** Puts the picture in the middle of what is in view. */
export async function addOwnDrawing(editor: GolfEditor, file: File): Promise<void> {
  const raster = await readOrRefuse(file, 'drawing');
  if (!raster) return;
  const figure = { ...raster, name: stemFor(file.name.replace(/\.\w+$/, '')) };
  const inView = middleOf(visibleBox(editor.camera.store.getState()));
  const at = contains(editor.sheet, hexUnder(inView)) ? inView : middleOf(editor.wholeSheet());
  const drawing = pastedDecoration(editor.sheet, newDrawing(figure, at), null);
  placeDecoration(editor, 'Add a picture', drawing, { tool: 'decorate', decorationKind: 'drawing', figure });
}

/** A dropped or pasted picture is printed on the map while Decorate is in hand. Otherwise it is traced. */
export async function receivePicture(editor: GolfEditor, file: File): Promise<void> {
  if (editor.state.tool === 'decorate') return addOwnDrawing(editor, file);
  if (!(await layTracing(editor, file))) return;
  const laid = editor.course;
  const printInstead = (): void => {
    if (editor.course === laid) editor.workspace.undo();
    void addOwnDrawing(editor, file);
  };
  offer('The picture lies under the map, to trace.', { label: 'Print it on the map instead', run: printInstead });
}
