import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../lib/core/file/limits';
import { newPack } from '../../../lib/work/pack';
import { courseNamed, eventually, fillStore, inABrowser, muteTabs, newTab, rename, statusOf } from './browser';

inABrowser();

async function savedDesign(name = 'First') {
  const tab = await newTab();
  const workspace = tab.addWork(courseNamed(name));
  await tab.saveAllWork();
  return [tab, workspace];
}

async function twoTabs() {
  const [a, inA] = await savedDesign();
  const b = await newTab();
  return { a, inA, b, inB: await b.open(inA.id) };
}

const versionNames = async (tab, id) => (await tab.listVersions(id)).map(({ text }) => JSON.parse(text).name);

test('an edit is saved by itself, and the first asks the browser to keep its storage', async () => {
  const [tab, workspace] = await savedDesign();
  expect(navigator.storage.persist).not.toHaveBeenCalled();
  rename(workspace, 'Second');
  rename(workspace, 'Third');
  expect(statusOf(workspace)).toBe('saving');
  await eventually(() => expect(statusOf(workspace)).toBe('saved'));
  expect(JSON.parse((await tab.loadRecord(workspace.id)).text).name).toBe('Third');
  expect(navigator.storage.persist).toHaveBeenCalledOnce();
});

test('a design that has grown past the limit of a file still opens from the store', async () => {
  const [tab, workspace] = await savedDesign();
  const notes = 'x'.repeat(LIMITS.fileBytes);
  workspace.edit('Write', (design) => ({ ...design, notes }));
  await tab.saveAllWork();
  expect((await (await newTab()).open(workspace.id)).work.notes.length).toBe(notes.length);
});

test('each copy of a bundled course gets a name of its own, which undo leaves alone', async () => {
  const tab = await newTab();
  const edited = [];
  for (const author of ['one', 'two']) {
    const workspace = await tab.open('bundled-heron-marsh');
    workspace.edit('Sign', (design) => ({ ...design, author }));
    await tab.saveAllWork();
    edited.push(workspace);
  }
  edited[1].undo();
  expect((await tab.names()).sort()).toEqual(['Heron Marsh', 'Heron Marsh 2']);
  expect(await tab.findCopy('bundled-heron-marsh')).toBe(edited[1].id);
});

test('a pack follows an edit of a bundled design to its copy', async () => {
  const tab = await newTab();
  const { id } = tab.addWork(newPack('Pack', ['bundled-eclipse', 'bundled-heron-marsh']));
  const workspace = await tab.open('bundled-heron-marsh');
  rename(workspace, 'Mine');
  await eventually(async () =>
    expect(JSON.parse((await tab.loadRecord(id)).text).members).toEqual(['bundled-eclipse', workspace.id]),
  );
  expect(workspace.id).not.toContain('bundled');
});

test('a file that the library has already is not added twice, and a new design is numbered', async () => {
  const [tab, workspace] = await savedDesign();
  expect(await tab.addFromFile(courseNamed('First'))).toBe(workspace);
  expect((await tab.addUnderOwnName(courseNamed('First'))).work.name).toBe('First 2');
});

test('a duplicate has the tracing picture, and no game', async () => {
  const [tab, { id, work }] = await savedDesign();
  for (const name of ['picture', 'picture-pose', 'game']) await tab.saveAttachment(id, name, name);
  await tab.duplicateWork(id, work);
  const copy = (await tab.listRecords()).find((record) => record.id !== id);
  const loaded = await Promise.all(
    ['picture', 'picture-pose', 'game'].map((name) => tab.loadAttachment(copy.id, name)),
  );
  expect(loaded).toEqual(['picture', 'picture-pose', undefined]);
});

test('an offer to undo ends with the next change', async () => {
  const [tab, workspace] = await savedDesign();
  rename(workspace, 'Second');
  tab.offerUndo(workspace, 'Renamed.');
  await tab.saveAllWork();
  expect(tab.toast().action.label).toBe('Undo');
  rename(workspace, 'Third');
  expect(tab.toast()).toBeNull();
});

describe('with two tabs', () => {
  test('an undo of the other tab’s work keeps that as a version', async () => {
    const { a, inA, b, inB } = await twoTabs();
    rename(inA, 'By A');
    await eventually(() => expect(inB.work.name).toBe('By A'));
    for (const name of ['B once', 'B twice']) {
      rename(inB, name);
      await b.saveAllWork();
    }
    await eventually(() => expect(inA.work.name).toBe('B twice'));
    inA.undo();
    rename(inA, 'A again');
    await a.saveAllWork();
    expect(await versionNames(a, inA.id)).toContain('B twice');
  });

  test('changes at the same time are both kept', async () => {
    const { a, inA, b, inB } = await twoTabs();
    muteTabs();
    rename(inA, 'By A');
    await a.saveAllWork();
    rename(inB, 'By B');
    expect((await b.names()).sort()).toEqual(['By A', 'By B (copy)']);
    expect(inB.id).not.toBe(inA.id);
  });

  test('a change that arrives during a gesture is taken over when that is canceled', async () => {
    const { a, inA, b, inB } = await twoTabs();
    muteTabs();
    inB.preview(courseNamed('Draft'));
    rename(inA, 'By A');
    await a.saveAllWork();
    await b.saveAllWork();
    expect(inB.work.name).toBe('First');
    inB.preview(null);
    await eventually(() => expect(inB.work.name).toBe('By A'));
  });

  test.each([
    ['deleted', (tab, id) => tab.setDeleted(id, true)],
    ['destroyed', (tab, id) => tab.destroyWork(id)],
  ])('a design that is %s says so, also after a sleep, and can be kept', async (status, remove) => {
    const { a, inA, b, inB } = await twoTabs();
    muteTabs();
    await remove(a, inA.id);
    b.showAgain();
    await eventually(() => expect(statusOf(inB)).toBe(status));
    await b.saveAllWork();
    expect(statusOf(inB)).toBe(status);
    await b.revive(inB);
    expect(statusOf(inB)).toBe('saved');
    expect(await a.listOutsideBin(() => true)).toMatchObject([{ id: inA.id }]);
  });
});

describe('with a full store', () => {
  test('the unsaved design is listed as it is now, and saved once there is room', async () => {
    const [tab, workspace] = await savedDesign();
    const makeRoom = fillStore();
    rename(workspace, 'Unsaved');
    expect(await tab.listAllWork()).toMatchObject({ failure: 'full', records: [{ isUnsaved: true }] });
    expect(await tab.names()).toEqual(['Unsaved']);
    makeRoom();
    expect((await tab.listAllWork()).failure).toBeNull();
    expect(statusOf(workspace)).toBe('saved');
  });

  test('the work comes back after a reload, still marked as unsaved', async () => {
    const [tab, workspace] = await savedDesign();
    fillStore();
    rename(workspace, 'Unsaved');
    tab.leave();
    const reopened = await (await newTab()).open(workspace.id);
    expect([reopened.work.name, statusOf(reopened)]).toEqual(['Unsaved', 'full']);
  });
});
