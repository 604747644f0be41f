import { expect, test, vi } from 'vitest';
import { MEGABYTE } from '../../../lib/core/file/limits';
import { unwrap } from '../../../lib/core/file/problem';
import { describeRound, recordsOn } from '../../../lib/core/results';
import { parseAnyFile } from '../../../lib/work/any-file';
import { writeBackup } from '../../../lib/work/backup';
import { writeSavedGame } from '../../../lib/work/saved-game';
import { sportOf } from '../../../lib/work/sports';
import { writeWork } from '../../../lib/work/work';
import { readProjectText } from '../support';
import { courseNamed, DAY_MS, eventually, inABrowser, newProfile, newTab } from './browser';
import { dartsGame, facesIn } from './games';

inABrowser();

const FROZEN = readProjectText('tests/fixtures/frozen/version-1.backup.json');

const entry = (name, savedAt, more = {}) => ({
  id: 'a',
  file: { savedAt, text: writeWork(courseNamed(name)) },
  versions: [],
  games: [],
  images: new Map(),
  ...more,
});

const backupOf = async (tab) => tab.collectBackup(await tab.listAllWork());

test('the frozen backup restores whole, and is written again with its tracing picture on every sheet', async () => {
  const { designs } = unwrap(parseAnyFile(FROZEN));
  vi.useFakeTimers({ toFake: ['Date'], now: designs.find(({ file }) => file?.deletedAt).file.deletedAt });
  const tab = await newTab();
  expect(await tab.restoreBackup(designs)).toEqual({ designs: ['added', 'binned'], merges: [], games: 3, results: 0 });
  const [written, frozen] = [unwrap(writeBackup(await backupOf(tab))), FROZEN].map((text) => JSON.parse(text));
  const [
    {
      file,
      picture: { pose, ...picture },
      ...first
    },
    ...others
  ] = frozen.designs;
  const traced = { ...first, file: { ...file, text: expect.any(String) }, tracings: [{ ...picture, name: 'picture' }] };
  expect(written).toEqual({ ...frozen, version: 2, designs: [traced, ...others] });
  const course = JSON.parse(file.text);
  const sheets = course.sheets.map((sheet) => ({ ...sheet, tracing: { picture: 'picture', ...pose } }));
  expect(JSON.parse(written.designs[0].file.text)).toEqual({ ...course, sheets });
  expect(await tab.restoreBackup(designs)).toEqual({ designs: ['same', 'same'], merges: [], games: 0, results: 0 });
});

test.each([
  ['an older one leaves the design alone', 1000, 'outdated', 'Here', 'Backed up'],
  ['a newer one takes its place', 3000, 'updated', 'Backed up', 'Here'],
])('%s, and the other becomes a version', async (_, savedAt, outcome, kept, version) => {
  const tab = await newTab();
  await tab.restoreBackup([entry('Here', 2000)]);
  const workspace = await tab.open('a');
  expect((await tab.restoreBackup([entry('Backed up', savedAt)])).designs).toEqual([outcome]);
  await eventually(() => expect(workspace.work.name).toBe(kept));
  expect(await tab.names()).toEqual([kept]);
  expect((await tab.listVersions('a')).map(({ text }) => JSON.parse(text).name)).toEqual([version]);
});

test.each([
  ['1', '12', []],
  ['123', '123', []],
  ['16', '12', ['16']],
])('against a game of 12, a backup’s game of %s leaves %s in progress', async (faces, current, past) => {
  const tab = await newTab();
  const restore = (each) =>
    tab.restoreBackup([entry('Here', 1, { games: [{ slot: 'game', text: writeSavedGame(dartsGame(each)) }] })]);
  await restore('12');
  await restore(faces);
  const place = { id: 'a', slot: 'game' };
  expect(facesIn(await tab.loadGame(place))).toBe(current);
  expect((await tab.listPastGames(place)).map(({ text }) => facesIn(text))).toEqual(past);
});

test('a design that was in the bin of an old backup is not purged on arrival', async () => {
  const first = await newTab();
  await first.restoreBackup([entry('Binned', 1)]);
  await first.setDeleted('a', true);
  const backup = await backupOf(first);
  newProfile();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 90 * DAY_MS });
  const second = await newTab();
  await second.restoreBackup(backup);
  expect(await second.names()).toEqual(['Binned']);
});

test('a backup past the limit leaves out the versions, and is refused if that is not enough', () => {
  const entries = [entry('Here', 1, { versions: [{ savedAt: 0, text: 'x'.repeat(2000) }] })];
  expect(writeBackup(entries, 1000)).toMatchObject({
    ok: true,
    warnings: [{ message: expect.stringContaining('left out') }],
  });
  expect(writeBackup(entries, 100).ok).toBe(false);
});

test('a backup that is longer than any text can be is measured without being written', () => {
  const text = 'x'.repeat(100 * MEGABYTE);
  const versions = Array.from({ length: 10 }, (_, savedAt) => ({ savedAt, text }));
  expect(writeBackup([entry('Here', 1, { versions })]).warnings[0].message).toContain('left out');
});

test('results go into a backup and come out of it once, and still give the records of the bundled designs', async () => {
  const frozen = readProjectText('tests/fixtures/frozen/results.backup.json');
  const { designs } = unwrap(parseAnyFile(frozen));
  const tab = await newTab();
  expect([(await tab.restoreBackup(designs)).results, (await tab.restoreBackup(designs)).results]).toEqual([2, 0]);
  const written = await backupOf(tab);
  expect(JSON.parse(unwrap(writeBackup(written)))).toEqual(JSON.parse(frozen));
  const records = written.map(async ({ id, results }) => {
    const { work } = await tab.open(id);
    return describeRound(recordsOn(results, sportOf(work).playKeyOf(work))[0]);
  });
  expect(await Promise.all(records)).toEqual(['4 throws', '9 strokes']);
  await tab.forgetPerson('Ann');
  expect(unwrap(writeBackup(await backupOf(tab)))).not.toContain('Ann');
});

test('a restoring that is canceled halfway changes nothing', async () => {
  const tab = await newTab();
  const canceling = new AbortController();
  const onProgress = (share) => {
    if (share > 0.5) canceling.abort();
    canceling.signal.throwIfAborted();
  };
  await expect(tab.restoreBackup(unwrap(parseAnyFile(FROZEN)).designs, onProgress)).rejects.toThrow();
  expect(await tab.names()).toEqual([]);
});
