import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { versionsToDrop } from '../../../app/_store/versions';
import { MEGABYTE } from '../../../lib/core/file/limits';
import { holds } from '../support';
import { DAY_MS, inABrowser, newTab } from './browser';

inABrowser();

const START = Date.UTC(2026, 0, 1);

function travelTo(time) {
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.setSystemTime(time);
}

test('thinning leaves forty versions, among them the first and the last fifteen', () => {
  holds(
    fc.property(fc.uniqueArray(fc.nat(), { maxLength: 120, size: 'max' }), (times) => {
      const dropped = versionsToDrop(times);
      const sorted = times.toSorted((a, b) => a - b);
      expect(new Set(dropped).size).toBe(Math.max(0, times.length - 40));
      expect(dropped.filter((time) => !sorted.slice(1, -15).includes(time))).toEqual([]);
    }),
  );
});

test('thinning takes from a crowd before it takes a lone version', () => {
  const days = Array.from({ length: 39 }, (_, day) => day * DAY_MS);
  expect(versionsToDrop([...days, 5 * DAY_MS + 1, 9 * DAY_MS + 2])).toEqual([5 * DAY_MS + 1]);
});

test('a version is kept every two minutes, and never more than forty', async () => {
  const tab = await newTab();
  const saveAt = (minute) => {
    travelTo(START + minute * 60_000);
    return tab.saveRecord({ id: 'a', text: `${minute}`, basedOn: minute });
  };
  for (let minute = 0; minute <= 7; minute++) await saveAt(minute);
  expect((await tab.listVersions('a')).map(({ text }) => text)).toEqual(['6', '4', '2', '0']);
  for (let minute = 8; minute < 120; minute++) await saveAt(minute);
  expect(await tab.listVersions('a')).toHaveLength(40);
});

test('the bin is purged after thirty days, with all that belongs to the design and nothing else', async () => {
  const tab = await newTab();
  travelTo(START);
  for (const id of ['a', 'ab']) {
    await tab.saveRecord({ id, text: 'old', basedOn: 0 });
    await tab.saveRecord({ id, text: 'new', basedOn: 1 });
    await tab.saveAttachment(id, 'game', 'played');
  }
  await tab.setDeleted('a', true);
  const left = async (id) => [(await tab.listVersions(id)).length, await tab.loadAttachment(id, 'game')];
  travelTo(START + 30 * DAY_MS);
  expect(await tab.listRecords()).toHaveLength(2);
  travelTo(START + 30 * DAY_MS + 1);
  expect(await tab.listRecords()).toMatchObject([{ id: 'ab' }]);
  expect([await left('a'), await left('ab')]).toEqual([
    [0, undefined],
    [1, 'played'],
  ]);
});

test('work that throws halfway leaves nothing of itself in the store', async () => {
  const { transact } = await import('../../../app/_store/database');
  const halfDone = transact(async ({ attachments }) => {
    await attachments.put('half', ['design', 'note']);
    throw new Error('Stopped');
  });
  await expect(halfDone).rejects.toThrow('Stopped');
  expect(await transact(({ attachments }) => attachments.get(['design', 'note']))).toBeUndefined();
});

test('a connection that the browser has closed without an event is opened again', async () => {
  const tab = await newTab();
  const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await tab.saveRecord({ id: 'a', text: 'before', basedOn: 0 });
  transactions.mock.contexts[0].close();
  expect(await tab.saveRecord({ id: 'a', text: 'after', basedOn: 1 })).toBe(2);
  vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementationOnce(() => {
    throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  });
  expect((await tab.loadRecord('a')).text).toBe('after');
});

test('work that is very long has fewer versions', async () => {
  const tab = await newTab();
  for (let save = 0; save < 8; save++)
    await tab.saveRecord({ id: 'a', text: String(save).repeat(6 * MEGABYTE), basedOn: save, keepVersion: true });
  const kept = (await tab.listVersions('a')).map(({ text }) => text[0]);
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([5, '6', '0']);
});
