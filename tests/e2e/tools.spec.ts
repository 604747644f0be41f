import { parseHexName } from '../../lib/core/hex/names';
import { wedgeCenter } from '../../lib/core/hex/positions';
import { bytesIn, pictureUrl } from '../unit/pictures';
import {
  button,
  choose,
  colorAt,
  editCourse,
  expectSaved,
  press,
  rowsWith,
  savedSheet,
  tracedColorAt,
} from './support/editor';
import { choosePicture, expect, test } from './support/test';

const POND = rowsWith({ 2: '.ww.........', 3: '.ww....w....' });
const HOLE = { par: 3, tees: ['C10'], cup: 'C6' };
const START = { terrain: POND, holes: [HOLE] };

const showsWater = (stage, place) => colorAt(stage, place).then(([, green, blue]) => blue > green);

const terrainWith = (rows) => ({ terrain: POND.map((row, index) => rows[index + 1] ?? row) });
const holeWith = (fields) => ({ holes: [{ ...HOLE, ...fields }] });

/** What is done, the keys that lead up to it, where the pointer goes, and how the sheet changes. */
const GESTURES = [
  [
    'a fast stroke leaves no gaps',
    ['b'],
    ['L1', 'L3'],
    terrainWith({ 1: '...........s', 2: '.ww........s', 3: '.ww....w...s' }),
  ],
  ['a larger brush', [']'], ['A12'], terrainWith({ 11: 'ss..........', 12: 'ss..........' })],
  ['a line ignores detours', ['[', 'l'], ['A5', 'H9', 'A6'], terrainWith({ 5: 's...........', 6: 's...........' })],
  ['fill', ['g'], ['B2'], terrainWith({ 2: '.ss.........', 3: '.ss....w....' })],
  ['the wedge brush', ['w'], [wedgeCenter(parseHexName('F6'), 2)], { mixed: { F6: '..s...' } }],
  ['the eraser', ['e'], ['H3'], terrainWith({ 3: '.ww.........' })],
  ['hills run the way of the drag', ['u'], ['E5', 'G6'], { hills: { E5: 'SE', F5: 'SE', G6: 'SE' } }],
  ['adding a tee', ['t'], ['D10'], holeWith({ tees: ['C10', 'D10'] })],
  ['removing a tee', [], ['C10'], holeWith({ tees: [] })],
  ['placing the cup', ['c'], ['H8'], holeWith({ cup: 'H8' })],
  ['dragging a tee', ['v'], ['C10', 'F11'], holeWith({ tees: ['F11'] })],
  ['dragging the cup', [], ['C6', 'D7'], holeWith({ cup: 'D7' })],
  [
    'painting an area',
    ['a'],
    ['A1', 'A2'],
    { areas: rowsWith({ 1: '1...........', 2: '1...........' }), paintedAreas: true },
  ],
  ['painting a zone', ['z'], ['K1', 'K2'], { range: { tees: [], zones: [{ points: 1, hexes: ['K1', 'K2'] }] } }],
];

test('each gesture makes its change in one undo step', async ({ page, stage }) => {
  await editCourse(page, START);
  await press(page, '4');
  for (const [what, keys, places, change] of GESTURES) {
    await press(page, ...keys);
    await stage.drag(...places);
    expect(await savedSheet(page), what).toEqual({ ...START, ...change });
    await press(page, 'Control+z');
    await expect(button(page, 'Undo'), what).toBeDisabled();
  }
});

test('a hole is drawn from tee to green, given a bunker, and its marker moved', async ({ page, stage }) => {
  await editCourse(page, { holes: [{ par: 4, marker: 'J11' }] });
  await press(page, 'f');
  await stage.drag('C11', 'C10');
  await expect(page.getByRole('status')).toContainText('Drag all the way');
  await stage.drag('C11', 'C7', 'E3');
  await expect(page.getByText('The course is ready to play.')).toBeVisible();
  await expect(page.getByLabel('Par of hole 1')).toHaveValue('3');
  await press(page, 's');
  await stage.drag('J5');
  await press(page, 'v');
  await stage.drag('J11', 'J8');
  const { holes, terrain, areas } = await savedSheet(page);
  expect(holes).toEqual([{ par: 3, tees: ['C11', expect.any(String)], cup: 'E3', marker: 'J8' }]);
  expect([terrain[2][4], terrain[6][2], terrain[4][9], areas[6][2]]).toEqual(['g', 'f', 's', '1']);
});

