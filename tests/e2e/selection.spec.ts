import { button, editCourse, press, rowsWith, savedSheet } from './support/editor';
import { expect, Stage, test } from './support/test';

const HOLE = {
  terrain: rowsWith({ 3: '..fsg.......' }),
  areas: rowsWith({ 3: '..111.......' }),
  holes: [{ par: 3, tees: ['C3'], cup: 'E3' }],
};

test('a rectangle moves by an odd number of columns, turns and mirrors without harm to what it passes', async ({
  page,
  stage,
}) => {
  await editCourse(page, { terrain: rowsWith({ 3: '..fsg.......', 8: '.....w......' }) });
  await press(page, 'v');
  await stage.drag('B2', 'F3');
  await stage.drag('C3', 'F8');
  await stage.drag('F8', 'H5');
  const moved = rowsWith({ 5: '.......f.g..', 6: '........s...', 8: '.....w......' });
  expect((await savedSheet(page)).terrain).toEqual(moved);

  for (const [key, times] of [
    ['r', 6],
    ['Shift+H', 2],
  ]) {
    await press(page, key);
    expect((await savedSheet(page)).terrain).not.toEqual(moved);
    await press(page, ...Array(times - 1).fill(key));
    expect((await savedSheet(page)).terrain).toEqual(moved);
  }
});

test('a lasso and a terrain select what Delete then clears', async ({ page, stage }) => {
  await editCourse(page, { terrain: rowsWith({ 3: '..s.s.......', 9: 'www.w.......' }) });
  await press(page, 'v');
  await page.getByText('Lasso', { exact: true }).click();
  await stage.drag('C1', 'D3', 'C5', 'A3');
  await press(page, 'Delete');
  await page.getByText('Terrain', { exact: true }).click();
  await stage.drag('B9');
  await press(page, 'Delete');
  expect((await savedSheet(page)).terrain).toEqual(rowsWith({ 3: '....s.......', 9: '....w.......' }));
});

test('a whole hole is cut in one tab and pasted in another', async ({ page, stage, context }) => {
  await editCourse(page, HOLE);
  await press(page, 'v');
  await page.getByText('Hole', { exact: true }).click();
  await stage.drag('D3');
  await press(page, 'Control+x');
  expect(await savedSheet(page)).toEqual({ terrain: rowsWith(), holes: [] });

  const other = await context.newPage();
  await editCourse(other);
  await new Stage(other).hover('H9');
  await press(other, 'Control+v');
  expect(await savedSheet(other)).toEqual({
    terrain: rowsWith({ 9: '......fsg...' }),
    areas: rowsWith({ 9: '......111...' }),
    holes: [{ par: 3, tees: ['G9'], cup: 'I9' }],
  });
  await button(other, 'Paste').click();
  await expect(other.getByLabel('Name of hole 2')).toBeVisible();
});
