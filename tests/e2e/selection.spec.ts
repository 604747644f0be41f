import { button, choose, editCourse, goHome, press, rowsWith, savedSheet, toast } from './support/editor';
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

test('a lasso and a click on a patch select what Delete then clears', async ({ page, stage }) => {
  await editCourse(page, { terrain: rowsWith({ 3: '..s.s.......', 9: 'www.w.......' }) });
  await press(page, 'v');
  await page.getByText('Lasso', { exact: true }).click();
  await stage.drag('C1', 'D3', 'C5', 'A3');
  await press(page, 'Delete');
  await stage.drag('B9');
  await press(page, 'Delete');
  expect((await savedSheet(page)).terrain).toEqual(rowsWith({ 3: '....s.......', 9: '....w.......' }));
});

test('a whole hole is cut in one tab and pasted in another', async ({ page, stage, context }) => {
  await editCourse(page, HOLE);
  await press(page, 'v');
  await stage.drag('C3');
  await press(page, 'Control+x');
  expect(await savedSheet(page)).toEqual({ terrain: rowsWith(), holes: [] });

  const other = await context.newPage();
  await editCourse(other);
  await new Stage(other).hover('H9');
  await press(other, 'Control+v');
  const { areas, ...pasted } = await savedSheet(other);
  expect(pasted).toEqual({ terrain: rowsWith({ 9: '......fsg...' }), holes: [{ par: 3, tees: ['G9'], cup: 'I9' }] });
  expect(areas[8]).toBe('....1111111.');
  await button(other, 'Paste').click();
  await expect(other.getByLabel('Name of hole 2')).toBeVisible();
});

test('after an undo a patch lies over what it did, so its neighbor comes back', async ({ page, stage }) => {
  const terrain = rowsWith({ 4: '....w.......', 5: '..fffff.....', 6: '...www......', 7: '....w.......' });
  await editCourse(page, { terrain });
  await press(page, 'v');
  await stage.drag('C5');
  await press(page, 'r', 'r', 'Control+z', 'r', 'r', 'r', 'r', 'r');
  expect((await savedSheet(page)).terrain).toEqual(terrain);
});

test('a resize and its undo leave no selection in the wrong place', async ({ page, stage }) => {
  await editCourse(page, HOLE);
  await press(page, 'v');
  await stage.drag('B2', 'F3');
  await choose(page, 'More for this sheet', 'Resize');
  await page.getByLabel('Left').fill('2');
  await button(page, 'Resize').click();
  await expect(button(page, 'Cut')).toBeDisabled();
  await stage.drag('D2', 'H3');
  await expect(button(page, 'Cut')).toBeEnabled();
  await press(page, 'Control+z');
  await expect(button(page, 'Cut')).toBeDisabled();
});

test('the Paste button puts a copy beside its original, and home has no use for one', async ({ page, stage }) => {
  await editCourse(page, HOLE);
  await press(page, 'v');
  await stage.drag('C3');
  await press(page, 'Control+c');
  await button(page, 'Paste').click();
  expect((await savedSheet(page)).terrain).toEqual(rowsWith({ 3: '..fsg.fsg...' }));
  await goHome(page);
  await press(page, 'Control+v');
  await expect(toast(page)).toContainText('That is a part of a map.');
});
