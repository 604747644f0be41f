/** Whole paths through the product. Four-ball with a reload is in golf-game.spec.ts, and the darts path in darts.spec.ts. */
import { readFileSync } from 'node:fs';
import { CLUB, osmXml } from '../fixtures/maps';
import { DIALOG, expectAccessible } from './support/accessibility';
import { hexlinks } from './support/cli';
import { askGenerator, newCourse, previewSummary, useThisCourse } from './support/creating';
import { button, expectTitle, goHome, moreOptions, press } from './support/editor';
import { expect, test } from './support/golf';
import { downloadedPdf, goTo } from './support/printing';
import { openFile, Stage, savedFile } from './support/test';

test('three holes are drawn, tuned by the report, played, printed and shared', { tag: '@main' }, async ({
  page,
  stage,
  golfer,
  stranger,
}) => {
  await newCourse(page, 'Paint it');
  await page.getByLabel('Name').fill('First Try');
  await button(page, 'Start painting').click();
  await stage.ready();
  await button(page, 'Draw a hole').click();
  await stage.drag('F30', 'F21');
  await stage.drag('F12', 'O7');
  await stage.drag('Y8', 'Y18', 'T27');
  await expect(page.getByText('The course is ready to play.')).toBeVisible();

  await page.getByLabel('Par of hole 3').fill('7');
  await page.getByText('Report', { exact: true }).click();
  const finding = page.getByRole('button', { name: 'Par is 7, but the best play averages' });
  await expect(finding).toBeVisible();
  await page.getByRole('button', { name: /^Make it par/ }).click();
  await expect(finding).toBeHidden();
  const file = await savedFile(page);

  await goTo(page, 'Play');
  await moreOptions(page);
  await page.getByLabel('Seed').fill('first try');
  await button(page, 'Start the game').click();
  await golfer.playUntil(golfer.result, (next) => next.dispatchEvent('click'));
  expect((await golfer.save()).game.played).toHaveLength(3);

  await goTo(page, 'Print');
  expect((await downloadedPdf(page)).pages).toMatchObject([
    { text: expect.stringMatching(/First Try(.*PAR \d){3}/s) },
    { text: expect.stringContaining('Player’s card') },
  ]);

  await button(page, 'Share a link').click();
  await stranger.goto(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  await expect(button(stranger, 'Design')).toBeEnabled();
  await expectAccessible(stranger);
  await button(stranger, 'Design').click();
  await new Stage(stranger).ready();
  expect(await savedFile(stranger)).toEqual(file);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 800 } });

  test('nine holes are generated, and printed for a class in ink saver on Letter', async ({ page, stage }) => {
    await newCourse(page, 'Generate it');
    await page.getByLabel('Paper').selectOption('letter');
    await askGenerator(page, { Seed: 'class 4b', Holes: '9' });
    await expect(previewSummary(page)).toContainText('9 holes · par 36', { timeout: 60_000 });
    await expect(page.getByTestId('hole-9')).toContainText(/, par \d/);
    await useThisCourse(page, stage);

    await goTo(page, 'Print');
    await expect(page.getByLabel('Paper')).toHaveValue('letter');
    await page.getByText('Ink saver', { exact: true }).tap();
    await page.getByLabel('Players on a sheet').selectOption('4');
    await moreOptions(page);
    await page.getByLabel('Winds').fill('friday');
    await page.getByLabel('Rules', { exact: true }).check();
    const { pages, text } = await downloadedPdf(page);
    expect(new Set(pages.map(({ width, height }) => `${width} × ${height}`))).toEqual(new Set(['215.9 × 279.4']));
    expect(text.match(/PAR \d/g)).toHaveLength(9);
    expect(text).toContain('winds “friday”');
  });
});

test('a real course is imported, one hole is repaired, and the booklet credits the map', { tag: '@main' }, async ({
  page,
  stage,
}) => {
  await newCourse(page, 'A real course');
  await expectAccessible(page, DIALOG);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose the file').click()]);
  await chooser.setFiles({ name: 'map.osm', mimeType: 'text/xml', buffer: Buffer.from(osmXml(CLUB)) });
  await useThisCourse(page, stage);

  const holeTwo = async () => (await savedFile(page)).sheets[1].holes[0];
  const guessedCup = (await holeTwo()).cup;
  const trueCup = guessedCup.replace(/\d+/, (row) => Number(row) + 1);
  await page.getByLabel('Name of hole 2').fill('The Island');
  await button(page, 'Work on hole 2').click();
  await press(page, 'c');
  await stage.drag(trueCup);
  expect(await holeTwo()).toMatchObject({ name: 'The Island', cup: trueCup });
  await expect(page.getByText('The course is ready to play.')).toBeVisible();

  await goTo(page, 'Print');
  await page.getByLabel('Layout').selectOption('booklet');
  const { pages, text } = await downloadedPdf(page);
  expect(pages[0]).toMatchObject({ width: 297, height: 210 });
  expect(pages.length % 2).toBe(0);
  for (const words of ['Björk & Ask', 'The Island', 'OpenStreetMap contributors']) expect(text).toContain(words);
});

test('five slips in an edited file are each named by line and cause, alike in the app and by check', async ({
  page,
}) => {
  const sound = readFileSync('tests/fixtures/pond-corner.course.json', 'utf8');
  await goHome(page);
  for (const [right, wrong, line, cause] of [
    ['".ggg.",', '".ggg."', 8, 'A comma is missing'],
    ['"Pond', '“Pond', 4, 'Text needs straight double quotes'],
    ['tffw.', 'tffw', 9, 'Row 3 has 4 hexes, but the sheet is 5 wide.'],
    ['tffw.', 'qffw.', 9, '"q" at A3 means nothing here. Use . (rough)'],
    ['"C1"', '"C11"', 15, 'C11 is off the sheet, which runs from A1 to E5.'],
  ]) {
    const input = sound.replace(right, wrong);
    const { status, stderr } = hexlinks('check -', { input });
    await openFile(page, 'pond.course.json', input);
    const dialog = page.getByRole('dialog', { name: 'pond.course.json could not be opened' });
    expect(status).toBe(2);
    for (const message of [stderr, await dialog.textContent()]) {
      expect(message).toMatch(new RegExp(`[Ll]ine ${line}\\b`));
      expect(message).toContain(cause);
    }
    await press(page, 'Escape');
    await expect(dialog).toBeHidden();
  }
  await openFile(page, 'pond.course.json', sound);
  await expectTitle(page, 'Pond Corner');
});
