import { readProjectFile } from '../unit/support';
import { expect, LINKS, test } from './support/golf';
import { savedFile } from './support/test';

const [POND] = JSON.parse(readProjectFile('tests/fixtures/pond-corner.course.json').toString()).sheets;

async function openReport(page, golfer, sheet = POND) {
  await golfer.edit(sheet);
  await page.getByText('Report', { exact: true }).click();
}

test('the report has the exact score for each difficulty, and one click applies par', async ({ page, golfer }) => {
  await openReport(page, golfer);
  await expect(page.getByTestId('expected')).toHaveText('4.28');
  await expect(page.getByRole('figure', { name: 'by where the wind blows to' })).toContainText('SE4.95');
  await expect(page.getByRole('figure', { name: 'by focus points' })).toContainText('1.31');
  const parOff = page.getByRole('button', { name: 'Par is 3, but the best play averages 4.28' });
  await expect(parOff).toBeVisible();
  await page.getByRole('button', { name: 'Make it par 4' }).click();
  await expect(parOff).toBeHidden();
  expect((await savedFile(page)).sheets[0].holes[0].par).toBe(4);
  await page.getByLabel('Difficulty', { exact: true }).selectOption('hard');
  await expect(page.getByLabel('Difficulty of the map')).toHaveValue(
    await page.getByLabel('Difficulty', { exact: true }).inputValue(),
  );
  await expect(page.getByTestId('expected')).toHaveText('4.19');
});

test('a result is marked as stale from a stroke until the new one arrives', async ({ page, stage, golfer }) => {
  // Holds back what the page asks of its workers, for as long as the test wants.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = async function (...message) {
      await window.gate;
      postMessage.apply(this, message);
    };
  });
  await openReport(page, golfer);
  const [expected, updating] = [page.getByTestId('expected'), page.getByText('Updating…')];
  await expect(expected).toHaveText('4.28');
  await expect(updating).toHaveCount(0);
  await page.evaluate(() => {
    window.gate = new Promise((open) => Object.assign(window, { openGate: open }));
  });
  await page.getByRole('button', { name: 'Brush', exact: true }).click();
  await page.getByRole('button', { name: 'Sand' }).click();
  await stage.drag('B3');
  await expect(updating.first()).toBeVisible();
  await expect(expected).toHaveText('4.28');
  await expect(page.getByRole('button', { name: /^Make it par/ })).toBeHidden();
  await page.evaluate(() => window.openGate());
  await expect(updating).toHaveCount(0);
  await expect(expected).not.toHaveText('4.28');
});

test('each overlay draws on the map, with a legend', async ({ page, stage, golfer }) => {
  await openReport(page, golfer);
  const seen = [];
  const expectNewPicture = async () => {
    const picture = async () => (await stage.element.screenshot()).toString('base64');
    await expect.poll(async () => seen.includes(await picture())).toBe(false);
    seen.push(await picture());
  };
  await expect(page.getByTestId('expected')).toBeVisible();
  await expectNewPicture();
  for (const [label, legend] of [
    ['Strokes to go', 'Strokes still to go'],
    ['Where balls rest', 'Share of rounds'],
    ['Best line', 'with typical dice'],
  ]) {
    await page.getByLabel('Show on the map').selectOption({ label });
    await expect(page.getByRole('figure', { name: legend })).toBeVisible();
    await expectNewPicture();
  }
  await page.getByRole('combobox', { name: 'Wind' }).selectOption({ label: 'To the south' });
  await expectNewPicture();
});

test('a finding points at its hexes', async ({ page, golfer }) => {
  await openReport(page, golfer, { ...LINKS, holes: [{ par: 3, tees: ['G9', 'A16'], cup: 'G5' }] });
  await page.getByRole('button', { name: 'The tee at A16 is never worth taking' }).click();
  await expect(page.getByTestId('readout')).toContainText('A16');
});

test('a draft says what it lacks, and does not stop the other holes', async ({ page, golfer }) => {
  await openReport(page, golfer, { ...POND, holes: [...POND.holes, { par: 3, tees: ['A5'] }] });
  const course = page.getByRole('region', { name: 'The whole course' });
  await expect(course.getByRole('row', { name: 'Hole 1' })).toContainText('4.28');
  await expect(course.getByRole('row', { name: 'Hole 2' })).toContainText('needs a cup');
  await page.getByRole('combobox', { name: 'Hole', exact: true }).selectOption('2');
  await expect(page.getByText('Hole 2 needs a cup before it can be solved.')).toBeVisible();
});
