import { button, choose, colorAt, editCourse, press, savedSheet, toast } from './support/editor';
import { expect, test } from './support/test';

const LAND = { terrain: Array(32).fill('.'.repeat(30)) };

const tag = (page) => page.getByTestId('drag-tag');
const par = (page) => page.getByLabel('Par of hole 1');

/** Returns the code of a hex's terrain. Its column has to be one letter. */
const groundAt = ({ terrain }, name) => terrain[Number(name.slice(1)) - 1][name.charCodeAt(0) - 65];

/** Draws a short straight hole up column M, and takes Select. */
async function drawHole(page, stage) {
  await editCourse(page, LAND);
  await press(page, 'f');
  await stage.drag('M30', 'M24', 'M18');
  await expect(par(page)).toHaveValue('3');
  await press(page, 'v');
}

test('a hole is lengthened by its flag and bent by its line, its par follows, and the way back restores it', async ({
  page,
  stage,
}) => {
  await drawHole(page, stage);
  const before = await savedSheet(page);
  await stage.hover('M18');
  await page.mouse.down();
  await stage.hover('M4');
  await expect(tag(page)).toHaveText(/^Hole 1 · 26 hexes · averages [45]\.\d\d · par [45]$/);
  const [, , , alpha] = await colorAt(stage, 'L12', 'guide');
  expect(alpha).toBe(255);
  const shown = (await tag(page).textContent()).at(-1);
  await page.mouse.up();
  await expect(par(page)).toHaveValue(shown);

  await stage.drag('M14', 'U14');
  const bent = await savedSheet(page);
  expect(['M14', 'U14', 'M5'].map((name) => groundAt(bent, name))).toEqual(['.', 'f', 'g']);
  await stage.drag('U14', 'M14');
  await stage.drag('M4', 'M18');
  await expect(par(page)).toHaveValue('3');
  expect(await savedSheet(page)).toEqual(before);

  await press(page, 'Control+z', 'Control+z');
  expect(await savedSheet(page)).toEqual(bent);
});

test('a par that is typed stays, until it is let go', async ({ page, stage }) => {
  await drawHole(page, stage);
  await par(page).fill('2');
  await stage.drag('M18', 'M4');
  await expect(tag(page)).toContainText('par 2, but plays as a');
  await page.getByRole('button', { name: /^Make it par/ }).click();
  await stage.drag('M4', 'M18');
  await expect(par(page)).toHaveValue('3');
});

test('drawing again from a tee replaces its hole', async ({ page, stage }) => {
  await drawHole(page, stage);
  await press(page, 'f');
  await stage.drag('M30', 'R26', 'W22');
  const sheet = await savedSheet(page);
  expect([sheet.holes.map(({ cup }) => cup), groundAt(sheet, 'M18')]).toEqual([['W22'], '.']);
});

test('the keyboard reaches a hole and its handles, and then leaves the map', async ({ page, stage }) => {
  await drawHole(page, stage);
  await press(page, 'Escape', 'n', 'Tab', 'ArrowDown', ']');
  expect((await savedSheet(page)).holes[0]).toMatchObject({ tees: ['M31', expect.any(String)], cup: 'M17' });
  await expect(stage.element).toBeFocused();
  await press(page, ...Array(12).fill('Tab'));
  await expect(stage.element).not.toBeFocused();
});

test('Delete removes the bend that the keyboard has reached, and else the hole', async ({ page, stage }) => {
  await drawHole(page, stage);
  const straight = await savedSheet(page);
  // A click on a hole that has the handles must leave them with it.
  await stage.drag('M24');
  await stage.drag('M24', 'S24');
  await press(page, 'Tab', 'Tab', 'Tab');
  await expect(page.getByTestId('announcer')).toContainText('Move a bend');
  await press(page, 'Delete');
  await expect(par(page)).toHaveValue('3');
  expect(await savedSheet(page)).toEqual(straight);
  await press(page, 'Delete');
  await expect(toast(page)).toContainText('Hole 1 is deleted.');
});

test('a pasted hole is the one at hand, and a click gives it the handles', async ({ page, stage }) => {
  await drawHole(page, stage);
  await stage.drag('M24');
  await press(page, 'Control+c');
  await stage.hover('W24');
  await press(page, 'Control+v');
  await expect(button(page, 'Play this hole earlier')).toBeEnabled();
  await stage.drag('W24');
  await expect(button(page, 'Longer hole')).toBeVisible();
});

test('an outline fills a patch, which a finger then moves', async ({ page, stage, context, browserName }) => {
  test.skip(browserName !== 'chromium', 'Only Chromium can be sent touches.');
  await editCourse(page, LAND);
  await press(page, 'o', '6');
  await stage.drag('C4', 'I4', 'I10', 'C10');
  await press(page, 'v');
  const session = await context.newCDPSession(page);
  for (const [type, place] of [['touchStart', 'F7'], ['touchMove', 'R17'], ['touchEnd']]) {
    const [x, y] = place ? await stage.pixel(place) : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: place ? [{ x, y }] : [] });
  }
  const sheet = await savedSheet(page);
  expect(['F7', 'R17'].map((name) => groundAt(sheet, name))).toEqual(['.', 'w']);
});

test('a rarer tool is one menu away, and shows on the bar while it is in hand', async ({ page }) => {
  await editCourse(page);
  await expect(button(page, 'Ruler')).toBeHidden();
  await choose(page, 'More tools', 'Ruler');
  await expect(button(page, 'Ruler')).toHaveAttribute('aria-pressed', 'true');
});

test('a click that finishes a label puts down no other', async ({ page, stage }) => {
  await editCourse(page);
  await press(page, 'd');
  await stage.drag('C3');
  await expect(page.getByLabel('Text', { exact: true })).toBeFocused();
  await page.keyboard.type('Inn');
  await stage.drag('H9');
  expect((await savedSheet(page)).labels.map(({ text }) => text)).toEqual(['Inn']);
  await stage.drag('H9');
  expect((await savedSheet(page)).labels).toHaveLength(2);
});
