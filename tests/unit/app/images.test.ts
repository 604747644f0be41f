import { expect, test } from 'vitest';
import { unwrap } from '../../../lib/core/file/problem';
import { readRaster } from '../../../lib/core/file/raster';
import { parseAnyFile } from '../../../lib/work/any-file';
import { writeBackup } from '../../../lib/work/backup';
import { writeSavedGame } from '../../../lib/work/saved-game';
import { parseWork, writeWork } from '../../../lib/work/work';
import { noisyUrl } from '../pictures';
import { readProjectText } from '../support';
import { courseNamed, inABrowser, newProfile, newTab } from './browser';
import { dartsGame } from './games';

inABrowser();

const [FIRST, SECOND] = [1, 2].map((seed) => unwrap(readRaster(noisyUrl(16, seed))));
const textWith = (cover, name = 'Art') => writeWork({ ...courseNamed(name), cover });
const gameWith = (cover, seed) =>
  writeSavedGame({ ...dartsGame('1', seed), design: { ...dartsGame('').design, cover } });
const PLACE = { id: 'a', slot: 'game' };

const timesIn = (text) => [FIRST, SECOND].map(({ source }) => text.split(source).length - 1);

const timesStored = async (tab) =>
  timesIn(
    JSON.stringify(await tab.lookUp((stores) => Promise.all(Object.values(stores).map((store) => store.getAll())))),
  );

async function saveAll(tab, texts) {
  for (const text of texts)
    await tab.saveRecord({ id: 'a', text, basedOn: (await tab.loadRecord('a'))?.revision ?? 0, keepVersion: true });
}

const wholeVersions = async (tab) =>
  Promise.all((await tab.listVersions('a')).map(({ text }) => tab.loadWithImages('a', text)));

const TEXTS = [textWith(FIRST, 'One'), textWith(FIRST, 'Two'), textWith(SECOND, 'Three'), textWith(SECOND, 'Four')];

test('versions and games share one copy of each picture, in the store and in a backup', async () => {
  const tab = await newTab();
  await saveAll(tab, TEXTS);
  await tab.saveGame({ ...PLACE, text: gameWith(FIRST, 'now'), setAside: [gameWith(SECOND, 'past')] }, () => true);
  const backup = unwrap(writeBackup(await tab.collectBackup(await tab.listAllWork())));
  expect([await timesStored(tab), timesIn(backup)]).toEqual([
    [1, 1],
    [1, 1],
  ]);
  expect(JSON.parse(backup).designs[0].file.text).toBe(TEXTS[3]);

  newProfile();
  const other = await newTab();
  await other.restoreBackup(unwrap(parseAnyFile(backup)).designs);
  expect([(await other.loadRecord('a')).text, ...(await wholeVersions(other))]).toEqual(TEXTS.toReversed());
  expect([await other.loadGame(PLACE), await timesStored(other)]).toEqual([gameWith(FIRST, 'now'), [1, 1]]);
});

test('a picture is deleted once nothing names it', async () => {
  const tab = await newTab();
  await saveAll(tab, [textWith(FIRST)]);
  await tab.saveRecord({ id: 'a', text: textWith(FIRST, 'Two'), basedOn: 1 });
  await tab.saveRecord({ id: 'a', text: textWith(SECOND), basedOn: 2 });
  await tab.saveRecord({ id: 'a', text: textWith(undefined), basedOn: 3 });
  expect(await timesStored(tab)).toEqual([1, 1]);
  await saveAll(tab, [textWith(undefined, 'Five')]);
  expect(await timesStored(tab)).toEqual([1, 0]);
});

test('a store of version 1 reads as it is, and then gives back the room that its repeated pictures took', async () => {
  const tab = await newTab();
  await tab.transact(async ({ designs, versions, attachments }) => {
    await designs.put({ id: 'a', text: TEXTS[3], revision: 4, savedAt: 4 });
    for (const savedAt of [0, 1, 2]) await versions.put({ id: 'a', savedAt, text: TEXTS[savedAt] });
    await attachments.put(gameWith(FIRST, 'now'), ['a', 'game']);
    await attachments.put({ keptAt: 1, text: gameWith(FIRST, 'past') }, ['a', 'past-game 1']);
  });
  const contents = async () => [await tab.loadRecord('a'), await wholeVersions(tab), await tab.loadGame(PLACE)];
  const before = await contents();
  expect(await timesStored(tab)).toEqual([4, 2]);
  await tab.storePicturesOnce();
  expect([await contents(), await timesStored(tab)]).toEqual([before, [1, 1]]);
});

test('the frozen store and backup of version 2 open with their pictures', async () => {
  const frozen = (name) => readProjectText(`tests/fixtures/frozen/version-2.${name}.json`);
  const { designs, versions, attachments } = JSON.parse(frozen('store'));
  const fills = [
    (tab) => tab.restoreBackup(unwrap(parseAnyFile(frozen('backup'))).designs),
    (tab) =>
      tab.transact((stores) =>
        Promise.all([
          ...designs.map((record) => stores.designs.put(record)),
          ...versions.map((record) => stores.versions.put(record)),
          ...attachments.map(({ key, value }) => stores.attachments.put(value, key)),
        ]),
      ),
  ];
  for (const fill of fills) {
    newProfile();
    const tab = await newTab();
    await fill(tab);
    const files = [(await tab.loadRecord('a')).text, ...(await wholeVersions(tab)), await tab.loadGame(PLACE)].map(
      parseAnyFile,
    );
    expect(files.map(({ value }) => (value.design ?? value).cover.width)).toEqual([8, 4, 4]);
  }
});

test.each(['data:image/png', 'hexlinks-image:logo'])(
  'a version with the label %s reads as it was typed',
  async (text) => {
    const file = JSON.parse(writeWork(courseNamed('Art')));
    const labeled = JSON.stringify({ ...file, sheets: [{ ...file.sheets[0], labels: [{ text, hex: 'A1' }] }] });
    const tab = await newTab();
    await saveAll(tab, [labeled, TEXTS[0]]);
    const [version] = await tab.listVersions('a');
    expect(unwrap(parseWork(version.text)).sheets[0].decorations[0].text).toBe(text);
  },
);
