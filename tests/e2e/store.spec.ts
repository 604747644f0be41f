import { withTodaysVersion } from '../unit/support';
import {
  button,
  choose,
  editCourse,
  expectSaved,
  expectTitle,
  goHome,
  openInSecondTab,
  ownDesigns,
  press,
  rename,
  rowsWith,
  savedSheet,
  tracedColorAt,
} from './support/editor';
import { loadFrozenStore } from './support/frozen-store';
import { downloaded, expect, test } from './support/test';

const PAINTED = rowsWith({ 1: 'f...........' });

test('work survives a reload, and an earlier version can be restored', async ({ page, stage }) => {
  await editCourse(page);
  await stage.drag('A1');
  await expectSaved(page);
  await page.reload();
  await stage.ready();
  expect((await savedSheet(page)).terrain).toEqual(PAINTED);

  await rename(page, 'A worse idea');
  await expectSaved(page);
  await choose(page, 'File', 'Earlier versions');
  await button(page, 'Restore').first().click();
  await expectTitle(page, 'Test Links');
  expect((await savedSheet(page)).terrain).toEqual(PAINTED);
});

test('work survives leaving before the store can be written', async ({ page, stage }) => {
  await editCourse(page);
  await expectSaved(page);
  // A transaction that never ends holds up every write, for as long as the page lives.
  await page.evaluate(() => {
    indexedDB.open('hexlinks').onsuccess = ({ target }) => {
      const designs = target.result.transaction('designs', 'readwrite').objectStore('designs');
      const linger = () => designs.count().addEventListener('success', linger);
      linger();
    };
  });
  await stage.drag('A1');
  await page.reload();
  await stage.ready();
  expect((await savedSheet(page)).terrain).toEqual(PAINTED);
});

test('work survives leaving while an earlier change is still being written', async ({ page, stage }) => {
  await editCourse(page);
  const other = await openInSecondTab(page);
  // The next write succeeds, but this page never hears of it.
  await page.evaluate(() => {
    IDBTransaction.prototype.addEventListener = () => undefined;
  });
  await rename(page, 'Half way');
  await expect(async () => {
    await goHome(other);
    await expect(ownDesigns(other)).toHaveText(['Half way'], { timeout: 500 });
  }).toPass();
  await stage.drag('A1');
  await page.reload();
  await stage.ready();
  expect((await savedSheet(page)).terrain).toEqual(PAINTED);
});

test('an edit to the starter makes a copy, which is kept even if the edit is undone at once', async ({
  page,
  stage,
}) => {
  await page.clock.install();
  await page.goto('/edit');
  await stage.ready();
  await button(page, 'Brush').click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await stage.drag('A1');
  await press(page, 'Control+z');
  await page.clock.resume();
  await expectSaved(page);
  await page.reload();
  await expectTitle(page, 'Heron Marsh');
  expect(page.url()).not.toContain('bundled');
});

test('a design is duplicated, deleted, brought back and destroyed', async ({ page }) => {
  await editCourse(page);
  await page.getByRole('link', { name: 'Hexlinks home' }).click();
  await choose(page, 'More for Test Links', 'Duplicate');
  await expect(ownDesigns(page)).toHaveText(['Test Links (copy)', 'Test Links']);
  await choose(page, 'More for Test Links', 'Delete');
  await expect(ownDesigns(page)).toHaveText(['Test Links (copy)']);
  await button(page, 'Undo').click();
  await expect(ownDesigns(page)).toHaveCount(2);

  await choose(page, 'More for Test Links', 'Delete');
  await page.getByText('Deleted in the last 30 days (1)').click();
  await button(page, 'Delete forever').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete forever' }).click();
  await expect(page.getByText('Deleted in the last')).toBeHidden();
});

test('a second tab takes over what the first one saves, and builds on it', async ({ page, stage }) => {
  await editCourse(page);
  const other = await openInSecondTab(page);
  await stage.drag('A1');
  await expect(other.getByRole('status')).toContainText('changes from another tab');
  await rename(other, 'Both');
  await expectTitle(page, 'Both');
  expect((await savedSheet(page)).terrain).toEqual(PAINTED);
});

