import { DrawingDialog } from '@/app/_darts/import/DrawingDialog';
import { ImportDialog } from '@/app/_golf/import/ImportDialog';
import { pathOf, pathTo, type Router } from '@/app/_shell/routes';
import { newId } from '@/app/_store/database';
import { mergeIntoLibrary } from '@/app/_store/events';
import { gameStoreOf } from '@/app/_store/game-store';
import { addFromFile, addUnderOwnName } from '@/app/_store/workspaces';
import { BASE } from '@/app/_ui/deployment';
import { closeDialog, notify, showDialog } from '@/app/_ui/notices';
import { NotOpenedDialog, ProblemsDialog } from '@/app/_ui/ProblemsDialog';
import { readTextFile } from '@/app/_ui/read-text-file';
import { type FileKind, isMapData, kindOf, kindOfFile } from '@/lib/core/file/kind';
import { type Result, refuse } from '@/lib/core/file/problem';
import { holdsLink } from '@/lib/core/links/share-path';
import { messageOf } from '@/lib/core/words';
import { type AnyFile, limitFor, parseAnyFile } from '@/lib/design/any-file';
import type { Design } from '@/lib/design/design';
import { type SavedGame, writeSavedGame } from '@/lib/design/saved-game';
import { isEventOrTour } from '@/lib/design/work';
import { parseClip } from '@/lib/golf/edit/clipboard';
import { limitPassed } from '@/lib/golf/events/merge';
import type { EventOrTour } from '@/lib/golf/events/tour';
import { MAP_FILE_BYTES, MAP_TOO_LARGE } from '@/lib/golf/import/limits';
import { restore } from './backups';
import { describeMerge } from './merge-report';

/** Opens a design as a new entry of the library, so that it can never replace other work. */
export async function openDesign(router: Router, design: Design): Promise<void> {
  closeDialog();
  router.push(pathTo('edit', (await addUnderOwnName(design)).id));
}

async function openGame(router: Router, game: SavedGame): Promise<void> {
  const workspace = await addFromFile(game.design);
  const gameStore = gameStoreOf(workspace, 'game');
  await gameStore.loaded;
  const isThere = gameStore.game && writeSavedGame(gameStore.game) === writeSavedGame(game);
  if (!isThere && gameStore.start(game)) notify('The game that was going on here is kept under Past games.');
  router.push(pathTo('play', workspace.id));
}

/** An event or a tour that is here already takes in what the file adds. */
async function openEventOrTour(router: Router, name: string, eventOrTour: EventOrTour): Promise<void> {
  const passed = limitPassed(eventOrTour);
  if (passed) return openResult(router, name, refuse(`The ${eventOrTour.kind} has ${passed}.`));
  const merge = await mergeIntoLibrary('Open a file', eventOrTour);
  if (!merge) return router.push(pathOf((await addFromFile(eventOrTour)).id, eventOrTour));
  const report = describeMerge('The file', merge);
  if (!merge.after.ok) return openResult(router, name, refuse(report));
  notify(report);
  router.push(pathOf(merge.id, merge.after.value));
}

async function openResult(router: Router, name: string, read: Result<AnyFile>): Promise<void> {
  if (!read.ok) return showDialog(<NotOpenedDialog name={name} problems={read.problems} />);
  const { value, warnings } = read;
  closeDialog();
  if (value.kind === 'backup') return restore(router, value);
  if ('answers' in value) await openGame(router, value);
  else if (isEventOrTour(value)) await openEventOrTour(router, name, value);
  else router.push(pathTo('edit', (await addFromFile(value)).id));
  if (warnings.length > 0) showDialog(<ProblemsDialog title={`${name} opened with warnings`} problems={warnings} />);
}

/** A design opens at once. Any other link gets the page that it leads to. */
async function openLink(router: Router, link: string): Promise<void> {
  const [{ firstPayloadIn, linkOf }, { parseShareLink }] = await Promise.all([
    import('@/lib/core/links/envelope'),
    import('@/lib/design/share-link'),
  ]);
  const payload = firstPayloadIn(link);
  if (!payload.ok || payload.value.kind === 'design' || payload.value.kind === 'zipped')
    return openResult(router, 'The link', parseShareLink(link));
  location.assign(linkOf(BASE, payload.value));
}

async function readFile(file: File): Promise<Result<AnyFile> | 'map' | 'drawing'> {
  const kind = await kindOfFile(file, file.name);
  if (kind === 'svg') return 'drawing';
  if (kind === 'picture')
    return refuse('This is a picture. To trace it or to print it, open a course or a board and drop it on the editor.');
  if (kind === 'workbook')
    return refuse(
      'This is a workbook. To use its names, open it under Players in an event, or under “A set for each name” on the Print screen.',
    );
  if (isMapData(kind)) return file.size > MAP_FILE_BYTES ? refuse(MAP_TOO_LARGE) : 'map';
  return readTextFile(file, parseAnyFile, limitFor(kind));
}

function openDrawing(router: Router, file: File): void {
  showDialog(
    <DrawingDialog
      key={newId()}
      file={file}
      action="Use this board"
      onUse={(board) => openDesign(router, board)}
      refusal={(problems) => <NotOpenedDialog name={file.name} problems={problems} />}
    />,
  );
}

export async function openFile(router: Router, file: File): Promise<void> {
  const read = await readFile(file).catch((error: unknown) =>
    refuse(error instanceof DOMException ? 'The file cannot be read. Is it a folder?' : messageOf(error)),
  );
  if (read === 'drawing') return openDrawing(router, file);
  if (read !== 'map') return openResult(router, file.name, read);
  // Each file gets a dialog of its own, though every export is named map.osm.
  showDialog(<ImportDialog key={newId()} file={file} onOpen={(course) => openDesign(router, course)} />);
}

export async function openFromDesktop(router: Router, handles: readonly FileSystemFileHandle[]): Promise<void> {
  for (const handle of handles) {
    await handle.getFile().then(
      (file) => openFile(router, file),
      () => openResult(router, handle.name, refuse('The file cannot be read. Has it been moved?')),
    );
  }
}

const NO_FILE: readonly FileKind[] = ['unknown', 'markup'];

/** The text of a file, or a link. Any other text is ignored. */
export async function openText(router: Router, text: string): Promise<void> {
  if (parseClip(text)) notify('That is a part of a map. Open a course in the editor, and paste it there.');
  else if (!NO_FILE.includes(kindOf(text))) await openFile(router, new File([text], 'The pasted text'));
  else if (holdsLink(text)) await openLink(router, text);
}
