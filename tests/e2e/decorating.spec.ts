import { bytesIn, noisyUrl, sidewaysPhoto } from '../unit/pictures';
import { expectAccessible } from './support/accessibility';
import {
  button,
  colorAt,
  courseFile,
  dropPicture,
  editCourse,
  goHome,
  press,
  savedSheet,
  toast,
} from './support/editor';
import { downloadedPdf, goTo } from './support/printing';
import { choosePicture, expect, openFile, savedFile, test } from './support/test';

const radio = (page, name) => page.getByRole('radio', { name, exact: true });

test('a label is written along a curve, moved, turned, copied, deleted and undone', { tag: '@main' }, async ({
  page,
  stage,
}) => {
  await editCourse(page);
  await press(page, 'd');
  await stage.drag('C5', 'D4', 'F3', 'H4', 'I5');
  await page.keyboard.type('The Old Hotel');
  await expectAccessible(page);
  const labels = async () => (await savedSheet(page)).labels;
  const [first] = await labels();
  expect(first).toMatchObject({ text: 'The Old Hotel', hex: 'F3' });
  expect(first.bend).toBeGreaterThan(10);

  await stage.drag('F3', 'F6', 'F8');
  await press(page, 'r', 'Control+c');
  await stage.hover('C10');
  await press(page, 'Control+v');
  expect(await labels()).toMatchObject([
    { hex: 'F8', turn: 60 },
    { hex: 'C10', turn: 60, text: 'The Old Hotel' },
  ]);
  await press(page, 'Delete');
  expect(await labels()).toHaveLength(1);
  await press(page, ...Array(4).fill('Control+z'));
  expect(await labels()).toEqual([first]);
});

test('a label whose words are taken away goes too', async ({ page, stage }) => {
  await editCourse(page);
  await press(page, 'd');
  await stage.drag('C5');
  await expect(page.getByLabel('Text')).toBeFocused();
  await press(page, 'Backspace', 'Tab');
  expect((await savedSheet(page)).labels).toBeUndefined();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true });

  test('a tap starts a label that can be typed at once, and Escape drops one that is not', async ({ page, stage }) => {
    await editCourse(page);
    await press(page, 'd');
    await page.touchscreen.tap(...(await stage.pixel('C3')));
    await page.keyboard.type('Inn', { delay: 100 });
    await press(page, 'Enter');
    await expect(stage.element).toBeFocused();
    await page.touchscreen.tap(...(await stage.pixel('H9')));
    await expect(page.getByLabel('Text')).toBeFocused();
    await press(page, 'Escape');
    expect((await savedSheet(page)).labels).toMatchObject([{ text: 'Inn', hex: 'C3' }]);
  });
});

test('drawings and paths are put down, change no ground, and show in play', async ({ page, stage }) => {
  await editCourse(page, { holes: [{ par: 3, tees: ['B11'], cup: 'K2', tip: 'Stay left.' }] });
  const { terrain } = await savedSheet(page);
  await press(page, 'd');
  await radio(page, 'Drawing').check();
  await button(page, 'Hotel').click();
  await stage.drag('F6');
  await page.getByLabel('Size').fill('5');
  await expectAccessible(page);
  await radio(page, 'Path').check();
  await page.getByLabel('Kind of path').selectOption({ label: 'Road' });
  await stage.drag('A1', 'A5', 'A9', 'E9');
  expect(await savedSheet(page)).toMatchObject({
    terrain,
    decorations: [{ name: 'hotel', hex: 'F6', size: 5 }],
    paths: [{ style: 'road', hexes: ['A1', 'A9', 'E9'] }],
  });
  await press(page, 'p');
  await expect(page.getByText('Stay left.')).toBeVisible();
  await expect.poll(async () => (await colorAt(stage, 'F6', 'overlay'))[3]).toBe(255);
});

test('a drag scatters a drawing, as one step to undo', async ({ page, stage }) => {
  await editCourse(page);
  await press(page, 'd');
  await radio(page, 'Drawing').check();
  await button(page, 'Sheep').click();
  await stage.drag('B6', 'F6', 'K6');
  expect((await savedSheet(page)).decorations.length).toBeGreaterThan(3);
  await button(page, 'Undo').click();
  expect((await savedSheet(page)).decorations).toBeUndefined();
});

