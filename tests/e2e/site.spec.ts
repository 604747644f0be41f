import { readFileSync } from 'node:fs';
import { TEST_SITE } from '../../scripts/support/test-builds.js';
import { button, expectTitle, ownDesigns } from './support/editor';
import { startFileHost } from './support/file-host';
import { test as base, expect } from './support/golf';
import { downloadedPdf, goTo, sizeOfPng } from './support/printing';
import { downloaded, openFile, transfer } from './support/test';

const test = base.extend({
  host: async ({ playwright: _ }, use) => {
    const host = await startFileHost(TEST_SITE);
    await use(host);
    host.stop();
    expect(host.missed).toEqual([]);
  },
  baseURL: ({ host }, use) => use(host.url),
});

const POND = JSON.parse(readFileSync('tests/fixtures/pond-corner.course.json'));
const FROZEN_LINK = new URL(readFileSync('tests/fixtures/frozen/version-1.link.txt', 'utf8'));

const cardOf = (page, name) => page.getByRole('link', { name: new RegExp(`^${name}`) });
const linkOnScreen = (page) => page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();

test('under a path, a course is edited, solved, printed and shared', { tag: '@main' }, async ({
  page,
  stage,
  host,
}) => {
  await page.goto(host.url);
  await expect(cardOf(page, 'Heron Marsh').locator('img')).toHaveJSProperty('naturalHeight', 320);
  await page.getByRole('link', { name: 'Design Heron Marsh' }).click();
  await button(page, 'Brush').click();
  await stage.drag('A1', 'A3');
  await expect(page.getByRole('link', { name: 'Design', exact: true })).toHaveAttribute('aria-current', 'page');
  await page.getByText('Report', { exact: true }).click();
  await expect(page.getByTestId('expected')).toHaveText(/^\d\.\d\d$/);

  await goTo(page, 'Print');
  await page.waitForURL(/print/);
  await page.reload();
  expect((await downloadedPdf(page)).text).toContain('Heron Marsh');
  await expect(page.getByRole('img', { name: 'Page 1', exact: true })).toBeVisible();

  await button(page, 'Share a link').click();
  const link = await linkOnScreen(page);
  expect(link).toContain(`${host.url}/open#`);
  await page.goto(link);
  await expectTitle(page, 'Heron Marsh');
  const fromAddressBar = page.url();
  await page.getByRole('link', { name: 'Hexlinks home' }).click();
  await expect(ownDesigns(page)).toHaveText(['Heron Marsh']);
  await transfer(page, 'drop', { text: fromAddressBar });
  await stage.ready();
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the site plays, prints and opens links without its host', { tag: '@main' }, async ({ page, golfer, host }) => {
    await page.goto(`${host.url}/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto(`${host.url}/THIRD-PARTY-NOTICES.txt`);
    await page.goto(`${host.url}/open${FROZEN_LINK.hash}`);
    await expectTitle(page, 'Žabí rybník');
    expect(host.redirected, 'Safari 16 would lose the fragment').toEqual([]);
    host.stop();

    await page.goto(`${host.url}/`);
    await page.getByRole('link', { name: 'Play Duckling Dell' }).click();
    await page.evaluate(() => Object.assign(window, { isSamePage: true }));
    await button(page, 'Start the game').click();
    await expect(golfer.title).toContainText('Player 1');
    await goTo(page, 'Print');
    expect((await downloadedPdf(page)).text).toContain('Duckling Dell');
    expect(await page.evaluate(() => window.isSamePage), 'a change of screen keeps the undo history').toBe(true);
    await button(page, 'Share a link').click();
    await page.goto(await linkOnScreen(page));
    await expectTitle(page, 'Duckling Dell');
    await button(page, 'Play').click();
    await expect(button(page, 'Start the game')).toBeVisible();
  });

  test('a font for another script is fetched when it is needed, and kept from then on', async ({
    page,
    stage,
    host,
  }) => {
    const keptFonts = () =>
      page.evaluate(async () => {
        const copies = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return copies.flat().flatMap(({ url }) => /fallback\/(index|noto-sans-\w+)/.exec(url)?.[1] ?? []);
      });
    await page.goto(`${host.url}/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await keptFonts()).toEqual([]);

    // The name is text on the page, and the label is on the canvas.
    const sheets = [{ ...POND.sheets[0], labels: [{ text: '池 🦆', hex: 'C3' }] }];
    await openFile(page, 'pond.course.json', JSON.stringify({ ...POND, name: 'ليلى', sheets }));
    await stage.ready();
    await expect
      .poll(async () => [...new Set(await keptFonts())].sort())
      .toEqual(['index', 'noto-sans-arabic', 'noto-sans-sc']);
    await goTo(page, 'Print');
    await expect(button(page, 'Download PDF')).toBeEnabled();
    host.stop();

    await page.reload();
    expect((await downloadedPdf(page)).text).toMatch(/ليلى.*池/s);
    await page.getByText('A picture for the web').click();
    expect(`${await downloaded(page, () => button(page, 'Save SVG').click())}`).toContain('>池 🦆</text>');
    await expect(page.getByText('could not find a font for 🦆 (U+1F986), so')).toBeVisible();
    await page.getByText('Sell it, or take it').click();
    await page.getByLabel('Title on the print').fill('연못');
    await expect(page.getByText('No font could be loaded for 연 (U+C5F0)')).toBeVisible();
    await expect(page.getByText('A font could not be loaded')).toBeVisible();
  });

  test('an older copy serves its tab until that closes, and another site’s is left alone', async ({
    page,
    context,
    host,
  }) => {
    const [older, neighbor] = [`hexlinks${TEST_SITE.base}:older`, `hexlinks${TEST_SITE.base}-club:other`];
    const script = `${host.url}/_next/static/chunks/older.js`;
    const oldTab = await context.newPage();
    // It stands for a page of the older release, which names its icon as every page does.
    const body = '<link rel="icon" href="icon.svg">';
    await oldTab.route(`${host.url}/older`, (route) => route.fulfill({ contentType: 'text/html', body }));
    await oldTab.goto(`${host.url}/older`);
    await oldTab.evaluate(
      async ([names, script]) => {
        for (const name of names) await (await caches.open(name)).put(script, new Response('kept'));
      },
      [[older, neighbor], script],
    );
    await page.goto(`${host.url}/`);
    await oldTab.waitForFunction(() => navigator.serviceWorker.controller);
    await page.reload();
    await expect(cardOf(page, 'Heron Marsh')).toBeVisible();
    expect(await oldTab.evaluate((script) => fetch(script).then((answer) => answer.text()), script)).toBe('kept');
    expect(await page.evaluate(() => caches.keys())).toContain(older);

    await oldTab.close();
    await page.reload();
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([neighbor, expect.any(String)]);
  });
});

test('the manifest, its icons and the notices are under the path', async ({ page, request, host }) => {
  await page.goto(`${host.url}/rules/`);
  const address = await page.locator('link[rel=manifest]').evaluate(({ href }) => href);
  const { start_url, scope, icons, file_handlers } = await (await request.get(address)).json();
  for (const each of [start_url, scope, file_handlers[0].action])
    expect(new URL(each, address).href).toBe(`${host.url}/`);
  for (const { src, sizes } of icons) {
    const png = await (await request.get(new URL(src, address).href)).body();
    expect(sizeOfPng(png).join('x')).toBe(sizes);
  }
  const notices = await (await request.get(`${host.url}/THIRD-PARTY-NOTICES.txt`)).text();
  for (const name of [
    'pdfkit',
    'fontkit',
    'react-dom',
    'konva',
    'canvaskit-wasm',
    '@resvg/resvg-wasm',
    '@fontsource/noto-sans-jp',
  ])
    expect(notices.includes(`\n${name} `), name).toBe(true);
  for (const words of ['Mozilla Public License Version 2.0', 'FreeType', 'tiny-skia', 'SIL OPEN FONT LICENSE'])
    expect(notices.includes(words), words).toBe(true);
});
