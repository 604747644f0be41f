import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/accessibility';
import { button, expectTitle, goHome, moreOptions, press } from './support/editor';
import { downloadedPdf, goTo, sizeOfPng } from './support/printing';
import { downloaded, expect, openFile, test } from './support/test';

const POND = JSON.parse(readFileSync('tests/fixtures/pond-corner.course.json'));

async function printPond(page, fields = {}) {
  await goHome(page);
  await openFile(page, 'pond.course.json', JSON.stringify({ ...POND, ...fields }));
  await goTo(page, 'Print');
}

/** Whether the preview's first page is drawn, and in more than shades of gray. */
const previewLook = (page) =>
  page.getByRole('img', { name: 'Page 1', exact: true }).evaluate((canvas) => {
    const data = canvas.width > 0 ? canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data : [];
    if (data.some((red, index) => index % 4 === 0 && data[index + 1] - red > 40)) return 'color';
    return data.some((red, index) => index % 4 === 0 && red < 80 && data[index + 3] > 0) ? 'black' : 'blank';
  });

test('a new course is painted, saved, reopened unchanged and printed, and is sent nowhere', async ({ page, stage }) => {
  const methods = new Set();
  page.on('request', (request) => methods.add(request.method()));
  await goHome(page);
  await button(page, 'New course').click();
  await page.getByLabel('Name', { exact: true }).fill('Žabí louka');
  await button(page, 'Start painting').click();
  await stage.ready();
  await press(page, 'f');
  await stage.drag('H30', 'H20', 'M12');
  await press(page, 'b', '6');
  await stage.drag('P20', 'S22');
  await expect(page.getByText('The course is ready to play.')).toBeVisible();
  const save = async () => String(await downloaded(page, () => press(page, 'Control+s')));
  const file = await save();
  expect(JSON.parse(file).sheets[0]).toMatchObject({ holes: [{ cup: 'M12' }] });

  await goHome(page);
  await openFile(page, 'again.course.json', file);
  await expectTitle(page, 'Žabí louka');
  await stage.ready();
  expect(await save()).toBe(file);

  await goTo(page, 'Print');
  const { pages } = await downloadedPdf(page);
  expect(pages).toMatchObject([
    { width: 210, height: 297, text: expect.stringMatching(/Žabí louka.*PAR \d.*50 mm/) },
    { text: expect.stringContaining('Player’s card') },
  ]);
  expect([...methods]).toEqual(['GET']);
});

test('options change the preview and the download, and are remembered for the design and the printer', async ({
  page,
}) => {
  await printPond(page);
  await expect.poll(() => previewLook(page)).toBe('color');
  await page.getByText('Ink saver', { exact: true }).click();
  await expect.poll(() => previewLook(page)).toBe('black');
  await page.getByLabel('Paper').selectOption('letter');
  await page.getByLabel('Scorecards', { exact: true }).check();
  await moreOptions(page);
  await page.getByLabel('Scorecards for').selectOption('stableford');
  await expect(page.getByLabel('Difficulty')).toHaveValue('standard');
  await page.getByLabel('Difficulty').selectOption('hard');
  await page.getByLabel('Winds').fill('monday');
  await page.getByLabel('QR code').check();
  await expect(page.getByText('The QR code is left out')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Public address').fill('https://links.example');
  const { pages, text } = await downloadedPdf(page);
  expect(pages).toMatchObject(Array(4).fill({ width: 215.9, height: 279.4 }));
  expect(text).toMatch(/hard difficulty · winds “monday”.*Stableford.*Scan to play/s);
  await expect(page.getByRole('region', { name: 'Preview' }).getByRole('img')).toHaveCount(4);

  await page.getByText('A picture for the web or a tabletop').click();
  expect(String(await downloaded(page, () => button(page, 'Save SVG').click()))).toContain('<svg');
  expect(Math.min(...sizeOfPng(await downloaded(page, () => button(page, 'Save PNG').click())))).toBeGreaterThan(
    5 * 72,
  );

  await page.reload();
  await expect(page.getByText('4 pages of Letter')).toBeVisible();
  await expect(page.getByLabel('Winds')).toHaveValue('monday');
  await expect(page.getByLabel('Winds'), 'an option in use is not folded away').toBeVisible();

  await goHome(page);
  await page.getByRole('link', { name: 'Print Heron Marsh', exact: true }).click();
  await expect(page.getByText('2 pages of Letter')).toBeVisible();
  await expect(page.getByLabel('Ink saver')).toBeChecked();
  await expect(page.getByLabel('Winds')).toHaveValue('');
});

test('a missing character is named, and a chosen font supplies it until it is removed', async ({ page }) => {
  await printPond(page, { author: 'A⬤B' });
  await expect(page.getByText('No font has ⬤ (U+2B24)')).toBeVisible();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose a font').click()]);
  await chooser.setFiles('public/fonts/Alegreya-ExtraBold.ttf');
  await expect(page.getByText('No font has')).toBeHidden();
  expect((await downloadedPdf(page)).text).toContain('⬤');
  await button(page, 'Remove the font').click();
  await expect(page.getByText('No font has ⬤ (U+2B24)')).toBeVisible();
});

test('small hexes suggest the poster', async ({ page }) => {
  await goHome(page);
  await page.getByRole('link', { name: 'Print Heron Marsh', exact: true }).click();
  await page.getByLabel('Paper').selectOption('a5');
  await expect(page.getByText('Try the poster layout')).toBeVisible();
  await page.getByLabel('Layout').selectOption('poster');
  await page.getByLabel('Hex size').fill('5');
  expect((await downloadedPdf(page)).text).toMatch(/key to the poster.*Tile A1/s);
  await expect(page.getByText('Try the poster layout')).toBeHidden();
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('the print is German, until the designer’s own language is opened', async ({ page }) => {
    await printPond(page);
    expect((await downloadedPdf(page)).text).toContain('Präzision');
    await page.getByLabel('Language').selectOption('own');
    const file = JSON.parse(await downloaded(page, () => button(page, 'Save phrases').click()));
    const openPhrases = async (text) => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open phrases').click()]);
      await chooser.setFiles({ name: 'it.language.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    };
    await openPhrases('{ "format": ');
    await expect(page.getByRole('dialog')).toContainText('ends too early');
    await press(page, 'Escape');
    const phrases = { ...file.phrases, 'boxes.accuracy': 'Precisione', 'card.total': '' };
    await openPhrases(JSON.stringify({ ...file, language: 'it', phrases }));
    await expect(page.getByText('English stands in for 1 phrase')).toBeVisible();
    await page.reload();
    expect((await downloadedPdf(page)).text).toMatch(/Precisione.*Total/);
  });
});

test.describe('on an iPhone', () => {
  test.use({
    userAgent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1',
  });

  test('Print opens the PDF in a tab and not in a frame, or else downloads it', async ({ page }) => {
    await printPond(page);
    await page.evaluate(() => {
      window.open = (address) => {
        window.opened = address;
        window.open = () => null;
        return window;
      };
    });
    await button(page, 'Print').click();
    await expect(page.getByText('open in a new tab')).toBeVisible();
    expect(await page.evaluate(() => window.opened)).toMatch(/^blob:/);
    expect(String(await downloaded(page, () => button(page, 'Print').click()))).toMatch(/^%PDF/);
    await expect(page.locator('iframe')).toHaveCount(0);
  });
});