test('a theme and its colors are the same in the editor, in a thumbnail and on paper', async ({ page, stage }) => {
  await editCourse(page);
  await radio(page, 'Look').check();
  await button(page, 'Desert').click();
  await expect.poll(() => colorAt(stage, 'F6')).toEqual([0xf5, 0xdf, 0xbd, 255]);
  await page.getByRole('textbox', { name: 'Rough' }).fill('#96cb70');
  await expect(page.getByText('Fairway and rough look alike to everyone.')).toBeVisible();
  await expect.poll(() => colorAt(stage, 'F6')).toEqual([0x96, 0xcb, 0x70, 255]);
  await goTo(page, 'Print');
  await expect(page.getByText('Fairway and rough look alike to everyone.')).toBeVisible();
  expect(await (await downloadedPdf(page)).pages[0].colors()).toContain('#96391a');
  await page.getByRole('link', { name: 'Hexlinks home' }).click();
  const thumbnail = page.getByRole('region', { name: 'Your designs' }).locator('canvas');
  await expect
    .poll(() => thumbnail.evaluate((canvas) => [...canvas.getContext('2d').getImageData(99, 99, 1, 1).data]))
    .toEqual([0x96, 0xcb, 0x70, 255]);
});

/** A stored picture's size, and its color near the top right corner. */
const lookAt = (page, url) =>
  page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const [red, , blue] = context.getImageData(image.width * 0.9, image.height * 0.1, 1, 1).data;
    return [image.width, image.height, red > blue ? 'red' : 'blue'];
  }, url);

test('a phone’s photo is kept upright and smaller, and an SVG as pixels alone', async ({ page, baseURL }) => {
  await editCourse(page);
  const asked = [];
  page.on('request', (request) => request.url().includes('secret') && asked.push(request.url()));
  await radio(page, 'Look').check();
  await choosePicture(page, 'Add cover art', 'IMG_1.JPG', 'image/jpeg', sidewaysPhoto(4000, 3000));
  await expect(button(page, 'Change the cover art')).toBeVisible();
  const svg = `<svg viewBox="0 0 2 1" onload="top.hasRun = true"><script>top.hasRun = true</script><image href="${baseURL}/secret.png"/><rect width="2" height="1" fill="blue"/></svg>`;
  await choosePicture(page, 'Add a logo', 'logo.svg', 'image/svg+xml', svg);
  await expect(button(page, 'Change the logo')).toBeVisible();
  const { cover, logo } = await savedFile(page);
  expect([await lookAt(page, cover), await lookAt(page, logo)]).toEqual([
    [2175, 2900, 'red'],
    [1200, 600, 'blue'],
  ]);
  expect([logo.slice(0, 14), asked, await page.evaluate(() => window.hasRun)]).toEqual([
    'data:image/png',
    [],
    undefined,
  ]);

  await choosePicture(page, 'Change the logo', 'notes.png', 'image/png', 'no picture');
  await expect(page.getByRole('dialog')).toContainText('Use a PNG, JPEG or SVG file.');
});

test('a link says that it leaves pictures out, and a picture past the limit changes nothing', async ({ page }) => {
  await goHome(page);
  const cover = noisyUrl(1280);
  await openFile(page, 'heavy.course.json', JSON.stringify({ ...JSON.parse(courseFile()), cover }));
  await button(page, 'Share a link').click();
  await expect(page.getByRole('dialog')).toContainText('no room for the course’s 1 picture');
  await press(page, 'Escape');
  await radio(page, 'Look').check();
  await choosePicture(page, 'Add a logo', 'logo.png', 'image/png', bytesIn(noisyUrl(600)));
  await expect(page.getByRole('dialog')).toContainText('Its limit is 8 MB');
  await press(page, 'Escape');
  expect(Object.keys(await savedFile(page))).toEqual(['format', 'version', 'name', 'sheets', 'cover']);
});

test('a dropped picture is one to trace, or with one click a decoration', async ({ page }) => {
  await editCourse(page);
  await dropPicture(page);
  await toast(page).getByRole('button', { name: 'Print it on the map instead' }).click();
  await expect(button(page, 'Club-crest')).toBeVisible();
  const { sheets, pictures } = await savedFile(page);
  expect([sheets[0].tracing, sheets[0].decorations[0].picture, Object.keys(pictures)]).toEqual([
    undefined,
    'club-crest',
    ['club-crest'],
  ]);
});

test('the coach writes a tip, and keeps it true in the editor, in play and in print', async ({ page, stage }) => {
  const terrain = Array.from({ length: 12 }, (_, row) => (row < 3 ? 'g' : row < 8 ? 'w' : 'f').repeat(12));
  await editCourse(page, { terrain, holes: [{ par: 3, tees: ['F12'], cup: 'F1' }] });
  await page.getByText('Add a tip').click();
  await button(page, 'Let the coach write it').click();
  await expect(page.getByLabel('Tip for hole 1')).toHaveValue(/water/i);
  await press(page, 'g', '2');
  await stage.drag('F6');
  await expect(page.getByLabel('Tip for hole 1')).toHaveValue(/^(?!.*water).+/i);
  const renewed = await page.getByLabel('Tip for hole 1').inputValue();
  await goTo(page, 'Print');
  expect((await downloadedPdf(page)).text).toContain(renewed);
  await goTo(page, 'Play');
  await button(page, 'Start the game').click();
  await expect(page.getByText(`Tip: ${renewed}`)).toBeVisible();
});
