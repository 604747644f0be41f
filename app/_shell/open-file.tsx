import type { Design } from '@/lib/design/design';
import { GAME_FILE_BYTES, parseDesignOrGame, type SavedGame } from '@/lib/design/saved-game';
import { tooLarge } from '@/lib/file/limits';
import { type Result, refuse } from '@/lib/file/problem';
import { pickFile } from '../_store/files';
import { keepGame } from '../_store/games';
import { addDesign } from '../_store/workspaces';
import { closeDialog } from '../_ui/notices';
import { showProblems } from '../_ui/ProblemsDialog';
import { type Mode, pathTo, type Router } from './places';

/** Opens a design as a new entry of the library, so that it can never replace other work. */
export function openDesign(router: Router, design: Design, mode: Mode = 'edit'): void {
  closeDialog();
  router.push(pathTo(mode, addDesign(design).id));
}

function openGame(router: Router, game: SavedGame): void {
  const workspace = addDesign(game.design);
  keepGame(workspace, 'game', game);
  router.push(pathTo('play', workspace.id));
}

export function openResult(router: Router, name: string, read: Result<Design | SavedGame>): void {
  if (!read.ok) {
    showProblems(`${name} could not be opened`, read.problems, 'Your other work is unchanged.');
    return;
  }
  if ('answers' in read.value) openGame(router, read.value);
  else openDesign(router, read.value);
  if (read.warnings.length > 0) showProblems(`${name} opened with warnings`, read.warnings);
}

export async function openFile(router: Router, file: File): Promise<void> {
  if (file.size > GAME_FILE_BYTES) return openResult(router, file.name, refuse(tooLarge()));
  const bytes = await file.arrayBuffer().catch(() => null);
  openResult(
    router,
    file.name,
    bytes ? parseDesignOrGame(new Uint8Array(bytes)) : refuse('The file cannot be read. Is it a folder?'),
  );
}

export async function pickAndOpen(router: Router): Promise<void> {
  const file = await pickFile();
  if (file) await openFile(router, file);
}
