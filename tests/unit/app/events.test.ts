import { expect, test } from 'vitest';
import { blankCard } from '../../../lib/golf/events/cards';
import { changeCard } from '../../../lib/golf/events/entrants';
import { newTour } from '../../../lib/golf/events/tour';
import { writeSavedGame } from '../../../lib/work/saved-game';
import { writeWork } from '../../../lib/work/work';
import { cardsIn, eventOn, handedIn, idOf, listed, typed, withCards } from '../golf/events/support';
import { eventually, fillStore, inABrowser, muteTabs, newProfile, newTab } from './browser';
import { dartsGame, facesIn } from './games';

inABrowser();

const EVENT = eventOn();

const entry = (id, work, savedAt = 1, more = {}) => ({
  id,
  file: { savedAt, text: writeWork(work), ...more },
  versions: [],
  games: [],
  images: new Map(),
});

/** The cards of every copy outside the bin. */
const copiesIn = async (tab) =>
  (await tab.listEvents()).flatMap(({ isDeleted, work, event }) => (isDeleted ? [] : [[work.kind, cardsIn(event)]]));

async function tabWith(work) {
  const tab = await newTab();
  const workspace = tab.addWork(work);
  await tab.saveAllWork();
  return [tab, workspace];
}

test('results that tabs count at the same time are all kept, and an open tour follows', async () => {
  const [organizer, workspace] = await tabWith(newTour('Year', [EVENT]));
  const tabs = [await newTab(), await newTab(), await newTab()];
  const found = await Promise.all(tabs.map((tab) => tab.findEvent(EVENT.key)));
  await Promise.all(
    tabs.map((tab, index) => tab.changeEvent(found[index], (event) => handedIn(event, `Kid ${index}`))),
  );
  await eventually(() => expect(workspace.work.events[0].entries).toHaveLength(3));
  expect(await organizer.names()).toEqual(['Year']);
});

test('a result that comes in while scores are typed joins them, and makes no copy', async () => {
  const [[organizer, workspace], other] = [await tabWith(EVENT), await newTab()];
  muteTabs();
  await other.changeEvent(await other.findEvent(EVENT.key), (event) => handedIn(event, 'Fay'));
  workspace.edit('Type', (event) => withCards(event, { Al: [3, 4] }));
  await organizer.saveAllWork();
  expect(await copiesIn(other)).toEqual([['event', { Al: '3,4', Fay: '1,1' }]]);
});

test('scores that a closing page could not store join a result that came in since, and make no copy', async () => {
  const [[organizer, workspace], other] = [await tabWith(EVENT), await newTab()];
  muteTabs();
  await other.changeEvent(await other.findEvent(EVENT.key), (event) => handedIn(event, 'Fay'));
  const makeRoom = fillStore();
  workspace.edit('Type', (event) => withCards(event, { Al: [3, 4] }));
  await organizer.saveAllWork();
  makeRoom();
  const [name] = Object.keys(localStorage).filter((key) => key.includes('unsaved:'));
  localStorage.setItem(name, JSON.stringify({ ...JSON.parse(localStorage[name]), basedOn: 1 }));
  expect(await copiesIn(await newTab())).toEqual([['event', { Al: '3,4', Fay: '1,1' }]]);
});

test('a result finds the organizer’s event before a guest’s copy, and a deleted one last', async () => {
  const tab = await newTab();
  const [own, guest] = [EVENT, { ...EVENT, isGuest: true }].map(tab.addWork);
  expect(await tab.findEvent(EVENT.key)).toMatchObject({ id: own.id });
  await tab.setDeleted(own.id, true);
  expect(await tab.findEvent(EVENT.key)).toMatchObject({ id: guest.id, isDeleted: false });
  expect(await tab.findEvent('other')).toBeNull();
});

const [WITH_BOB, WITH_CAT] = ['Bob', 'Cat'].map((name) => handedIn(handedIn(EVENT, 'Ann'), name));
const ALL = { Ann: '1,1', Bob: '1,1', Cat: '1,1' };

test.each([
  ['one record', entry('a', WITH_BOB, 1), entry('a', WITH_CAT, 2), 'event'],
  ['two records', entry('a', WITH_BOB), entry('b', WITH_CAT), 'event'],
  ['an invitation', entry('a', WITH_BOB), entry('b', { ...WITH_CAT, isGuest: true }), 'event'],
  ['an event and its tour', entry('a', WITH_BOB), entry('b', newTour('Year', [WITH_CAT])), 'tour'],
  ['two tours', entry('a', newTour('Year', [WITH_BOB])), entry('b', newTour('Year', [WITH_CAT])), 'tour'],
])('backups of %s leave one copy with every round, in any order and however often', async (_, a, b, kind) => {
  for (const backups of [[[a], [b]], [[b], [a], [b], [a]], [[a, b]]]) {
    newProfile();
    const tab = await newTab();
    for (const backup of backups) await tab.restoreBackup(backup);
    expect(await copiesIn(tab)).toEqual([[kind, ALL]]);
  }
});

test('a backup brings back a cleared card, as a step to undo', async () => {
  const [tab, workspace] = await tabWith(WITH_BOB);
  const backup = await tab.collectBackup(await tab.listAllWork());
  workspace.edit('Clear', (event) => changeCard(event, { id: idOf(event, 'Bob'), index: 0 }, () => blankCard(event)));
  await tab.restoreBackup(backup);
  expect([cardsIn(workspace.work).Bob, tab.toast()]).toEqual(['1,1', null]);
  workspace.undo();
  expect(cardsIn(workspace.work).Bob).toBe(',');
});

test('a merge past the limit changes nothing, and a backup’s copy is then kept as a version', async () => {
  const [ours, theirs] = ['Ann', 'Bob'].map((name) =>
    listed(EVENT, ...Array.from({ length: 151 }, (_, at) => name + at)),
  );
  const [tab, { id }] = await tabWith(ours);
  expect((await tab.mergeIntoLibrary('Open', theirs)).after.ok).toBe(false);
  expect((await tab.restoreBackup([entry('b', theirs)])).merges).toMatchObject([{ id, after: { ok: false } }]);
  expect((await (await newTab()).listEvents()).map(({ event }) => event.entries)).toEqual([ours.entries]);
  expect(await tab.listVersions(id)).toMatchObject([{ text: writeWork(theirs) }]);
});

test('an event takes its versions and its round into a tour, and is not doubled by the bin', async () => {
  const [tab, workspace] = await tabWith(listed(EVENT, 'Al'));
  workspace.edit('Type', (event) => typed(event, 'Al', [3, 3]));
  await tab.saveAttachment(workspace.id, 'game', writeSavedGame(dartsGame('12')));
  const { id } = await tab.mergeIntoLibrary('Open', newTour('Year', [EVENT]));
  expect([facesIn(await tab.loadGame({ id, slot: 'game' })), (await tab.listVersions(id)).length]).toEqual(['12', 1]);
  await tab.restoreFromBin(workspace.id);
  expect([await copiesIn(tab), await tab.names()]).toEqual([[['tour', { Al: '3,3' }]], ['Year']]);
});

test('what is removed stays as a version, however recent the last one is', async () => {
  const [tab, workspace] = await tabWith(EVENT);
  workspace.edit('Count', (event) => handedIn(event, 'Al'));
  await tab.saveAllWork();
  tab.removeWithUndo(workspace, () => workspace.edit('Remove', () => EVENT), 'Removed.');
  await tab.saveAllWork();
  expect((await tab.listVersions(workspace.id)).map(({ text }) => JSON.parse(text).players.length)).toEqual([1, 0]);
});
