import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { readPdf } from '../unit/work/print/read-pdf';
import { expectAccessible } from './support/accessibility';
import { hexlinks, scratchFile } from './support/cli';
import {
  button,
  choose,
  editCourse,
  expectSaved,
  expectTitle,
  goHome,
  ownDesigns,
  rename,
  savedSheet,
} from './support/editor';
import { downloadedPdf, goTo, sizeOfPng } from './support/printing';
import { downloaded, expect, openFile, test } from './support/test';

const POND = 'tests/fixtures/pond-corner.course.json';
const BOARD = 'tests/fixtures/classic.darts.json';

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const zipFrom = async (page, name) => unzipSync(await downloaded(page, () => button(page, name).click()));

async function makePack(page) {
  await editCourse(page, { holes: [{ par: 3, tees: ['B11'], cup: 'K2' }] });
  await goTo(page, 'Print');
  await page.getByText('Sell it, or take it to a print shop').click();
  await button(page, 'Make a pack with other designs').click();
  await page.getByLabel('Add a course or a board').selectOption('bundled-pinwheel');
  await button(page, 'Add').click();
  await rename(page, 'Picnic');
}

test('a pack is made, kept with its print settings, follows its designs, and travels in a backup', async ({
  page,
  stranger,
}) => {
  await makePack(page);
  await page.getByLabel('License').fill('Print freely.');
  await radio(page, 'Print').check();
  await page.getByLabel('Paper').selectOption('a5');
  await page.getByLabel('Bleed', { exact: true }).check();
  await page.getByLabel('Crop marks').uncheck();
  await expectSaved(page);
  await page.reload();
  await button(page, 'Move Pinwheel up').click();
  await expectAccessible(page);

  await expectSaved(page);
  const other = await page.context().newPage();
  await other.goto(await page.getByRole('link', { name: 'Test Links' }).getAttribute('href'));
  await rename(other, 'Renamed Links');
  await expect(page.getByRole('link', { name: 'Renamed Links' })).toBeVisible();
  const { bookmarks, pages } = await downloadedPdf(page);
  expect(bookmarks.slice(-3)).toEqual(['Pinwheel', 'Renamed Links', 'Credits']);
  expect([pages[0].width, pages.at(-1).text]).toEqual([154, expect.stringContaining('Print freely.')]);

  await goHome(page);
  const backup = await downloaded(page, () => button(page, 'Back up everything').click());
  await goHome(stranger);
  await openFile(stranger, 'backup.json', backup);
  await button(stranger, 'Close').click();
  await expect(ownDesigns(stranger)).toHaveText(['Renamed Links', 'Picnic']);
  await choose(stranger, 'More for Renamed Links', 'Delete');
  await stranger.getByRole('link', { name: 'Print Picnic' }).click();
  await expectTitle(stranger, 'Picnic');
  await expect(stranger.getByText('A design that was deleted is left out.')).toBeVisible();
});

test('one click gives a shop’s zip', async ({ page }) => {
  await makePack(page);
  await radio(page, 'Print').check();
  const files = await zipFrom(page, 'Download a zip for a shop');
  expect(Object.keys(files)).toEqual([
    'designs/test-links.course.json',
    'designs/pinwheel.darts.json',
    ...['a4-color', 'a4-ink-saver', 'letter-color', 'letter-ink-saver'].map((each) => `picnic-${each}.pdf`),
    ...['title', 1, 2, 3, 4].map((each) => `previews/picnic-${each}.png`),
  ]);
  expect((await readPdf(files['picnic-a4-color.pdf'])).pages[0].text).toContain('Picnic');
  expect(sizeOfPng(Buffer.from(files['previews/picnic-1.png']))[1]).toBe(1200);
  expect(sizeOfPng(Buffer.from(files['previews/picnic-title.png']))[0]).toBe(1200);
});

