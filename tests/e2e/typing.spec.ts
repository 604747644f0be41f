import { ON, openClassic } from './support/darts';
import { button, choose, editCourse, expectSaved, press, savedSheet, toast } from './support/editor';
import { expect, savedFile, test } from './support/test';

async function type(field, text) {
  await field.selectText();
  await field.pressSequentially(text);
}

test('a refused par leaves the old one and says why, and a good one counts before a stroke does', async ({
  page,
  stage,
}) => {
  await editCourse(page, { holes: [{ par: 4 }] });
  const par = page.getByLabel('Par of hole 1');
  await type(par, '25');
  await press(page, 'Tab');
  await expect(toast(page)).toContainText('Par of hole 1 has to be a whole number from 1 to 20, not "25". It stays 4.');
  await type(par, '9');
  await press(page, 'Escape');
  await expect(par).toHaveValue('4');
  await type(par, '5');
  await stage.drag('A1', 'C1');
  await par.press('ArrowUp');
  const { holes, terrain } = await savedSheet(page);
  expect([holes[0].par, terrain[0]]).toEqual([6, 'fff.........']);
});

test('a resize by too much adds nothing', async ({ page }) => {
  await editCourse(page);
  await choose(page, 'More for this sheet', 'Resize');
  await type(page.getByLabel('Right'), '200');
  await expect(page.getByRole('dialog')).toContainText('12 × 12 hexes');
  await expect(button(page, 'Resize')).toBeDisabled();
});

test('a ring passes through no value that is only half typed', async ({ page }) => {
  await openClassic(page);
  const ring = (number, label) => page.getByRole('group', { name: `Ring ${number}` }).getByLabel(label);
  await type(ring(3, 'Radius'), '600');
  await type(ring(1, 'Radius'), '22,5');
  await ring(2, 'Sectors').focus();
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowDown');
  await type(ring(2, 'Sectors'), '12');
  expect((await savedFile(page)).rings).toMatchObject([
    { outerMm: 22.5 },
    { scores: Array(3).fill([2, 4, 3, 5]).flat() },
    { outerMm: 90 },
  ]);
});

test('a score is refused as a fraction, and outlasts a reload while it is being typed', async ({ page, stage }) => {
  await openClassic(page);
  await expectSaved(page);
  const field = page.getByLabel('Score of this area');
  await stage.drag(ON[6]);
  await expect(field).toBeFocused();
  await press(page, '2', '.', '5', 'Enter');
  await expect(toast(page)).toContainText('not "2.5". It stays 6.');
  await stage.drag(ON[1]);
  await expect(field).toBeFocused();
  await press(page, '7');
  await page.reload();
  await stage.ready();
  expect((await savedFile(page)).rings).toMatchObject([{ scores: [6] }, {}, { scores: [7] }]);
});
