import { expect, test } from 'vitest';
import { readProjectFile } from '../support';
import { eventually, fillStore, inABrowser, muteTabs, newTab } from './browser';
import { dartsGame, facesIn, facesOf, misses } from './games';

inABrowser();

const PLACE = { id: 'board', slot: 'game' };

async function tabAtTheTable() {
  const tab = await newTab();
  const gameStore = tab.gameStoreOf({ id: PLACE.id }, PLACE.slot);
  await gameStore.loaded;
  return {
    ...tab,
    gameStore,
    stored: async () => facesIn(await tab.loadGame(PLACE)),
    past: async () => (await tab.listPastGames(PLACE)).map(({ text }) => facesIn(text)),
  };
}

async function twoTabs() {
  const a = await tabAtTheTable();
  a.gameStore.start(dartsGame('1'));
  await eventually(async () => expect(await a.stored()).toBe('1'));
  return [a, await tabAtTheTable()];
}

test('a second tab follows the game under the same number, and a new game under another', async () => {
  const [a, b] = await twoTabs();
  const { gameNumber, game } = b.gameStore.store.getState();
  a.gameStore.record(misses('123'));
  await eventually(() => expect(facesOf(b.gameStore.game.answers)).toBe('123'));
  expect([b.gameStore.store.getState().gameNumber, b.gameStore.game.design]).toEqual([gameNumber, game.design]);
  a.gameStore.start(dartsGame('', 'other'));
  await eventually(() => expect(b.gameStore.store.getState().gameNumber).toBe(gameNumber + 1));
  expect([a, b].map(({ gameStore }) => gameStore.store.getState().isPlayedElsewhere)).toEqual([false, true]);
});

test('when two tabs play on at once, the later wins and the other is kept', async () => {
  const [a, b] = await twoTabs();
  muteTabs();
  a.gameStore.record(misses('123'));
  await eventually(async () => expect(await a.stored()).toBe('123'));
  b.gameStore.record(misses('16'));
  await eventually(() => expect(b.toast().message).toContain('kept under Past games'));
  expect([await b.stored(), await b.past()]).toEqual(['16', ['123']]);
});

test('play that is left or dropped joins the past games, each line once; a take-back does not', async () => {
  const { gameStore, past, stored } = await tabAtTheTable();
  gameStore.start(dartsGame(''));
  gameStore.start(dartsGame('12'));
  gameStore.record(misses('1'));
  gameStore.record(misses('13'));
  gameStore.record(misses('1'), true);
  gameStore.record(misses('134'));
  gameStore.start(dartsGame('55'));
  gameStore.start(dartsGame('6'));
  await eventually(async () => expect(await stored()).toBe('6'));
  expect((await past()).sort()).toEqual(['134', '55']);
});

test('only the last fifty games stay', async () => {
  const { gameStore, listPastGames, stored } = await tabAtTheTable();
  for (let seed = 0; seed < 53; seed++) gameStore.start(dartsGame('1', `seed ${seed}`));
  gameStore.start(dartsGame('2'));
  await eventually(async () => expect(await stored()).toBe('2'));
  const seeds = (await listPastGames(PLACE)).map(({ text }) => JSON.parse(text).dice.seed);
  expect(seeds).toEqual(Array.from({ length: 50 }, (_, index) => `seed ${52 - index}`));
});

test('a stored game that cannot be read is reported, and outlasts the next one', async () => {
  await (await newTab()).saveAttachment(PLACE.id, PLACE.slot, '{ "format": "hexlinks-darts-game", "version": 9 }');
  const { gameStore, listPastGames } = await tabAtTheTable();
  const { unreadable } = gameStore.store.getState();
  expect(unreadable.reason).toContain('newer Hexlinks');
  gameStore.start(dartsGame(''));
  await eventually(async () => expect(await listPastGames(PLACE)).toMatchObject([{ text: unreadable.text }]));
});

test('a game that the store refuses goes on in the tab, and says so', async () => {
  const [, b] = await twoTabs();
  fillStore();
  b.gameStore.record(misses('12'));
  await eventually(() => expect(b.toast().message).toContain('cannot store the game'));
  b.showAgain();
  expect(await b.stored()).toBe('1');
  expect(facesOf(b.gameStore.game.answers)).toBe('12');
});

test('a step that the store has refused is there on the next visit, and is stored once there is room', async () => {
  const [, b] = await twoTabs();
  const makeRoom = fillStore();
  b.gameStore.record(misses('12'));
  await eventually(() => expect(b.toast()).not.toBeNull());
  const next = await tabAtTheTable();
  expect(facesOf(next.gameStore.game.answers)).toBe('12');
  await eventually(() => expect(next.toast()).not.toBeNull());
  makeRoom();
  await (await newTab()).saveAllWork();
  expect(await b.stored()).toBe('12');
});

test.each([
  ['at the next visit', async () => (await newTab()).saveAllWork()],
  ['at its next step', (tab) => tab.gameStore.record(misses('6'))],
])('a new game that the store has refused takes the slot %s, and the old one joins the past games', async (_, goOn) => {
  const [, b] = await twoTabs();
  const makeRoom = fillStore();
  b.gameStore.start(dartsGame('6', 'other'));
  await eventually(() => expect(b.toast()).not.toBeNull());
  makeRoom();
  await goOn(b);
  await eventually(async () => expect([await b.stored(), await b.past()]).toEqual(['6', ['1']]));
});

test('a step that a closing page could not finish writing is left as a rescue copy', async () => {
  const [, b] = await twoTabs();
  b.gameStore.record(misses('12'));
  b.leave();
  expect(Object.values(localStorage).map((left) => facesIn(JSON.parse(left).text))).toEqual(['12']);
});

test('the frozen games of a store open whole', async () => {
  const frozen = JSON.parse(readProjectFile('tests/fixtures/frozen/version-1-games.store.json'));
  const tab = await newTab();
  for (const { key, value } of frozen.attachments) await tab.saveAttachment(...key, value);
  Object.assign(localStorage, frozen.localStorage);
  await tab.saveAllWork();
  const { gameStore, past } = await tabAtTheTable();
  expect([facesOf(gameStore.game.answers), await past()]).toEqual(['12', ['66']]);
});
