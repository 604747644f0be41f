import { readFileSync } from 'node:fs';
import { seededRandom } from '../../lib/core/dice/random';
import {
  button,
  courseFile,
  editCourse,
  expectTitle,
  goHome,
  ownDesigns,
  press,
  rowsWith,
  savedSheet,
} from './support/editor';
import { downloaded, expect, openFile, savedFile, test, transfer } from './support/test';

const FROZEN_FILE = readFileSync('tests/fixtures/frozen/version-1.course.json', 'utf8');
const FROZEN_LINK = new URL(readFileSync('tests/fixtures/frozen/version-1.link.txt', 'utf8'));

test('a new course is painted, saved and opened again unchanged', { tag: '@main' }, async ({ page, stage }) => {
  await goHome(page);
  await button(page, 'New course').click();
  await page.getByLabel('Name').fill('Fresh');
  await button(page, 'Start painting').click();
  await stage.drag('F25', 'F15', 'L6');
  const save = () => downloaded(page, () => press(page, 'Control+s'));
  const saved = await save();
  expect(JSON.parse(saved)).toMatchObject({ name: 'Fresh', sheets: [{ holes: [{ cup: 'L6' }] }] });

  await goHome(page);
  await openFile(page, 'fresh.course.json', saved);
  await stage.ready();
  expect(await save()).toEqual(saved);
});

test('files open by drop and by paste, and so does a pasted link', async ({ page }) => {
  await goHome(page);
  await transfer(page, 'drop', { file: courseFile({}, 'Dropped') });
  await expectTitle(page, 'Dropped');
  await transfer(page, 'paste', { text: courseFile({}, 'Pasted') });
  await expectTitle(page, 'Pasted');
  await transfer(page, 'paste', { text: FROZEN_LINK.href });
  await expect(page.getByRole('dialog')).toContainText('The field "club" is unknown.');
  await press(page, 'Escape');
  await expectTitle(page, 'Žabí rybník');
});

test('a failed open names the place and the cause, and leaves the work and its saving alone', async ({
  page,
  stage,
}) => {
  await editCourse(page);
  await stage.drag('A1');
  await openFile(page, 'bad.course.json', courseFile({ hills: { Z99: 'N' } }));
  await expect(page.getByRole('dialog')).toContainText('Line 1, sheets[0].hills.Z99: Z99 is off the sheet');
  await button(page, 'Close').click();
  await stage.drag('B1');
  await page.reload();
  await stage.ready();
  expect((await savedSheet(page)).terrain).toEqual(rowsWith({ 1: 'ff..........' }));
});

test('a share link opens as a copy', async ({ page, stage }) => {
  await editCourse(page, { hills: { C3: 'SW' } });
  const [original, address] = [await savedFile(page), page.url()];
  await button(page, 'Share a link').click();
  await page.goto(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  await button(page, 'Design').click();
  await stage.ready();
  expect(await savedFile(page)).toEqual(original);
  expect(page.url()).not.toBe(address);
});

test('a cut-off or oversized link says so, and the frozen one opens whole', async ({ page, stage }) => {
  await page.goto(`/open${FROZEN_LINK.hash.slice(0, -10)}`);
  await expect(page.getByRole('main')).toContainText('This link was cut off: 10 of its characters are missing.');
  await page.goto(`/open#1.70000.${'A'.repeat(70_000)}`);
  await expect(page.getByRole('main')).toContainText('longer than the limit');
  await page.goto(`/open${FROZEN_LINK.hash}`);
  await button(page, 'Design').click();
  await stage.ready();
  expect(await savedFile(page)).toEqual({ ...JSON.parse(FROZEN_FILE), version: 2 });
});

test('a course too large for a link is offered as a file', async ({ page }) => {
  await editCourse(page, { name: seededRandom(1).dice(150_000).join('') });
  await button(page, 'Share a link').click();
  await expect(page.getByRole('dialog')).toContainText('too large for a link');
  expect(JSON.parse(await downloaded(page, () => button(page, 'Save a file').click())).name).toBe('Test Links');
});

test('a link makes one copy however often it is used, unless a fresh one is asked for', async ({ page, stage }) => {
  await page.goto(`/open${FROZEN_LINK.hash}`);
  await button(page, 'Design').click();
  await stage.ready();
  await page.goBack();
  await button(page, 'Print').click();
  await expect(button(page, 'Download PDF')).toBeVisible();
  await page.goBack();
  await page.getByLabel('Make a fresh copy').check();
  await button(page, 'Design').click();
  await stage.ready();
  await page.getByRole('link', { name: 'Hexlinks home' }).click();
  await expect(ownDesigns(page)).toHaveText(['Žabí rybník 2', 'Žabí rybník']);
});

test('a game that is too large is told the limit of a game', async ({ page }) => {
  await goHome(page);
  await openFile(page, 'long.game.json', `{ "format": "hexlinks-golf-game" ${' '.repeat(17 * 1024 * 1024)} }`);
  await expect(page.getByRole('dialog')).toContainText('limit of 16 MB');
});