test('when two tabs change a course at once, both are kept', async ({ page, stage }) => {
  await editCourse(page);
  const other = await openInSecondTab(page);
  await stage.hover('A1');
  await page.mouse.down();
  await rename(other, 'Renamed');
  await expectSaved(other);
  await page.mouse.up();
  await expect(page.getByRole('status')).toContainText('Both are kept');
  expect((await savedSheet(page)).terrain).toEqual(PAINTED);
  await goHome(other);
  await expect(ownDesigns(other)).toHaveText(['Test Links (copy)', 'Renamed']);
});

test('a full store is reported with a way to save a file, and saving resumes when there is room', async ({
  page,
  stage,
  context,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize: 1 });
  await editCourse(page);
  await stage.drag('A1');
  await expect(page.getByRole('alert').filter({ hasText: 'storage is full' })).toBeVisible();
  const file = JSON.parse(await downloaded(page, () => button(page, 'Save a file').click()));
  expect(file.sheets[0].terrain).toEqual(PAINTED);

  await page.getByRole('link', { name: 'Hexlinks home' }).click();
  await expect(page.getByRole('alert').filter({ hasText: 'storage is full' })).toBeVisible();
  await page.getByRole('link', { name: /^Test Links.*Not saved/ }).click();

  await session.send('Storage.overrideQuotaForOrigin', { origin: baseURL });
  await stage.drag('A2');
  await expectSaved(page);
});

test('a blocked store is reported, and the editor still works', async ({ page, stage }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await goHome(page);
  await expect(page.getByText('This browser blocks storage.')).toBeVisible();
  await editCourse(page);
  await expect(page.getByText('your changes are not being saved')).toBeVisible();
  await stage.drag('A1');
  expect((await savedSheet(page)).terrain).toEqual(PAINTED);
});

test('the frozen version 1 store opens whole', async ({ page, stage }) => {
  const frozen = await loadFrozenStore(page, 'version-1');

  await goHome(page);
  await expect(ownDesigns(page)).toHaveText(['Left in a hurry', 'Žabí rybník']);
  await page.getByText('Deleted in the last 30 days (1)').click();
  await button(page, 'Restore').click();
  await expect(ownDesigns(page)).toContainText(['In the bin']);

  await ownDesigns(page).getByText('Žabí rybník').click();
  await expect.poll(() => tracedColorAt(stage, 'A1')).toEqual([255, 0, 0, 255]);
  const course = JSON.parse(withTodaysVersion(frozen.designs[0].text));
  const tracing = { picture: 'picture', ...frozen.attachments[1].value };
  expect(JSON.parse(await downloaded(page, () => press(page, 'Control+s')))).toEqual({
    ...course,
    sheets: course.sheets.map((sheet) => ({ ...sheet, tracing })),
  });
  await choose(page, 'File', 'Earlier versions');
  await expect(page.getByRole('dialog')).toContainText('First draft');
});

test('an undo of another tab’s changes says so, and keeps them as a version', async ({ page, stage }) => {
  await editCourse(page);
  await stage.drag('A1');
  const other = await openInSecondTab(page);
  await rename(other, 'By the other');
  await expectTitle(page, 'By the other');
  await press(page, 'Control+z');
  await expect(page.getByRole('status')).toContainText('Undone: the changes from another tab.');
  await stage.drag('A2');
  await expectSaved(page);
  await choose(page, 'File', 'Earlier versions');
  await expect(page.getByRole('dialog')).toContainText('By the other');
});

test('a design that another tab deletes forever says so, and can be kept', async ({ page }) => {
  await editCourse(page);
  const other = await openInSecondTab(page);
  await goHome(other);
  await choose(other, 'More for Test Links', 'Delete');
  await expect(page.getByTestId('save-status')).toHaveText('Deleted');
  await other.getByText('Deleted in the last').click();
  await button(other, 'Delete forever').click();
  await other.getByRole('dialog').getByRole('button', { name: 'Delete forever' }).click();
  await expect(page.getByText('Only this tab still has it.')).toBeVisible();
  await button(page, 'Keep it').click();
  await expectSaved(page);
  await expect(ownDesigns(other)).toHaveText(['Test Links']);
});

test('a bundled course points to the copy that was made of it', async ({ page, stage }) => {
  await goHome(page);
  const original = page.getByRole('link', { name: 'Design Heron Marsh' });
  await original.click();
  await button(page, 'Brush').click();
  await stage.drag('A1');
  await expectSaved(page);
  const address = page.url();
  await page.goBack();
  await original.click();
  await page.getByRole('link', { name: 'Go on with your copy' }).click();
  await expect(page).toHaveURL(address);
});
