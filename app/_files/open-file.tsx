import { linksWorker } from '@/app/_shell/links-worker';
import { pathTo, type Router } from '@/app/_shell/routes';
import { mergeIntoLibrary } from '@/app/_store/event-merging';
import { gameStoreOf } from '@/app/_store/game-store';
import { addFromFile, addUnderOwnName } from '@/app/_store/workspaces';
import { BASE } from '@/app/_ui/deployment';
import { closeDialog, notify, showDialog } from '@/app/_ui/notices';
import { NotOpenedDialog, ProblemsDialog } from '@/app/_ui/ProblemsDialog';
import { readTextFile } from '@/app/_ui/read-text-file';
import { waitFor } from '@/app/_ui/WaitDialog';
import { eventScreensOf, screensOf } from '@/app/sports';
import { type FileKind, kindOf, kindOfFile } from '@/lib/core/file/kind';
import { type Result, refuse } from '@/lib/core/file/problem';
import { firstPayloadIn, linkOf } from '@/lib/core/links/envelope';
import { holdsLink } from '@/lib/core/links/share-path';
import { messageOf } from '@/lib/core/words';
import { type AnyFile, limitFor, parseAnyFile } from '@/lib/work/any-file';
import { briefOfEvents } from '@/lib/work/brief';
import { type SavedGame, writeSavedGame } from '@/lib/work/saved-game';
import { ALL_SPORTS, type Design, type EventOrTour, sportThatImports } from '@/lib/work/sports';
import { eventTypeOf, isEventOrTour } from '@/lib/work/work';
import { restore } from './backups';
import { filesWorker } from './files-worker';
import { describeMerge } from './merge-report';

/** Opens a design as a new entry of the library, so that it can never replace other work. */
export async function openNewDesign(router: Router, design: Design): Promise<void> {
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

const pathOfEvents = (id: string, work: EventOrTour): string =>
  eventScreensOf(work).cardOf(id, briefOfEvents(work)).path;

/** An event or a tour that is here already takes in what the file adds. */
async function openEventOrTour(router: Router, name: string, work: EventOrTour): Promise<void> {
  const passed = eventTypeOf(work).limitPassed(work);
  if (passed) return openResult(router, name, refuse(`The ${work.kind} has ${passed}.`));
  const merge = await mergeIntoLibrary('Open a file', work);
  if (!merge) return router.push(pathOfEvents((await addFromFile(work)).id, work));
  const report = describeMerge('The file', merge);
  if (!merge.after.ok) return openResult(router, name, refuse(report));
  notify(report);
  router.push(pathOfEvents(merge.id, merge.after.value));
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
  const payload = firstPayloadIn(link);
  if (!payload.ok) return openResult(router, 'The link', payload);
  if (payload.value.kind !== 'design' && payload.value.kind !== 'zipped')
    return location.assign(linkOf(BASE, payload.value));
  const read = await waitFor('Opening the link', ({ signal }) =>
    linksWorker().callOnce(async (api) => api.designIn(payload.value), signal),
  ).catch(unreadable);
  if (read) await openResult(router, 'The link', read);
}

/** A file of up to this size is read in less time than a worker takes to start. */
const SMALL_FILE_BYTES = 100_000;

/** Gives null if the user cancels. */
async function readOwnFile(file: File, kind: FileKind): Promise<Result<AnyFile> | null> {
  if (kind === 'picture')
    return refuse('This is a picture. To trace it or to print it, open a course or a board and drop it on the editor.');
  if (kind === 'workbook')
    return refuse(
      'This is a workbook. To use its names, open it under Players in an event, or under “A set for each name” on the Print screen.',
    );
  if (file.size <= SMALL_FILE_BYTES) return readTextFile(file, parseAnyFile, limitFor(kind));
  return waitFor(`Opening ${file.name}`, ({ signal }) =>
    filesWorker().callOnce(async (api) => api.readFile(file, limitFor(kind)), signal),
  );
}

const unreadable = (error: unknown): Result<never> =>
  refuse(error instanceof DOMException ? 'The file cannot be read. Is it a folder?' : messageOf(error));

export async function openFile(router: Router, file: File): Promise<void> {
  const kind = await kindOfFile(file, file.name).catch(unreadable);
  if (typeof kind !== 'string') return openResult(router, file.name, kind);
  const sport = sportThatImports(kind);
  if (sport) return (await screensOf(sport).loadImporter()).importFile(file, (design) => openNewDesign(router, design));
  const read = await readOwnFile(file, kind).catch(unreadable);
  if (read) await openResult(router, file.name, read);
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

/** Opens the text of a file, or a link. Any other text is ignored. */
export async function openText(router: Router, text: string): Promise<void> {
  const importers = await Promise.all(ALL_SPORTS.map((sport) => screensOf(sport).loadImporter()));
  const advice = importers.map(({ adviceOnPaste }) => adviceOnPaste?.(text)).find(Boolean);
  if (advice) notify(advice);
  else if (!NO_FILE.includes(kindOf(text))) await openFile(router, new File([text], 'The pasted text'));
  else if (holdsLink(text)) await openLink(router, text);
}
