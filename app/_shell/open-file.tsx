import { readDrawing } from '@/app/_darts/read-drawing';
import { newId } from '@/app/_store/database';
import { mergeIntoLibrary } from '@/app/_store/fixtures';
import { keeperOf } from '@/app/_store/game-keeper';
import { addFromFile, addUnderOwnName } from '@/app/_store/workspaces';
import { BASE } from '@/app/_ui/deployment';
import { closeDialog, notify, showDialog } from '@/app/_ui/notices';
import { NotOpenedDialog, ProblemsDialog } from '@/app/_ui/ProblemsDialog';
import { tooLarge } from '@/lib/core/file/limits';
import { type Result, refuse } from '@/lib/core/file/problem';
import { messageOf } from '@/lib/core/words';
import { looksLikeSvg } from '@/lib/darts/import/detect';
import { type AnyFile, limitFor, parseAnyFile, TELLING_END_BYTES } from '@/lib/design/any-file';
import type { Design } from '@/lib/design/design';
import { holdsLink } from '@/lib/design/links/share-path';
import { type SavedGame, writeSavedGame } from '@/lib/design/saved-game';
import { isFixture } from '@/lib/design/work';
import { parseClip } from '@/lib/golf/edit/clipboard';
import { limitPassed } from '@/lib/golf/events/merge';
import type { Fixture } from '@/lib/golf/events/tour';
import { looksLikeMapData, MAP_FILE_BYTES, MAP_TOO_LARGE, TELLING_BYTES } from '@/lib/golf/import/detect';
import { restore } from './backups';
import { describeMerge } from './merge-report';
import { ImportDialog } from './new-course/ImportDialog';
import { pathOf, pathTo, type Router } from './routes';

/** Opens a design as a new entry of the library, so that it can never replace other work. */
export async function openDesign(router: Router, design: Design): Promise<void> {
  closeDialog();
  router.push(pathTo('edit', (await addUnderOwnName(design)).id));
}

async function openGame(router: Router, game: SavedGame): Promise<void> {
  const workspace = await addFromFile(game.design);
  const keeper = keeperOf(workspace, 'game');
  await keeper.loaded;
  const isThere = keeper.game && writeSavedGame(keeper.game) === writeSavedGame(game);
  if (!isThere && keeper.start(game)) notify('The game that was going on here is kept under Past games.');
  router.push(pathTo('play', workspace.id));
}

/** An event or a tour that is here already takes in what the file adds. */
async function openFixture(router: Router, name: string, fixture: Fixture): Promise<void> {
  const passed = limitPassed(fixture);
  if (passed) return openResult(router, name, refuse(`The ${fixture.kind} has ${passed}.`));
  const merge = await mergeIntoLibrary('Open a file', fixture);
  if (!merge) return router.push(pathOf((await addFromFile(fixture)).id, fixture));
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
  else if (isFixture(value)) await openFixture(router, name, value);
  else router.push(pathTo('edit', (await addFromFile(value)).id));
  if (warnings.length > 0) showDialog(<ProblemsDialog title={`${name} opened with warnings`} problems={warnings} />);
}

/** A design opens at once. Any other link gets the page that it leads to. */
async function openLink(router: Router, link: string): Promise<void> {
  const [{ firstParcelIn, linkOf }, { parseShareLink }] = await Promise.all([
    import('@/lib/design/links/envelope'),
    import('@/lib/design/links/share'),
  ]);
  const parcel = firstParcelIn(link);
  if (!parcel.ok || parcel.value.kind === 'design' || parcel.value.kind === 'zipped')
    return openResult(router, 'The link', parseShareLink(link));
  location.assign(linkOf(BASE, parcel.value));
}

const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

async function readFile(file: File): Promise<Result<AnyFile> | 'map' | 'drawing'> {
  const ends = await bytesOf(new Blob([file.slice(0, TELLING_END_BYTES), file.slice(-TELLING_END_BYTES)]));
  if (looksLikeSvg(file.name, ends)) return 'drawing';
  if (file.type.startsWith('image/'))
    return refuse('This is a picture. To trace it or to print it, open a course or a board and drop it on the editor.');
  if (looksLikeMapData(file.name, ends.subarray(0, TELLING_BYTES)))
    return file.size > MAP_FILE_BYTES ? refuse(MAP_TOO_LARGE) : 'map';
  const limit = limitFor(ends);
  return file.size > limit ? refuse(tooLarge(limit)) : parseAnyFile(await bytesOf(file));
}

async function openDrawing(router: Router, file: File): Promise<void> {
  const read = await readDrawing(file);
  if (!read.ok) return openResult(router, file.name, read);
  await openDesign(router, read.value);
  notify(['The drawing is now a darts board.', ...read.warnings.map(({ message }) => message)].join(' '));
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

/** JSON, perhaps after a comment or in a code fence, or the XML of a map or a drawing. */
const START_OF_FILE = /^\s*([{/`]|<\?xml|<osm|<kml|<svg)/;

/** The text of a file, or a link. Any other text is ignored. */
export async function openText(router: Router, text: string): Promise<void> {
  if (parseClip(text)) notify('That is a part of a map. Open a course in the editor, and paste it there.');
  else if (START_OF_FILE.test(text)) await openFile(router, new File([text], 'The pasted text'));
  else if (holdsLink(text)) await openLink(router, text);
}
