import { button, choose, editCourse, press, rowsWith, savedSheet, toast } from './support/editor';
import { expect, savedFile, test } from './support/test';

const HOLE = { terrain: rowsWith({ 1: 'f.g.........' }), holes: [{ par: 3, tees: ['A1'], cup: 'C1' }] };

test('holes are added, named, reordered and removed', async ({ page }) => {
  await editCourse(page, HOLE);
  await button(page, 'Add a hole').click();
  await page.getByLabel('Name of hole 2').pressSequentially('Bog');
  await page.getByLabel('Par of hole 2').fill('5');
  await button(page, 'Play this hole earlier').click();
  expect((await savedSheet(page)).holes).toEqual([{ name: 'Bog', par: 5, fixedPar: true, tees: [] }, ...HOLE.holes]);
  await button(page, 'Remove this hole').click();
  expect(await savedSheet(page)).toEqual(HOLE);
});

test('sheets are duplicated, added, reordered and deleted, and all of it is undone', async ({ page }) => {
  await editCourse(page, HOLE);
  const sheets = page.getByRole('combobox', { name: 'Sheet' }).getByRole('option');
  await choose(page, 'More for this sheet', 'Duplicate');
  await choose(page, 'More for this sheet', 'Add a sheet');
  await choose(page, 'More for this sheet', 'Move earlier');
  await expect(sheets).toHaveText(['Sheet 1 · 1 hole', 'Sheet 2 · 0 holes', 'Sheet 3 · 1 hole']);
  await choose(page, 'More for this sheet', 'Remove');
  await expect(sheets).toHaveText(['Sheet 1 · 1 hole', 'Sheet 2 · 1 hole']);
  await press(page, ...Array(4).fill('Control+z'));
  expect((await savedFile(page)).sheets).toEqual([HOLE]);
});

test('a resize says first what it cuts off, and keeps to the limits', async ({ page }) => {
  await editCourse(page, HOLE);
  await choose(page, 'More for this sheet', 'Resize');
  await page.getByLabel('Right').fill('120');
  await expect(page.getByRole('dialog')).toContainText('at most 128 hexes each way');
  await expect(button(page, 'Resize')).toBeDisabled();
  await page.getByLabel('Right').fill('0');
  await page.getByLabel('Left').fill('-2');
  await expect(page.getByRole('dialog')).toContainText('This cuts off 1 painted hex and 1 tee of hole 1.');
  await button(page, 'Cut and resize').click();
  expect(await savedSheet(page)).toEqual({
    terrain: HOLE.terrain.map((row) => row.slice(2)),
    holes: [{ par: 3, tees: [], cup: 'A1' }],
  });
});

test('a problem leads to its hex, on whichever sheet, and goes once it is mended', async ({ page, stage }) => {
  await editCourse(page, { ...HOLE, holes: [{ par: 3, tees: ['K11'] }] });
  await choose(page, 'More for this sheet', 'Add a sheet');
  await button(page, 'Hole 1 has no cup.').click();
  const [[x, y], box] = [await stage.pixel('K11'), await stage.element.boundingBox()];
  expect(Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2)).toBeLessThan(20);
  await press(page, '0');
  await stage.drag('C1');
  await expect(page.getByText('The course is ready to play.')).toBeVisible();
});

test('the offer to undo a removal ends with the next stroke', async ({ page, stage }) => {
  await editCourse(page, HOLE);
  await choose(page, 'More for this sheet', 'Add a sheet');
  await choose(page, 'More for this sheet', 'Remove');
  await expect(toast(page)).toContainText('The sheet is removed.');
  await stage.drag('A5');
  await expect(toast(page)).toBeEmpty();
});

test('Draw a hole fills the hole at hand, which keeps the par that it was given', async ({ page, stage }) => {
  await editCourse(page, { holes: [{ par: 4 }, { par: 6 }] });
  await button(page, 'Work on hole 2').click();
  await press(page, 'f');
  await stage.drag('C11', 'C3');
  expect((await savedSheet(page)).holes).toMatchObject([{ tees: [] }, { par: 6, cup: 'C3' }]);
});

test('a drawn hole gets the par of the report, and every hole on a shared sheet gets an area', async ({
  page,
  stage,
}) => {
  await editCourse(page, HOLE);
  for (const name of ['Rules', 'Junior', 'Holes']) await page.getByText(name, { exact: true }).click();
  await press(page, 'f');
  await stage.drag('B11', 'F9', 'K7');
  await expect(page.getByText(/^Best play averages 2\.[0-4]/)).toBeVisible();
  await expect(page.getByLabel('Par of hole 2')).toHaveValue('2');
  await button(page, 'Add a hole').click();
  await press(page, 't');
  await stage.drag('G1');
  await press(page, 'c');
  await stage.drag('L2');
  const { areas } = await savedSheet(page);
  expect([areas[0][0], areas[10][1], areas[0][6], areas[1][11]]).toEqual(['1', '2', '3', '3']);
});

test('shortcuts work while a list has the focus', async ({ page }) => {
  await editCourse(page, HOLE);
  await page.getByRole('combobox', { name: 'Difficulty of the map' }).focus();
  await press(page, 'e');
  await expect(button(page, 'Eraser')).toHaveAttribute('aria-pressed', 'true');
});

test('Back closes a dialog along with its screen', async ({ page }) => {
  await editCourse(page, HOLE);
  await choose(page, 'More for this sheet', 'Resize');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
});
