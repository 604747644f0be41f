import { readFileSync } from 'node:fs';
import { bytesIn, pictureUrl } from '../unit/pictures';
import { expectAccessible } from './support/accessibility';
import { hexlinks, jsonOf, scratchFile } from './support/cli';
import { at, expectLeft, prompt, startGame } from './support/darts';
import { button, goHome, press } from './support/editor';
import { downloadedPdf, goTo } from './support/printing';
import { choosePicture, expect, savedFile, test } from './support/test';

const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">
  <rect id="Pond" width="90" height="90" fill="skyblue"/><circle id="Duck" cx="45" cy="45" r="12" fill="gold"/></svg>`;

async function newBoard(page, stage) {
  await goHome(page);
  await button(page, 'New darts board').click();
  await stage.ready();
}

async function expectPlace(page, fields) {
  const details = page.locator('details', { hasText: 'Place and size' });
  if ((await details.getAttribute('open')) === null) await details.locator('summary').click();
  for (const [label, value] of Object.entries(fields))
    await expect.poll(async () => Math.abs((await details.getByLabel(label).inputValue()) - value)).toBeLessThan(1);
}

test('shapes are drawn, moved, resized, turned, mirrored, repeated and reordered with the mouse', async ({
  page,
  stage,
}) => {
  await newBoard(page, stage);
  await button(page, 'Ellipse').click();
  await stage.drag(at(10, -50), at(50, -30));
  await page.getByLabel('Name', { exact: true }).fill('Eye');
  await page.getByLabel('Color', { exact: true }).fill('#123456');
  await stage.drag(at(30, -40), at(40, -20));
  await expectPlace(page, { Right: 40, Down: -20, Width: 40, Height: 20 });
  await stage.drag(at(62.5, -20), at(72.5, -20));
  await expectPlace(page, { Right: 45, Width: 50, Height: 20 });
  await stage.drag(at(45, -40), at(85, -20));
  await expectPlace(page, { Width: 20, Height: 50 });
  await button(page, 'Copy to the other side, mirrored').click();
  await expectPlace(page, { Right: -45 });
  await stage.drag(at(-45, -20));
  await expect(page.getByLabel('Score of this area')).toBeFocused();
  await press(page, '7', 'Enter');

  await button(page, 'Star').click();
  await stage.drag(at(0, -73), at(0, -85));
  await page.getByLabel('Times').fill('3');
  await button(page, 'Repeat around the center').click();
  await expect(page.getByText('3 shapes selected')).toBeVisible();
  await button(page, 'Send to the back').click();
  await expectAccessible(page);
  expect((await savedFile(page)).areas).toMatchObject([
    {},
    {},
    {},
    { name: 'Eye', score: 5, color: '#123456' },
    { score: 7 },
  ]);

  await stage.drag(at(75, 75), at(-45, -5));
  await expect(page.getByTestId('die-score')).toContainText(/\(.*7\)/);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Shapes, from the top' }).getByRole('listitem')).toHaveCount(5);
});

test('a polygon and a freehand shape are drawn, their points edited, and faults pointed out', async ({
  page,
  stage,
}) => {
  await newBoard(page, stage);
  await button(page, 'Polygon').click();
  for (const corner of [at(-40, -40), at(40, -40), at(70, 0)]) await stage.drag(corner);
  await press(page, 'Control+z');
  for (const corner of [at(0, 40), at(-40, -40)]) await stage.drag(corner);
  await button(page, 'Edit points').click();
  await stage.drag(at(0, 40), at(0, 60));
  await stage.drag(at(0, -40), at(0, -70));
  await expectPlace(page, { Width: 80, Height: 130 });
  await press(page, 'Delete', 'Delete');
  await expectPlace(page, { Height: 100 });

  await button(page, 'Freehand').click();
  await stage.drag(at(-10, -30), at(10, -30), at(14, -10), at(0, 0), at(-14, -10));
  await button(page, 'Send backward').click();
  const problems = page.getByRole('region', { name: 'Problems' });
  await expect(problems).toContainText(/Hidden under other areas.* the 5 in area 1/);
  await press(page, 'Control+z');
  await expect(problems).not.toContainText('area 1');

  await button(page, 'Freehand').click();
  await stage.drag(at(-60, 60), at(60, 60));
  await expect(page.getByText('It encloses nothing')).toBeVisible();
  expect((await savedFile(page)).areas).toHaveLength(2);
});

test('a shape is made, placed and scored with the keyboard alone', async ({ page, stage }) => {
  await newBoard(page, stage);
  await stage.element.focus();
  await press(page, 'b', 'Enter', 'ArrowRight', 'Shift+ArrowDown', 'a', 'n', 'ArrowUp', 'v', 'Enter');
  await expect(page.getByLabel('Score of this area')).toBeFocused();
  await press(page, '9', 'Enter');
  expect((await savedFile(page)).areas).toMatchObject([{ score: 9, outline: 'M23 -22L23 19L-13 19L-13 -17Z' }]);
});

test('an SVG drawing opens as a board, gets artwork and balanced scores, and is printed and played', async ({
  page,
  stage,
}) => {
  await goHome(page);
  await choosePicture(page, 'Open a file', 'duck-pond.svg', 'image/svg+xml', DRAWING);
  await button(page, 'Use this board').click();
  await choosePicture(page, 'Add artwork', 'reeds.png', 'image/png', bytesIn(pictureUrl()));
  await expect(page.getByLabel('Width, mm')).toHaveValue('180');

  await page.getByText('Report', { exact: true }).click();
  await button(page, 'Balance this board').click();
  await page.getByLabel('Length of a game').selectOption('5');
  await expect(page.getByRole('row', { name: /^Rounds for two Falls short .* Good [45]\.\d$/ })).toBeVisible({
    timeout: 60_000,
  });
  await expectAccessible(page);
  await button(page, 'Use these scores').click();
  const file = await savedFile(page);
  expect(file).toMatchObject({
    name: 'Duck pond',
    areas: [{ name: 'Pond' }, { name: 'Duck', color: '#ffd700' }],
    artwork: { widthMm: 180 },
  });
  expect(file.rings).toBeUndefined();

  await goTo(page, 'Print');
  expect((await downloadedPdf(page)).text).toMatch(/180 × 180 mm.*Duck/s);

  await goTo(page, 'Play');
  await page.getByLabel('Dice', { exact: true }).selectOption('true');
  await startGame(page, stage);
  await stage.drag(at(0, 0));
  await stage.drag(at(60, 60));
  await press(page, '1', 'Enter');
  const [pond, duck] = file.areas.map(({ score }) => score);
  await expect(prompt(page)).toContainText(`1 × (${duck} + ${pond})`);
  await page.reload();
  await expectLeft(page, 100 - pond - duck, 100);
});

test('the command line makes a board from a drawing, balances it, and lists its faults', () => {
  const [drawn, balanced] = ['drawn', 'balanced'].map((name) => scratchFile(`${name}.darts.json`));
  expect(hexlinks(['import', scratchFile('pond.svg', DRAWING)], { output: drawn }).stderr).toContain(
    '2 areas, 180 × 180 mm',
  );
  expect(hexlinks(`balance ${drawn} --length 6`, { output: balanced }).stdout).toMatch(
    /Rounds for two: .* before, [56]\.\d after/,
  );
  expect(Math.abs(jsonOf(`analyze ${balanced}`).games[0].rounds - 6)).toBeLessThan(0.9);
  expect(hexlinks('balance courses/duckling-dell.course.json', { output: balanced }).status).toBe(2);

  const board = JSON.parse(readFileSync(drawn, 'utf8'));
  const covered = scratchFile('covered.darts.json', JSON.stringify({ ...board, areas: board.areas.toReversed() }));
  expect(hexlinks(['check', covered])).toMatchObject({ status: 1, stdout: expect.stringMatching(/Hidden.*Duck/) });
});
