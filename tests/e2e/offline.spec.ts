import { once } from 'node:events';
import { createServer } from 'node:http';
import { CLUB, osmXml } from '../fixtures/maps';
import { askGenerator, newCourse, previewSummary, useThisCourse } from './support/creating';
import { button, expectTitle, goHome } from './support/editor';
import { test as base, expect } from './support/golf';
import { downloadedPdf, goTo } from './support/printing';
import { startServer } from './support/server';
import { openFile } from './support/test';

/** Each test visits the home screen once, on a server of its own that is then stopped. */
const test = base.extend({
  server: async ({ playwright: _ }, use, { project, parallelIndex }) => {
    const server = await startServer(Number(new URL(project.use.baseURL).port) + 3 + parallelIndex);
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  serviceWorkers: 'allow',
});

test.beforeEach(async ({ page, server }) => {
  await goHome(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // The browser's ordinary cache must not stand in for the app's own copy.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await server.stop();
});

test('a course is generated, solved, played, printed and shared without the server', async ({
  page,
  stage,
  golfer,
}) => {
  await newCourse(page, 'Generate it');
  await askGenerator(page, { Holes: '1', Seed: 'offline' });
  await expect(previewSummary(page)).toContainText('1 hole');
  await useThisCourse(page, stage);
  await page.getByText('Report', { exact: true }).click();
  await expect(page.getByTestId('expected')).toHaveText(/^[34]\.\d\d$/);

  await goTo(page, 'Play');
  await button(page, 'Start the game').click();
  await expect(golfer.title).toContainText('Player 1');
  await page.reload();
  await expect(golfer.title).toContainText('Player 1');

  await goTo(page, 'Print');
  expect((await downloadedPdf(page)).text).toContain('PAR 4');
  await expect(page.getByRole('img', { name: 'Page 1', exact: true })).toBeVisible();

  await button(page, 'Share a link').click();
  await page.goto(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  await expect(page.getByRole('main')).toContainText('1 hole · par 4');
});

test('a board, the rules and a map all open without the server', async ({ page, stage }) => {
  await page.getByRole('link', { name: 'Design Pinwheel' }).click();
  await page.getByText('Report', { exact: true }).click();
  await expect(page.getByTestId('best-mean')).toHaveText(/\d/);
  await goTo(page, 'Print');
  expect((await downloadedPdf(page)).text).toContain('Pinwheel');

  await page.getByRole('link', { name: 'Hexlinks home' }).click();
  await page.getByRole('link', { name: 'Rules' }).click();
  await expect(page.getByRole('heading', { name: 'Dicey Darts' })).toBeVisible();

  await goHome(page);
  await openFile(page, 'map.osm', osmXml(CLUB));
  await useThisCourse(page, stage);
  await expectTitle(page, 'Björk & Ask');
});

test('a proxy’s error page gives way to the app', async ({ page, server }) => {
  let status;
  const proxy = createServer((_, response) => response.writeHead(status).end('The server is away.'));
  await once(proxy.listen(new URL(server.url).port, '127.0.0.1'), 'listening');
  try {
    for (status of [502, 503, 504]) {
      await page.goto('/');
      await page.getByRole('link', { name: 'Rules' }).click();
      await expect(page.getByRole('heading', { name: 'Dicey Darts' })).toBeVisible();
    }
  } finally {
    proxy.close().closeAllConnections();
  }
});

test('a drawing becomes a board without the server', async ({ page }) => {
  await openFile(
    page,
    'disc.svg',
    '<svg viewBox="0 0 90 90"><circle cx="45" cy="45" r="40"/><text x="40" y="50">7</text></svg>',
  );
  await expect(page.getByRole('img', { name: 'A board that scores 7' })).toBeVisible();
});
