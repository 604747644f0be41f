import { CLUB, geoJson, osmXml, overpassJson } from '../fixtures/maps';
import { DIALOG, expectAccessible } from './support/accessibility';
import { hexlinks, scratchFile } from './support/cli';
import { askGenerator, NO_GOLF, newCourse, previewSummary, TWO_CLUBS, useThisCourse } from './support/creating';
import { button, expectTitle, goHome } from './support/editor';
import { expect, savedFile, test, transfer } from './support/test';

/** A hole's name, par and idea, once no work is under way. */
async function holeText(page, number) {
  await expect(button(page, 'Use this course')).toBeEnabled();
  return page.getByTestId(`hole-${number}`).textContent();
}

const generated = (flags) => JSON.parse(hexlinks(`generate ${flags}`, { output: '-' }).stdout);

test('the generator shows its progress, and rerolls one hole as the command line does', async ({ page, stage }) => {
  await newCourse(page, 'Generate it');
  await page.getByLabel('Theme').selectOption('lakes');
  // A step of the progress may pass too quickly to be caught by looking now and then.
  await page.getByRole('dialog').evaluate((dialog) => {
    window.shown = '';
    const note = () => {
      window.shown += dialog.textContent;
    };
    new MutationObserver(note).observe(dialog, { subtree: true, childList: true, characterData: true });
  });
  await askGenerator(page, { Seed: 'tonight', Holes: '4' });
  await expect(button(page, 'Use this course')).toBeEnabled();
  await expect(previewSummary(page)).toContainText('4 holes · par 16');
  expect(await page.evaluate(() => window.shown)).toMatch(/Designing holes: [1-3] of 4/);
  expect(await page.evaluate(() => window.shown)).toContain('The holes are being tuned.');
  await expectAccessible(page, DIALOG);

  const reroll = button(page, 'Reroll hole 2');
  const before = await holeText(page, 2);
  expect(before).toMatch(/^2\w+ \w+, par \d[A-Z]/);
  await reroll.press('Enter');
  await expect.poll(() => holeText(page, 2)).not.toBe(before);
  await expect(reroll).toBeFocused();
  await useThisCourse(page, stage);
  expect(await savedFile(page)).toEqual(generated('--holes 4 --seed tonight --theme lakes --reroll 2'));
});

test('the generator designs for the rules that are chosen, as the command line does', { tag: '@main' }, async ({
  page,
  stage,
}) => {
  await newCourse(page, 'Generate it');
  await askGenerator(page, { Seed: 'little', Holes: '2' });
  await page.getByText('Rules: Rulebook').click();
  await page.getByText('Junior', { exact: true }).click();
  await page.getByLabel('Wind', { exact: true }).selectOption('full');
  await expect(page.getByText('Rules: your own')).toBeVisible();
  await page.getByLabel('Wind', { exact: true }).selectOption('none');
  await expect(page.getByText('Rules: Junior')).toBeVisible();
  await expect(button(page, 'Use this course')).toBeEnabled();
  await expectAccessible(page, DIALOG);
  await useThisCourse(page, stage);
  expect(await savedFile(page)).toEqual(generated('--holes 2 --seed little --rules junior'));
});

test('the editor lays holes into its sheet as one step, as the command line does', async ({ page, stage }) => {
  await newCourse(page, 'Paint it');
  await button(page, 'Start painting').click();
  await expect(stage.element).toBeVisible();
  const before = await savedFile(page);
  await page.getByText('Holes', { exact: true }).first().click();
  await button(page, 'Generate holes on this sheet…').click();
  await askGenerator(page, { Seed: 'mine', Holes: '1' });
  await expect(button(page, 'Add these holes')).toBeEnabled();
  await expectAccessible(page, DIALOG);
  await button(page, 'Add these holes').dblclick();
  const file = scratchFile('land.course.json', JSON.stringify(before));
  expect((await savedFile(page)).sheets).toEqual(generated(`--holes 1 --seed mine --into ${file}`).sheets);
  await page.keyboard.press('Control+z');
  expect(await savedFile(page)).toEqual(before);
});

