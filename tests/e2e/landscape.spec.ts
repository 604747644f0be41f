import { readFileSync } from 'node:fs';
import { DIALOG, expectAccessible } from './support/accessibility';
import { button, choose, colorAt, editCourse, goHome, press, savedSheet, toast } from './support/editor';
import { expect, test } from './support/golf';
import { downloadedPdf, goTo } from './support/printing';
import { openFile, savedFile } from './support/test';

const NINE = readFileSync('tests/fixtures/frozen/landscape.course.json', 'utf8');

const framesIn = ({ pages }) => pages.map(({ from, to }) => `${from} ${to}`);

async function open(page, stage, text) {
  await goHome(page);
  await openFile(page, 'nine.course.json', text);
  await stage.ready();
}

test('a page is added, a river is painted across, and a hole over the edge is mended', async ({ page, stage }) => {
  await editCourse(page, { terrain: Array(24).fill('.'.repeat(24)) });
  await choose(page, 'Add a page', 'To the right');
  await expect(button(page, 'Work on page 2')).toBeVisible();
  await press(page, '6');
  await stage.drag('U23', 'AC23');
  await press(page, 'f');
  await stage.drag('AT18', 'AT5');
  await stage.drag('R10', 'AD10');
  await expect(page.getByText('Hole 2 does not lie on any one page.')).toBeVisible();
  await button(page, 'Move page 1 over it').click();
  await expect(page.getByLabel('Par of hole 2')).toHaveValue('3');
  await expect(page.getByText('None. The course is ready to play.')).toBeVisible();
  const sheet = await savedSheet(page);
  expect(sheet.terrain[22].slice(21, 27)).toBe('wwwwww');
  expect(sheet.holes.map((hole) => hole.page)).toEqual([2, 1]);
  expect(framesIn(sheet)).toEqual(['L1 AI24', 'Y1 AV24']);
});

test('a landscape’s only hole is cut, and pasted onto another page', async ({ page, stage }) => {
  const pages = [
    { from: 'A1', to: 'L12' },
    { from: 'M1', to: 'X12' },
  ];
  await editCourse(page, {
    terrain: Array(12).fill('.'.repeat(24)),
    pages,
    holes: [{ par: 3, tees: ['D9'], cup: 'D4', page: 1 }],
  });
  await press(page, 'v');
  await stage.drag('B2', 'F11');
  await press(page, 'Control+x');
  await stage.hover('R6');
  await press(page, 'Control+v');
  await button(page, 'Work on page 2').click();
  await expect(page.getByText('Page 2 has hole 1.')).toBeVisible();
});

test('a frame is dragged beyond the land, turned and named, each as one undo step', async ({ page, stage }) => {
  await open(page, stage, NINE);
  const before = await savedSheet(page);
  await button(page, 'Work on page 1').click();
  await expectAccessible(page);
  await stage.drag('C20', 'C23');
  expect(framesIn(await savedSheet(page))[0]).toBe('A4 AJ39');
  await button(page, 'Turn to landscape').click();
  await page.getByLabel('Name of page 1').fill('The Links');
  await expect(page.getByText(/^46 × 29 hexes, about 5\.\d mm each on A4/)).toBeVisible();
  for (let step = 0; step < 3; step++) await button(page, 'Undo').click();
  expect(await savedSheet(page)).toEqual(before);
});

test('holes are reordered by key and by dragging, across sheets once those are joined', async ({ page, stage }) => {
  await open(page, stage, readFileSync('courses/badger-wood.course.json'));
  const namesOf = ({ sheets }) => sheets.flatMap(({ holes }) => holes.map(({ name }) => name));
  const [a, b, c, d, ...rest] = namesOf(await savedFile(page));
  const grip = (number) => page.getByRole('button', { name: `Reorder hole ${number}:` });
  await grip(1).focus();
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowDown');
  await toast(page).getByRole('button', { name: 'Join the sheets and move it' }).click();
  const joined = await savedFile(page);
  expect([joined.sheets.length, namesOf(joined)]).toEqual([1, [b, c, d, a, ...rest]]);
  await grip(2).hover();
  await page.mouse.down();
  const { x, y } = await grip(1).boundingBox();
  await page.mouse.move(x + 10, y + 5, { steps: 6 });
  await page.mouse.up();
  await expect(page.getByLabel('Name of hole 1', { exact: true })).toHaveValue(c);
});

test('the Print screen fits a sheet that would print too small, and then ticks the overview', async ({
  page,
  stage,
}) => {
  const course = JSON.parse(NINE);
  const [{ pages: _pages, holes, ...land }] = course.sheets;
  await open(
    page,
    stage,
    JSON.stringify({ ...course, sheets: [{ ...land, holes: holes.map(({ page: _page, ...hole }) => hole) }] }),
  );
  await goTo(page, 'Print');
  await page.getByLabel('Paper').selectOption('a4');
  await expect(page.getByLabel('Overview')).not.toBeChecked();
  await button(page, 'Fit the pages').click();
  await expect(page.getByText('No par changes.')).toBeVisible();
  await expectAccessible(page, DIALOG);
  await button(page, 'Use these pages').click();
  await expect(page.getByLabel('Overview')).toBeChecked();
  await expect(page.getByText(/^5 pages of A4/)).toBeVisible();
  expect((await downloadedPdf(page)).text).toContain('Map page 3');
  await page.getByLabel('Overview').uncheck();
  await expect(page.getByText(/^4 pages of A4/)).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Overview')).not.toBeChecked();
});

test('a game pales the land beyond the page, and shows all of it between holes', async ({ page, stage, golfer }) => {
  await open(page, stage, NINE);
  await goTo(page, 'Play');
  await button(page, 'Start the game').click();
  await stage.ready();
  await press(page, '-', '-', '-');
  const veilAt = async (name) => (await colorAt(stage, name, 'overlay'))[3];
  await expect.poll(() => veilAt('AM18')).toBeGreaterThan(100);
  expect(await veilAt('T17')).toBe(0);
  await press(page, '0');
  await golfer.playUntil(golfer.title.filter({ hasText: 'Hole 1 is done' }));
  const { width } = await stage.element.boundingBox();
  await expect.poll(async () => (await stage.pixel('DD1'))[0]).toBeLessThan(width);
});
