import { readFileSync } from 'node:fs';
import { folderOfRelease, RELEASES } from '../../scripts/support/test-builds.js';
import { button, editCourse, expectSaved, expectTitle, goHome, ownDesigns, rename } from '../e2e/support/editor';
import { test as base, expect, Golfer } from '../e2e/support/golf';
import { downloadedPdf, goTo } from '../e2e/support/printing';
import { startServer } from '../e2e/support/server';
import { savedFile } from '../e2e/support/test';

const buildIn = (folder) => readFileSync(`${folder}/dist/app/.next/BUILD_ID`, 'utf8');
const RELEASE = buildIn('.');

const copies = (page) => page.evaluate(() => caches.keys());

for (const commit of RELEASES) {
  /** Next writes the id of its build into every page. */
  const expectRelease = (page, which) =>
    expect(async () => {
      expect(await page.content()).toContain(which === 'new' ? RELEASE : buildIn(folderOfRelease(commit)));
    }).toPass({ timeout: 5000 });

  const test = base.extend({
    host: async ({ baseURL }, use) => {
      const { port } = new URL(baseURL);
      let server = await startServer(port, {}, folderOfRelease(commit));
      await use({
        stop: () => server.stop(),
        async upgrade() {
          await server.stop();
          server = await startServer(port);
        },
      });
      await server.stop();
    },
  });

  test.describe(`from ${commit}, with a copy for offline use`, () => {
    test.use({ serviceWorkers: 'allow' });

    test('an open editor and an open game go on, and then move to the new release', async ({
      page,
      stage,
      context,
      host,
    }) => {
      const golfer = new Golfer(await context.newPage());
      await golfer.edit();
      await goTo(golfer.page, 'Play');
      await button(golfer.page, 'Start the game').click();
      await golfer.next.click();
      await expect(golfer.title).toContainText('Player 1');
      await editCourse(page, { name: 'Front', holes: [{ par: 3, tees: ['C11'], cup: 'J2' }] });
      await stage.drag('A1', 'A3');
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const [oldCopy] = await copies(page);

      await host.upgrade();
      const takenOver = page.evaluate(
        () => new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', () => resolve())),
      );
      const visitor = await context.newPage();
      await goHome(visitor);
      await expectRelease(visitor, 'new');
      await takenOver;
      await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

      // The solver's worker is a part of the old release that this tab has not loaded yet.
      await page.getByText('Report', { exact: true }).click();
      await expect(page.getByTestId('expected')).toHaveText(/^\d\.\d\d$/);
      await expectRelease(page, 'old');
      await stage.drag('L1', 'L3');
      const file = await savedFile(page);
      await goTo(page, 'Print');
      expect((await downloadedPdf(page)).text).toContain('Test Links');
      await page.reload();
      await expectRelease(page, 'new');
      expect((await downloadedPdf(page)).text).toContain('Test Links');
      expect(await savedFile(page)).toEqual({ ...file, version: 2 });

      const { game } = await golfer.save();
      await golfer.page.reload();
      await expectRelease(golfer.page, 'new');
      expect((await golfer.save()).game).toEqual(game);
      expect(await copies(page)).toEqual([oldCopy, `hexlinks-${RELEASE}`]);

      await Promise.all([visitor.close(), golfer.page.close()]);
      await host.stop();
      await expect(async () => {
        await goHome(page);
        expect(await copies(page)).toEqual([`hexlinks-${RELEASE}`]);
      }).toPass();
      await expectRelease(page, 'new');
      await expect(ownDesigns(page)).toHaveText(['Test Links', 'Test']);
    });
  });

  test.describe(`from ${commit}, without a copy`, () => {
    // An old page logs that it lacks the scripts for the next screen, and then loads that as a page of its own.
    test.use({ expectedError: /Falling back to browser navigation|status of 404|Refused to execute script/ });

    test('a name that is typed just before the move arrives', async ({ page, host }) => {
      await editCourse(page);
      await expectSaved(page);
      await page.waitForLoadState('networkidle');
      await host.upgrade();
      await rename(page, 'Typed in haste');
      await page.reload();
      await expectRelease(page, 'new');
      await expectTitle(page, 'Typed in haste');
    });

    test('a course that is begun on the old home screen opens in the new editor', async ({ page, host }) => {
      await goHome(page);
      await button(page, 'New course').click();
      await page.getByLabel('Name').fill('In Between');
      await page.waitForLoadState('networkidle');
      await host.upgrade();
      await button(page, 'Start painting').click();
      await expectRelease(page, 'new');
      await expectTitle(page, 'In Between');
      await expectSaved(page);
    });
  });
}
