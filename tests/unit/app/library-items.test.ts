import { expect, test, vi } from 'vitest';
import { describeWork } from '../../../app/_store/describe-work';
import { writeWork } from '../../../lib/work/work';
import { courseNamed, fillStore, inABrowser, newTab } from './browser';

inABrowser();

/** Stores designs that are named after their ids, each a little later than the one before. */
async function tabWith(ids) {
  const tab = await newTab();
  await tab.transact(async ({ designs }) => {
    for (const [savedAt, id] of ids.entries())
      await designs.put({ id, text: writeWork(courseNamed(id)), revision: 1, savedAt });
  });
  return tab;
}

const describing = () => vi.fn(async (text) => describeWork(text));

async function listsIn(tab, describe = describing()) {
  const lists = [];
  for await (const list of tab.listItems(describe)) lists.push(list);
  return lists;
}

const titlesIn = ({ items }) => items.map(({ brief }) => (brief.ok ? brief.value.title : brief.problems[0].message));

test('a large library is listed from the newest on, a screenful at a time', async () => {
  const ids = Array.from({ length: 40 }, (_, index) => `design ${index}`);
  const lists = await listsIn(await tabWith(ids));
  expect(lists.map(({ unread }) => unread)).toEqual([22, 4, 0]);
  expect(lists.map(titlesIn)).toEqual([18, 36, 40].map((amount) => ids.toReversed().slice(0, amount)));
  expect(JSON.stringify(lists)).not.toContain('terrain');
});

test('only what has been saved since the last list is read again', async () => {
  const tab = await tabWith(['a', 'b', 'c']);
  await listsIn(tab);
  await tab.saveRecord({ id: 'a', text: writeWork(courseNamed('Renamed')), basedOn: 1 });
  await tab.setDeleted('b', true);
  await tab.destroyWork('c');
  const describe = describing();
  const [list] = await listsIn(tab, describe);
  expect(titlesIn(list)).toEqual(['Renamed', 'b']);
  expect(list.items.map(({ deletedAt }) => deletedAt !== undefined)).toEqual([false, true]);
  expect(describe).toHaveBeenCalledTimes(1);
});

test('work that the worker has failed to read stays in the list, and is tried again', async () => {
  const tab = await tabWith(['a']);
  const [failed] = await listsIn(tab, () => Promise.reject(new Error('It stopped.')));
  expect([failed, ...(await listsIn(tab))].map(titlesIn)).toEqual([['It stopped.'], ['a']]);
});

test('work that the store has refused is listed as this tab has it', async () => {
  const tab = await tabWith(['a']);
  fillStore();
  tab.addWork(courseNamed('Refused'));
  const [list] = await listsIn(tab);
  expect([list.failure, ...titlesIn(list)]).toEqual(['full', 'Refused', 'a']);
  expect(JSON.parse(await tab.textOf(list.items[0])).name).toBe('Refused');
});
