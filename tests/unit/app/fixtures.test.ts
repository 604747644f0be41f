import { expect, test } from 'vitest';
import { countResult } from '../../../lib/golf/events/result';
import { newTour } from '../../../lib/golf/events/tour';
import { eventOn, scripted, withCards } from '../golf/events/support';
import { eventually, inABrowser, muteTabs, newProfile, newTab } from './browser';

inABrowser();

const EVENT = eventOn();

test('results that tabs count at the same time are all kept, and an open tour follows', async () => {
  const organizer = await newTab();
  const workspace = organizer.addDesign(newTour('Year', [EVENT]));
  await organizer.settleLibrary();
  const tabs = [await newTab(), await newTab(), await newTab()];
  const found = await Promise.all(tabs.map((tab) => tab.findEvent(EVENT.key)));
  await Promise.all(
    tabs.map((tab, index) =>
      tab.changeEvent(found[index], (event) => countResult(event, scripted(EVENT, `Kid ${index}`)).event),
    ),
  );
  await eventually(() => expect(workspace.design.events[0].entrants).toHaveLength(3));
  expect(await organizer.names()).toEqual(['Year']);
});

test('a result that comes in while scores are typed joins them, and makes no copy', async () => {
  const [organizer, other] = [await newTab(), await newTab()];
  const workspace = organizer.addDesign(EVENT);
  await organizer.settleLibrary();
  muteTabs();
  await other.changeEvent(
    await other.findEvent(EVENT.key),
    (event) => countResult(event, scripted(EVENT, 'Fay')).event,
  );
  workspace.edit('Type', (event) => withCards(event, { Al: [3, 4] }));
  await organizer.settleLibrary();
  expect((await other.listEvents()).map(({ event }) => event.entrants.map(({ name }) => name))).toEqual([
    ['Al', 'Fay'],
  ]);
});

test('a result finds the organizer’s event before a guest’s copy, and a deleted one last', async () => {
  const tab = await newTab();
  const [own, guest] = [EVENT, { ...EVENT, isGuest: true }].map(tab.addDesign);
  expect(await tab.findEvent(EVENT.key)).toMatchObject({ id: own.id });
  await tab.setDeleted(own.id, true);
  expect(await tab.findEvent(EVENT.key)).toMatchObject({ id: guest.id, isDeleted: false });
  expect(await tab.findEvent('other')).toBeNull();
});

test('a backup brings an event to another browser', async () => {
  const tab = await newTab();
  const { event } = countResult(EVENT, scripted(EVENT, 'Al'));
  tab.addDesign(event);
  const backup = await tab.collectBackup(await tab.listAllWork());
  newProfile();
  const other = await newTab();
  await other.restoreBackup(backup);
  expect((await other.findEvent(EVENT.key)).event.entrants).toEqual(event.entrants);
});
