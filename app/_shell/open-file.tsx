import { newId } from '@/app/_store/database';
import { pickFile } from '@/app/_store/files';
import { keepGame } from '@/app/_store/games';
import { addDesign } from '@/app/_store/workspaces';
import { closeDialog, showDialog } from '@/app/_ui/notices';
import { NotOpenedDialog, ProblemsDialog } from '@/app/_ui/ProblemsDialog';
import { tooLarge } from '@/lib/core/file/limits';
import { type Result, refuse } from '@/lib/core/file/problem';
import type { Design } from '@/lib/design/design';
import { GAME_FILE_BYTES, parseDesignOrGame, type SavedGame } from '@/lib/design/saved-game';
import { looksLikeMapData, MAP_FILE_BYTES, MAP_TOO_LARGE, TELLING_BYTES } from '@/lib/golf/import/detect';
import { ImportDialog } from './new-course/ImportDialog';
import { type Mode, pathTo, type Router } from './routes';

/** Opens a design as a new entry of the library, so that it can never replace other work. */
export function openDesign(router: Router, design: Design, mode: Mode = 'edit'): void {
  closeDialog();
  router.push(pathTo(mode, addDesign(design).id));
}

function openGame(router: Router, game: SavedGame): void {
  closeDialog();
  const workspace = addDesign(game.design);
  keepGame(workspace, 'game', game);
  router.push(pathTo('play', workspace.id));
}

export function openResult(router: Router, name: string, read: Result<Design | SavedGame>): void {
  if (!read.ok) {
    showDialog(<NotOpenedDialog name={name} problems={read.problems} />);
    return;
  }
  if ('answers' in read.value) openGame(router, read.value);
  else openDesign(router, read.value);
  if (read.warnings.length > 0)
    showDialog(<ProblemsDialog title={`${name} opened with warnings`} problems={read.warnings} />);
}

async function bytesOf(file: Blob): Promise<Uint8Array | null> {
  const buffer = await file.arrayBuffer().catch(() => null);
  return buffer && new Uint8Array(buffer);
}

export async function openFile(router: Router, file: File): Promise<void> {
  const start = await bytesOf(file.slice(0, TELLING_BYTES));
  if (start && looksLikeMapData(file.name, start)) {
    if (file.size > MAP_FILE_BYTES) return openResult(router, file.name, refuse(MAP_TOO_LARGE));
    // Each file gets a dialog of its own, though every export is named map.osm.
    return showDialog(<ImportDialog key={newId()} file={file} onOpen={(course) => openDesign(router, course)} />);
  }
  if (file.size > GAME_FILE_BYTES) return openResult(router, file.name, refuse(tooLarge()));
  const bytes = await bytesOf(file);
  openResult(router, file.name, bytes ? parseDesignOrGame(bytes) : refuse('The file cannot be read. Is it a folder?'));
}

export async function pickAndOpen(router: Router): Promise<void> {
  const file = await pickFile();
  if (file) await openFile(router, file);
}
