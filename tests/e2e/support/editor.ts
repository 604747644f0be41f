import { bytesIn, pictureUrl } from '../../unit/pictures';
import { expect, openFile, Stage, savedFile } from './test';

/** The rows of a sheet of rough, with some rows given by their number. */
export const rowsWith = (given = {}) => Array.from({ length: 12 }, (_, row) => given[row + 1] ?? '.'.repeat(12));

export const courseFile = (sheet = {}, name = 'Test Links') =>
  JSON.stringify({ format: 'hexlinks-course', version: 1, name, sheets: [{ terrain: rowsWith(), ...sheet }] });

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const expectTitle = (page, title) => expect(page.getByRole('heading', { level: 1 })).toHaveText(title);

export const expectSaved = (page) => expect(page.getByTestId('save-status')).toHaveText('Saved in this browser');

export const ownDesigns = (page) => page.getByRole('region', { name: 'Your designs' }).locator('strong');

export const toast = (page) => page.getByRole('status');

export const savedSheet = async (page, index = 0) => (await savedFile(page)).sheets[index];

/** The bundled courses are shown by a script, so once they show, the shortcuts work too. */
export async function goHome(page) {
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Play Heron Marsh', exact: true })).toBeVisible();
}

/** Opens a small course in the editor, with a one-hex brush in hand. */
export async function editCourse(page, sheet = {}) {
  await goHome(page);
  await openFile(page, 'test.course.json', courseFile(sheet));
  await new Stage(page).ready();
  await press(page, 'b', '[');
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function choose(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function rename(page, name) {
  await page.getByText('About', { exact: true }).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
}

const LAYERS = ['ground', 'overlay', 'markings', 'guide'];

/** The color that one of the picture's layers has at a place, as red, green, blue and alpha. */
export async function colorAt(stage, place, layer = 'ground') {
  return stage.element
    .locator('canvas')
    .nth(LAYERS.indexOf(layer))
    .evaluate(
      (canvas, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const probe = new OffscreenCanvas(1, 1).getContext('2d');
        probe.drawImage(canvas, Math.round(left - x), Math.round(top - y));
        return [...probe.getImageData(0, 0, 1, 1).data];
      },
      await stage.pixel(place),
    );
}

/** A picture to trace has a layer before all others, in the usual place of the ground. */
export const tracedColorAt = (stage, place) => colorAt(stage, place, LAYERS[0]);

export async function openInSecondTab(page) {
  await expectSaved(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await new Stage(other).ready();
  return other;
}

/** Unfolds the rarer options of a set-up or a print. */
export const moreOptions = (page) =>
  page.getByText('More options', { exact: true }).evaluate(({ parentElement }) => {
    parentElement.open = true;
  });

export async function dropPicture(page) {
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'Club Crest.png', { type: 'image/png' }));
      document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }));
    },
    [...bytesIn(pictureUrl())],
  );
}
