import { readFileSync } from 'node:fs';
import { sheetXml, workbookOf } from '../fixtures/workbooks';
import { eventOn } from '../unit/golf/events/support';
import { readPdf } from '../unit/work/print/read-pdf';
import { expectAccessible } from './support/accessibility';
import { hexlinks, scratchFile } from './support/cli';
import { button, expect, openEvent, tab, test } from './support/events';
import { choosePicture } from './support/test';

const POND = 'tests/fixtures/pond-corner.course.json';

const IN_BASQUE = [
  ['Zk.', 'Abizena', 'Izena', 'Taldea'],
  [1, 'Roy', 'Zoë', 'Red'],
  [2, 'Lee', 'Ben', 'Blue'],
  [3, 'Berg', 'Ida', 'Red'],
  [4, 'Day', 'Al', 'Blue'],
];

test('a teacher corrects how a workbook was read, and adds those who are ticked', async ({ page }) => {
  await openEvent(page, eventOn());
  await tab(page, 'Players').click();
  await page.getByLabel('Names').fill('Cy\nDi');
  await page.getByRole('checkbox', { name: 'Di' }).uncheck();
  await page.getByLabel('Names').fill('Cy\nEd\nDi');
  await choosePicture(page, 'Open a list', 'class.pdf', 'application/pdf', '%PDF-1.7');
  await expect(page.getByText('class.pdf: This kind of file cannot be read as a list.')).toBeVisible();
  await expect(button(page, 'Add 2 players')).toBeVisible();

  await page.getByLabel('Names').fill('Red\tBlue\nAl\tDi\nBo\tEva');
  await page.getByLabel('Each column is a list of its own').check();
  await tab(page, 'Scores').click();
  await tab(page, 'Players').click();
  await expect(page.getByRole('row', { name: 'Eva Blue' })).toBeVisible();

  const workbook = workbookOf({ '4a': sheetXml([['Name'], ['Flo']]), '4b': sheetXml(IN_BASQUE) });
  await choosePicture(page, 'Open a list', 'school.xlsx', 'application/octet-stream', workbook);
  await expect(button(page, 'Add 1 player')).toBeVisible();
  await page.getByLabel('Sheet of the workbook').selectOption('4b');
  await expect(page.getByText('It is not clear which columns hold the names.')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Name column').selectOption({ label: '3. Izena (Zoë; Ben; …)' });
  await page.getByLabel('Group column').selectOption({ label: '4. Taldea (Red; Blue; …)' });
  await page.getByRole('checkbox', { name: 'Al Day' }).uncheck();
  await expect(page.getByText('It is not clear')).toBeHidden();
  await button(page, 'Add 3 players').click();
  const red = page.locator('section section').filter({ has: page.getByRole('heading', { name: 'Red' }) });
  expect(await red.getByRole('textbox').evaluateAll((all) => all.map(({ value }) => value))).toEqual([
    'Zoë Roy',
    'Ida Berg',
  ]);
  await expect(page.getByLabel('Names')).toBeEmpty();
});

test('pdf --names prints a clear list, and asks for the columns of another', async () => {
  const output = scratchFile('class.pdf');
  const print = (list, ...flags) => hexlinks(['pdf', POND, '--names', list, ...flags], { output });
  const expectSets = async (...names) =>
    expect((await readPdf(readFileSync(output))).pages).toMatchObject(
      names.map((name) => ({ text: expect.stringContaining(name) })),
    );

  const clear = scratchFile('class.csv', '\uFEFFLast name;First name\r\nRoy;Zoë\r\n;\r\nLee;Ben\r\nTotal;\r\n');
  expect(print(clear)).toMatchObject({ status: 0, stderr: expect.stringContaining('"Total" does not look like') });
  await expectSets('Zoë Roy', 'Ben Lee');

  const oddFirst = scratchFile('family.txt', 'Grandma\nZoë Roy\nBen Roy\nIda Roy');
  expect(print(oddFirst).status).toBe(2);
  expect(print(oddFirst, '--names-column', '1').stderr).toContain('Read 4 names: "Grandma"');

  const unclear = scratchFile('class.xlsx', workbookOf({ '4b': sheetXml(IN_BASQUE.slice(0, 3)) }));
  const question = { status: 2, stderr: expect.stringMatching(/3\. Izena \(Zoë; Ben\).*--names-column/s) };
  expect(print(unclear)).toMatchObject(question);
  expect(print(unclear, '--names-column', 'Vorname')).toMatchObject(question);
  expect(print(unclear, '--names-column', 'izena, 2').status).toBe(0);
  await expectSets('Zoë Roy', 'Ben Lee');
});
