import { askGenerator, newCourse, previewSummary, useThisCourse } from './support/creating';
import { button } from './support/editor';
import { expect, test } from './support/golf';
import { actAsOldSafari } from './support/old-safari';
import { downloadedPdf, goTo } from './support/printing';

const colorsOn = (canvas) =>
  canvas.evaluate((each) => {
    const { data } = each.getContext('2d').getImageData(0, 0, each.width || 1, each.height || 1);
    return new Set(new Uint32Array(data.buffer)).size;
  });

test('without all that Safari 16.4 lacks, a course is made, solved, played, previewed and shared', async ({
  page,
  context,
  stage,
  golfer,
}) => {
  await actAsOldSafari(context);
  await newCourse(page, 'Generate it');
  expect(await page.evaluate(() => [typeof Iterator, typeof Promise.withResolvers])).toEqual([
    'undefined',
    'undefined',
  ]);
  await askGenerator(page, { Holes: '1', Seed: 'safari' });
  await expect(previewSummary(page)).toContainText('1 hole');
  await useThisCourse(page, stage);
  await button(page, 'Brush').click();
  await stage.drag('A1', 'A2');
  await page.getByText('Report', { exact: true }).click();
  await expect(page.getByTestId('expected')).toHaveText(/^\d\.\d\d$/);
  expect(
    await page
      .workers()
      .at(-1)
      .evaluate(() => typeof Iterator),
  ).toBe('undefined');

  await goTo(page, 'Play');
  await button(page, 'Start the game').click();
  await golfer.next.click();
  await expect(golfer.title).toContainText('Player 1');

  await goTo(page, 'Print');
  // A report is always made in the browser.
  await page.getByLabel('Report', { exact: true }).check();
  expect((await downloadedPdf(page)).text).toContain('PAR 4');
  await expect.poll(() => colorsOn(page.getByRole('img', { name: 'Page 1', exact: true }))).toBeGreaterThan(100);

  await button(page, 'Share a link').click();
  await page.goto(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  await expect(page.getByRole('main')).toContainText('1 hole · par 4');
});