test('an impossible request says what is possible, and a possible one then works', async ({ page }) => {
  await newCourse(page, 'Generate it');
  const alert = page.getByRole('dialog').getByRole('alert');
  await askGenerator(page, { Holes: '0' });
  await expect(alert).toHaveText(/^1 to \d+$/);
  await askGenerator(page, { Holes: '18', 'Total par': '30' });
  await expect(alert).toContainText('the total can be 54 to 90');
  await expect(button(page, 'Use this course')).toBeDisabled();
  await expectAccessible(page, DIALOG);
  await askGenerator(page, { Holes: '1' });
  await expect(button(page, 'Use this course')).toBeEnabled();
  await expect(alert).toBeHidden();
});

test('a dropped map offers its courses, the best mapped first, and says what was assumed', async ({ page, stage }) => {
  await goHome(page);
  await transfer(page, 'drop', { name: 'export.geojson', file: geoJson(TWO_CLUBS) });
  await expect(previewSummary(page)).toHaveText('Björk & Ask · 3 holes · par 12');
  await expect(page.getByRole('region', { name: 'What was assumed' })).toContainText('Took the par of hole 3');
  await expect(page.getByRole('dialog')).toContainText('OpenStreetMap contributors');
  await expectAccessible(page, DIALOG);
  await page.getByLabel('Which of the 2 courses').selectOption({ label: 'Pitch & Putt (1 hole line, 1 green)' });
  await expect(previewSummary(page)).toHaveText('Pitch & Putt · 1 hole · par 3');
  await useThisCourse(page, stage);
  await expectTitle(page, 'Pitch & Putt');
});

test('map data opens as pasted text too', async ({ page }) => {
  await goHome(page);
  await transfer(page, 'paste', { text: osmXml(CLUB) });
  await expect(previewSummary(page)).toContainText('Björk & Ask');
});

test('a map without golf says so, and each export of the same name replaces the last', async ({ page }) => {
  await goHome(page);
  const drop = (file) => transfer(page, 'drop', { name: 'map.osm', file });
  await drop(osmXml(NO_GOLF));
  await expect(page.getByRole('dialog', { name: 'map.osm could not be opened' })).toContainText('There is no golf');
  await expectAccessible(page, DIALOG);
  await drop(overpassJson(CLUB));
  await expect(previewSummary(page)).toContainText('Björk & Ask');
  await drop(osmXml(TWO_CLUBS.filter((thing) => !CLUB.includes(thing))));
  await expect(previewSummary(page)).toContainText('Pitch & Putt');
});

test('the generator keeps its settings and rerolls until the course is used', async ({ page, stage }) => {
  await newCourse(page, 'Generate it');
  await askGenerator(page, { Holes: '1', Seed: 'keeper' });
  await page.getByText('Rules: Rulebook').click();
  await page.getByText('Pro', { exact: true }).click();
  const first = await holeText(page, 1);
  await button(page, 'Reroll hole 1').dblclick();
  await expect.poll(() => holeText(page, 1)).not.toBe(first);
  const second = await holeText(page, 1);

  await page.mouse.click(5, 500);
  await askGenerator(page, { 'Total par': '40' });
  await askGenerator(page, { 'Total par': '4' });
  await page.getByLabel('Paper').selectOption('letter');
  await page.getByLabel('Rules in words').fill('No gimmes for Dad.');
  expect(await holeText(page, 1)).toBe(second);

  await newCourse(page, 'Generate it');
  await expect(page.getByLabel('Seed')).toHaveValue('keeper');
  expect(await holeText(page, 1)).toBe(second);
  await useThisCourse(page, stage);
  expect(await savedFile(page)).toMatchObject({
    rules: { local: 'No gimmes for Dad.' },
    records: expect.stringMatching(/paper Letter, rules Pro, .* order: hole 1\.$/),
  });

  await newCourse(page, 'Generate it');
  await expect(page.getByLabel('Seed')).toHaveValue(/^\d{4}$/);
});
