/** Work that leaves the browser, or outlives it. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../lib/core/dice/random';
import { sum } from '../../lib/core/numbers';
import { DIALOG, expectAccessible } from './support/accessibility';
import {
  button,
  choose,
  courseFile,
  editCourse,
  expectSaved,
  expectTitle,
  goHome,
  ownDesigns,
  press,
  rename,
  rowsWith,
  savedSheet,
  toast,
  tracedColorAt,
} from './support/editor';
import { expect, Golfer, test } from './support/golf';
import { goTo } from './support/printing';
import { downloaded, lendWatched, openFile, Stage, transfer } from './support/test';

const RED_DOT = JSON.parse(readFileSync('tests/fixtures/frozen/version-1.store.json')).attachments[0].png;
const FADED_RED = [255, 102, 102, 255];

async function trace(page, buffer) {
  await choose(page, 'More tools', 'Trace a picture');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose a picture').click()]);
  await chooser.setFiles({ name: 'plan.png', mimeType: 'image/png', buffer });
}

test('a backup takes designs, versions, pictures and games to another browser', async ({
  page,
  stage,
  golfer,
  stranger,
}) => {
  await golfer.resume('roll 1, tee E12');
  await goTo(page, 'Design');
  await trace(page, Buffer.from(RED_DOT, 'base64').subarray(0, 20));
  await expect(toast(page)).toContainText('too large for this browser, or damaged');
  await trace(page, Buffer.from(RED_DOT, 'base64'));
  await expect.poll(() => tracedColorAt(stage, 'C9')).toEqual(FADED_RED);
  await rename(page, 'Renamed');
  await page.getByRole('link', { name: 'Hexlinks home' }).click();
  await expect(page.getByTestId('reminder')).toContainText('1 design is only in this browser');
  await expectAccessible(page);
  const backup = await downloaded(page, () => button(page, 'Back up everything').click());
  await expect(page.getByTestId('reminder')).toBeHidden();

  await goHome(stranger);
  await openFile(stranger, 'backup.json', backup);
  await expect(stranger.getByRole('dialog')).toContainText('1 design added.1 game added.');
  await expectAccessible(stranger, DIALOG);
  await button(stranger, 'Close').click();
  await ownDesigns(stranger).getByText('Renamed').click();
  await expect.poll(() => tracedColorAt(new Stage(stranger), 'C9')).toEqual(FADED_RED);
  await goTo(stranger, 'Play');
  await expect(new Golfer(stranger).prompt).toContainText('at E12');
  await choose(stranger, 'File', 'Earlier versions');
  await expect(button(stranger, 'Restore')).toHaveCount(1);
});

test('a designer who has never saved a file is reminded once', async ({ page, stage }) => {
  await goHome(page);
  await button(page, 'New darts board').click();
  await stage.ready();
  const radius = page.getByLabel('Radius, mm');
  for (let step = 0; step < 60; step++) await radius.nth(step % 2).press('ArrowUp');
  await expect(toast(page)).toContainText('This board is only in this browser');
});

/** Stand-ins for the system's dialogs, on real file handles. The user takes the name in `answer`, or else the one suggested. */
const withPickers = (page) =>
  page.addInitScript(() => {
    const pick = async (name) => {
      if (window.answer === 'cancel') throw new DOMException('Canceled', 'AbortError');
      window.asked = (window.asked ?? 0) + 1;
      return (await navigator.storage.getDirectory()).getFileHandle(window.answer ?? name, { create: true });
    };
    window.showSaveFilePicker = ({ suggestedName }) => pick(suggestedName);
    window.showOpenFilePicker = async () => [await pick()];
  });

const filesOn = (page) =>
  page.evaluate(async () => {
    const files = { asked: window.asked };
    for await (const handle of (await navigator.storage.getDirectory()).values()) {
      const { name, sheets } = JSON.parse((await (await handle.getFile()).text()) || '{}');
      files[handle.name] = `${name} ${sheets?.[0].terrain[0].slice(0, 2)}`;
    }
    return files;
  });