test('the eyedropper, the ruler, the lens and moving the view are no edits', async ({ page, stage }) => {
  await editCourse(page, { ...START, mixed: { F6: 'ww....' } });
  await press(page, 'i');
  await stage.drag('B2');
  await expect(button(page, 'Water')).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'm');
  await stage.drag('A1', 'H3');
  await expect(page.getByRole('status')).toContainText('That is 7 hexes.');
  await page.getByLabel('Difficulty of the map').selectOption('hard');
  await stage.hover('F6');
  await expect(page.getByTestId('readout')).toHaveText('F6 · 4 rough + 2 water · plays as water');

  const fitted = await stage.camera();
  await choose(page, 'More tools', 'Pan');
  for (const move of [
    () => stage.drag('F6', 'F8'),
    () => page.mouse.wheel(0, 50),
    () => press(page, '+'),
    () => press(page, '9'),
  ]) {
    await move();
    await expect.poll(() => stage.camera()).not.toEqual(fitted);
    await press(page, '0');
    expect(await stage.camera()).toEqual(fitted);
  }
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a stroke shows while it lasts, Escape cancels it, and redo brings an undone one back', async ({
  page,
  stage,
}) => {
  await editCourse(page);
  const place = wedgeCenter(parseHexName('F6'), 0);
  const isBlue = () => showsWater(stage, place);
  await press(page, '6');
  await stage.hover('F6');
  await page.mouse.down();
  await expect.poll(isBlue).toBe(true);
  await press(page, 'Escape');
  await stage.hover('F8');
  await page.mouse.up();
  await expect.poll(isBlue).toBe(false);
  await expect(button(page, 'Undo')).toBeDisabled();

  await stage.drag('F6');
  await press(page, 'Control+z', 'Control+Shift+z');
  expect((await savedSheet(page)).terrain).toEqual(rowsWith({ 6: '.....w......' }));
});

test('a stroke shows before the brush rests, and outlasts a move of the view', async ({ page, stage }) => {
  await editCourse(page);
  const isBlue = (place) => expect.poll(() => showsWater(stage, place));
  await press(page, '6');
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await stage.drag('F6', 'F7');
  await isBlue('F7').toBe(true);
  await isBlue('F9').toBe(false);
  const before = await stage.camera();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => stage.camera()).not.toEqual(before);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await isBlue('F6').toBe(true);
  await isBlue('F7').toBe(true);
});

test('the brush outline follows a change of size without the pointer moving', async ({ page, stage }) => {
  await editCourse(page);
  await stage.hover('F6');
  await press(page, ']');
  await expect.poll(async () => (await colorAt(stage, 'F7', 'guide'))[3]).toBeGreaterThan(0);
});

test('the keyboard alone paints, with announcements', async ({ page, stage }) => {
  await editCourse(page);
  await stage.element.focus();
  await press(page, '5', 'ArrowUp', 'Enter');
  await expect(page.getByTestId('announcer')).toHaveText('Brush: done at G7.');
  await press(page, 'ArrowUp', 'ArrowUp');
  await expect(page.getByTestId('announcer')).toHaveText('G5 · rough · plays as rough');
  await page.keyboard.down('Shift');
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await page.keyboard.up('Shift');
  // A drag also ends when the focus leaves before Shift is let go.
  await press(page, 'ArrowUp');
  await page.keyboard.down('Shift');
  await press(page, 'ArrowUp', 'Tab');
  await page.keyboard.up('Shift');
  expect((await savedSheet(page)).terrain).toEqual(
    rowsWith({ 3: '....t.......', 4: '....t.......', 5: '....ttt.....', 7: '......t.....' }),
  );
});

test('one finger paints, and two pinch about their middle without painting', async ({ page, stage, context }) => {
  await editCourse(page);
  const session = await context.newCDPSession(page);
  const [x, y] = await stage.pixel('F6');
  const touch = (type, ...offsets) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: x + offset, y })),
    });
  const { scale } = await stage.camera();
  await touch('touchStart', -60);
  await touch('touchStart', -60, 60);
  await touch('touchMove', -120, 120);
  await touch('touchEnd');
  await expect.poll(async () => (await stage.camera()).scale).toBeCloseTo(2 * scale);
  expect((await stage.pixel('F6'))[0]).toBeCloseTo(x, 0);

  await touch('touchStart', 0);
  await touch('touchEnd');
  expect((await savedSheet(page)).terrain).toEqual(rowsWith({ 6: '.....f......' }));
});

test('a picture to trace lies under one sheet’s ground, and moving or removing it can be undone', async ({
  page,
  stage,
}) => {
  await editCourse(page);
  const layers = stage.element.locator('canvas');
  const isBlueAt = (place) => expect.poll(async () => String(await tracedColorAt(stage, place)) === '0,0,255,255');
  await choose(page, 'More tools', 'Trace a picture');
  await choosePicture(page, 'Choose a picture', 'sketch.png', 'image/png', bytesIn(pictureUrl(100, 20)));
  await page.getByLabel('Fade').fill('0');
  await isBlueAt('J6').toBe(true);
  expect((await colorAt(stage, 'J6', 'overlay'))[3], 'the rough above it is clear').toBe(0);
  await stage.drag('J6', 'J2');
  await isBlueAt('J2').toBe(true);
  await press(page, 'Control+z');
  await isBlueAt('J2').toBe(false);
  await press(page, 'Control+y');

  await page.mouse.down();
  await stage.hover('J10');
  await isBlueAt('J10').toBe(true);
  await press(page, 'Escape');
  await page.mouse.up();
  await isBlueAt('J10').toBe(false);

  await choose(page, 'More for this sheet', 'Add a sheet');
  await expect(layers).toHaveCount(4);
  await expectSaved(page);
  await page.reload();
  await isBlueAt('J2').toBe(true);
  await choose(page, 'More tools', 'Trace a picture');
  await button(page, 'Remove the picture').click();
  await expect(layers).toHaveCount(4);
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await isBlueAt('J2').toBe(true);
});