test('a pack ticks the overview for a landscape, until that is unticked', async ({ page }) => {
  await goHome(page);
  await openFile(page, 'nine.course.json', readFileSync('tests/fixtures/frozen/landscape.course.json'));
  await goTo(page, 'Print');
  await page.getByText('Sell it, or take it to a print shop').click();
  await button(page, 'Make a pack with other designs').click();
  await radio(page, 'Print').check();
  await expect(page.getByLabel('Overview')).toBeChecked();
  await page.getByLabel('Overview').uncheck();
  await expectSaved(page);
  await page.reload();
  await radio(page, 'Print').check();
  await expect(page.getByLabel('Overview')).not.toBeChecked();
});

test('the cover’s view is framed by pointer and by keyboard, and can be left to Hexlinks again', async ({ page }) => {
  await editCourse(page, { holes: [{ par: 3, tees: ['B11'], cup: 'K2' }] });
  await radio(page, 'Look').check();
  const frame = page.getByRole('button', { name: 'The cover’s frame' });
  await page.getByLabel('Width of the view').fill('6');
  await frame.click({ position: { x: 5, y: 5 } });
  const { coverView: clicked } = await savedSheet(page);
  expect(clicked).toEqual({ x: 3.5, y: 3.1, width: 6 });
  await frame.press('ArrowDown');
  expect((await savedSheet(page)).coverView.y).toBeCloseTo(clicked.y + 1);
  await expectAccessible(page);
  await button(page, 'Automatic').click();
  expect((await savedSheet(page)).coverView).toBeUndefined();
});

test('a tabletop gets maps of the size that is named, balls and a card', async ({ page }) => {
  await editCourse(page, { holes: [{ par: 3, tees: ['B11'], cup: 'K2' }] });
  await goTo(page, 'Print');
  await page.getByText('A picture for the web or a tabletop').click();
  await page.getByLabel('Line up with Foundry and Roll20').check();
  await page.getByLabel('Margins with coordinates').uncheck();
  await expect(page.getByText('grid size 100, scene 1069 × 1250 pixels')).toBeVisible();
  const files = await zipFrom(page, 'Save maps, balls and card as a zip');
  expect(sizeOfPng(Buffer.from(files['sheet-1.png']))).toEqual([1069, 1250]);
  expect(String(Buffer.from(files['settings.txt']))).toContain('1069 × 1250');
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['ball-1.png', 'ball-8.png', 'card.png']));
});

test('the command line prints a pack, and never over one of its files', async () => {
  const output = scratchFile('pack.pdf');
  expect(hexlinks(`pdf ${POND} ${BOARD} --title Gift --bleed-mm 3 --paper a4`, { output }).status).toBe(0);
  const { info, bookmarks, pages } = await readPdf(readFileSync(output));
  expect([info.Title, bookmarks[1], pages[0].width]).toEqual(['Gift', 'Contents', 228]);
  const second = scratchFile('second.json', readFileSync(BOARD));
  expect(hexlinks(['pdf', POND, second], { output: second })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is the input file'),
  });
});

test('the route takes bleed, a margin and a title', async ({ request }) => {
  const response = await request.post('/api/pdf?paper=a4&bleed-mm=5&crop-marks=no&marginMm=12&title=Gift', {
    data: readFileSync('courses/gull-harbor.course.json'),
  });
  expect(response.headers()['content-disposition']).toContain('gift.pdf');
  expect((await readPdf(await response.body())).pages[0]).toMatchObject({
    width: 307,
    text: expect.stringMatching(/^Gift/),
  });
});

test('the command line makes a tabletop’s pictures', () => {
  const output = scratchFile('picture.png');
  const sizeOf = (flags) => {
    const { status, stdout } = hexlinks(`image ${POND} ${flags}`, { output });
    return [status, sizeOfPng(readFileSync(output)), stdout];
  };
  expect(sizeOf('--no-margins --no-grid')).toEqual([
    0,
    [462, 550],
    expect.stringMatching(/Foundry: .*462 × 550.*\nRoll20: /),
  ]);
  expect(sizeOf('--ball 2')).toEqual([0, [280, 280], '']);
  expect(sizeOf('--card')).toEqual([0, [1680, 2376], '']);
  expect(hexlinks(`image ${BOARD} --tabletop`, { output }).stderr).toContain(
    'does not apply to a board. It is for a golf course',
  );
});