test('with the system’s dialogs, Save goes to the same file, but not after a rename or as Save as', async ({
  page,
  stage,
}) => {
  const answer = (name) => page.evaluate((value) => Object.assign(window, { answer: value }).answer, name);
  const expectFiles = (files) => expect(async () => expect(await filesOn(page)).toEqual(files)).toPass();
  await withPickers(page);
  await goHome(page);
  await transfer(page, 'drop', { file: courseFile({}, 'One') });
  await stage.ready();
  await press(page, 'b', '[', 'Control+s');
  await expect(toast(page)).toContainText('Saved as one.course.json.');
  await stage.drag('A1');
  await press(page, 'Control+s');
  const first = { 'one.course.json': 'One f.' };
  await expectFiles({ asked: 1, ...first });

  await rename(page, 'Two');
  await press(page, 'Control+s');
  await expect(toast(page)).toContainText('Saved as two.course.json.');
  await answer('cancel');
  await choose(page, 'File', 'Save as');
  await answer('spare.json');
  await choose(page, 'File', 'Save as');
  await expectFiles({ asked: 3, ...first, 'two.course.json': 'Two f.', 'spare.json': 'Two f.' });

  await answer('one.course.json');
  await press(page, 'Control+o');
  await expectTitle(page, 'One');
});

test.describe('in a profile on disk', () => {
  /** Starts the browser on the test's own profile, and quits it afterward. */
  async function visit({ playwright, launchOptions, baseURL }, act) {
    // Chromium otherwise takes up to a minute to put localStorage on disk, and a quick quit can cut that short.
    const args = ['--enable-aggressive-domstorage-flushing'];
    const options = { ...launchOptions, args, baseURL, serviceWorkers: 'block', reducedMotion: 'reduce' };
    const context = await playwright.chromium.launchPersistentContext(test.info().outputPath('profile'), options);
    // The runner does not close this browser, so a step that hangs would end the test without naming itself.
    context.setDefaultTimeout(40_000);
    await lendWatched(context, baseURL, async () => act(await context.newPage())).finally(() => context.close());
  }

  function localStorageBytes() {
    const folder = test.info().outputPath('profile/Default/Local Storage/leveldb');
    return sum(readdirSync(folder).map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0));
  }

  test('a design and a game outlast a full quit of the browser', async ({ playwright, launchOptions, baseURL }) => {
    const browser = { playwright, launchOptions, baseURL };
    await visit(browser, async (page) => {
      const golfer = new Golfer(page);
      await golfer.resume('roll 1');
      await golfer.button('Tee off from G12').click();
      await goTo(page, 'Design');
      await rename(page, 'Overnight');
      await expectTitle(page, 'Overnight');
      await expectSaved(page);
    });
    await visit(browser, async (page) => {
      await goHome(page);
      await page.getByRole('link', { name: 'Play Overnight' }).click();
      await expect(new Golfer(page).prompt).toContainText('on the fairway at G12');
    });
  });

  test('a design that runs into the quota is reported, and is still there after a quit', async ({
    playwright,
    launchOptions,
    baseURL,
  }) => {
    const browser = { playwright, launchOptions, baseURL };
    // Random digits, as the browser compresses what it stores.
    const name = seededRandom('quota').dice(1_500_000).join('');
    await visit(browser, async (page) => {
      const session = await page.context().newCDPSession(page);
      await session.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize: 300_000 });
      await editCourse(page);
      await expectSaved(page);
      await goHome(page);
      await openFile(
        page,
        'large.course.json',
        courseFile({ club: name, terrain: rowsWith({ 1: 'w...........' }) }, 'Large'),
      );
      await button(page, 'Close').click();
      await expect(page.getByText('storage is full')).toBeVisible();
      await expect.poll(localStorageBytes).toBeGreaterThan(name.length / 4);
      page.on('dialog', (dialog) => dialog.accept());
      await page.goto('/');
      await expect(page.getByRole('link', { name: /^Large.*Not saved/ })).toBeVisible();
    });
    await visit(browser, async (page) => {
      await goHome(page);
      await ownDesigns(page).getByText('Large').click();
      await expectSaved(page);
      expect((await savedSheet(page)).terrain[0]).toBe('w...........');
    });
  });
});
