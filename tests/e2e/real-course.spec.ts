import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { CLUB, green, osmXml, tee } from '../fixtures/maps';
import { DIALOG, expectAccessible } from './support/accessibility';
import { hexlinks } from './support/cli';
import { previewSummary, useThisCourse } from './support/creating';
import { button, goHome } from './support/editor';
import { expect, openFile, savedFile, test } from './support/test';

const MAP = osmXml([...CLUB, tee([0, 100]), green([400, 350])]);

/** The map's own units count from the middle of the golf, with y to the south. */
const onMap = (east, north) => ({ x: east - 345.5, y: 180 - north });

const holes = (page) => page.getByRole('list', { name: 'Holes' }).getByRole('button');

const expectMeters = (page, ...meters) =>
  expect(holes(page)).toHaveText(meters.map((each) => new RegExp(` ${each} m`)));

test('holes are put right on the real map, and the corrections outlast a reload', async ({ page, stage }) => {
  await goHome(page);
  await openFile(page, 'map.osm', MAP);
  await expectMeters(page, 354, 150, 486);

  await stage.drag(onMap(0, 0), onMap(0, 50), onMap(4, 106));
  await button(page, 'Add a hole').click();
  await stage.drag(onMap(220, 350));
  await stage.drag(onMap(405, 345));
  await expectMeters(page, 254, 150, 486, '1[78]\\d');
  await page.getByLabel('Name', { exact: true }).fill('Extra');
  await page.getByLabel('Par of hole 4').selectOption('4');

  await button(page, 'Reorder').click();
  await stage.drag(onMap(310, 350));
  await stage.drag(onMap(120, 290));
  await page.keyboard.press('Escape');
  await holes(page).nth(3).click();
  await button(page, 'Remove hole 4').click();
  await expectMeters(page, '1[78]\\d', 150, 254);

  await goHome(page);
  await openFile(page, 'map.osm', MAP);
  await expect(page.getByText('Your earlier corrections are back.')).toBeVisible();
  await useThisCourse(page, stage);
  const saved = (await savedFile(page)).sheets.flatMap((sheet) => sheet.holes);
  expect(saved.map(({ name = '', par }) => `${name} ${par}`)).toEqual(['Extra 4', ' 3', 'Long Lane 4']);
});

test('a KMZ gives the course that the command line makes, and the keyboard alone corrects it', async ({
  page,
  stage,
}) => {
  const kmz = zipSync({ 'doc.kml': readFileSync('tests/fixtures/small-maps/traced.kml') });
  await goHome(page);
  await openFile(page, 'Mill Meadow.kmz', kmz);
  await expectMeters(page, 345, 150);
  await stage.ready();
  await expectAccessible(page, DIALOG);

  await button(page, 'Move tee').press('Enter');
  for (const key of ['Shift+ArrowUp', 'Shift+ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expectMeters(page, '2\\d\\d', 150);
  await page.getByLabel('Number', { exact: true }).press('ArrowUp');
  await expectMeters(page, 150, '2\\d\\d');
  for (const _ of ['number', 'tee']) await stage.element.press('Control+z');
  await expectMeters(page, 345, 150);

  await expect(previewSummary(page)).toHaveText('Mill Meadow · 2 holes · par 7');
  await useThisCourse(page, stage);
  expect(await savedFile(page)).toEqual(JSON.parse(hexlinks('import -', { input: kmz, output: '-' }).stdout));
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test('a question brings the map back into view', async ({ page }) => {
    await goHome(page);
    await openFile(page, 'map.osm', MAP);
    await expect(page.getByRole('dialog', { name: 'Björk & Ask' })).toBeVisible();
    await expect(previewSummary(page)).toBeVisible();
    await button(page, 'Reorder').evaluate((element) => element.scrollIntoView({ block: 'start' }));
    await button(page, 'Reorder').tap();
    await expect(button(page, 'Done')).toBeInViewport({ ratio: 1 });
  });
});

test.describe('in Britain', () => {
  test.use({ locale: 'en-GB' });

  test('a member adds trees, types in the club’s card in yards, and reorders the holes', async ({ page, stage }) => {
    await goHome(page);
    await openFile(page, 'map.osm', MAP);
    await page.getByText('Forest', { exact: true }).click();
    await expect(page.getByText('Lined the holes with trees, as forest.')).toBeVisible();
    await useThisCourse(page, stage);

    await button(page, 'Lengths, stroke index and dedication…').click();
    const field = (name) => page.getByRole('dialog').getByLabel(name);
    await expect(field('Length of hole 1')).toHaveValue('387');
    await expectAccessible(page, DIALOG);
    await field('Dedication').fill('For the Tuesday four');
    await field('Length of hole 1').fill('400');
    for (const name of ['Length of hole 2', 'Stroke index of hole 3']) await field(name).fill('');
    await button(page, 'Take the stroke index from the dice').click();
    await expect(field('Stroke index of hole 3')).toHaveValue(/[123]/);
    await button(page, 'Done').click();
    await button(page, 'Play this hole later').click();

    const { dedication, plan, sheets } = await savedFile(page);
    expect([dedication, plan.woods.length > 0]).toEqual(['For the Tuesday four', true]);
    expect(sheets.map(({ holes: [hole] }) => hole.lengthM)).toEqual([undefined, 365.76, 486]);
  });
});
