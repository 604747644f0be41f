import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { newCourse } from '../../e2e/support/creating';
import { goTo } from '../../e2e/support/printing';
import { transfer } from '../../e2e/support/test';
import { amountIn, BACKUPS, BOARDS, MAPS, RESULTS, ROUNDS, SHEETS } from './inputs';
import { chooseFile, click, onScreen, openDesign, until, untilIdle } from './screen-timing';

const untilButton = (page, text) => page.locator(`button:has-text("${text}"):enabled`).first().waitFor();

/** Makes a job on a design that is open in the editor. */
const inEditor = (steps, prepare) =>
  onScreen(async (page, path) => {
    await openDesign(page, path);
    await page.keyboard.press('Escape');
    await prepare?.(page);
    return async () => void (await steps(page));
  });

const openReport = (page) => page.getByText('Report', { exact: true }).click();

async function readVerdict(page) {
  await openReport(page);
  await until(page, '[aria-label=Verdict]');
}

/** A page has been painted once there is ink at its foot. */
async function preview(page) {
  await goTo(page, 'Print');
  const hasInk = () => {
    const canvas = document.querySelector('canvas[aria-label="Page 1"]');
    if (!canvas?.width) return false;
    const copy = new OffscreenCanvas(200, 280).getContext('2d');
    copy.drawImage(canvas, 0, 0, 200, 280);
    return copy.getImageData(0, 240, 200, 40).data.some((red, at, all) => at % 4 === 0 && red < 200 && all[at + 3] > 0);
  };
  await page.waitForFunction(hasInk, null, { polling: 25 });
}

async function showPictureFields(page) {
  await preview(page);
  await page.getByText('A picture for the web or a tabletop').click();
}

async function download(page, button) {
  await untilButton(page, button);
  await Promise.all([page.waitForEvent('download'), click(page, button)]);
}

async function share(page) {
  await page.locator('button[aria-label^=Share], button:has-text("Share")').first().click();
  await until(page, '[aria-label=Link]');
}

async function pasteResults(page, path) {
  await chooseFile(page, join(dirname(path), 'cup.event.json'));
  await page.getByRole('link', { name: 'Scores', exact: true }).first().click();
  await page.getByLabel('Result links').waitFor();
  return async () => {
    await transfer(page, 'paste', { text: readFileSync(path, 'utf8') });
    await until(page, '[data-good=true]', amountIn(basename(path)));
  };
}

async function showLibrary(page, path) {
  const untilShown = () => until(page, '[aria-label="Your designs"] li', amountIn(basename(path)));
  await chooseFile(page, path);
  await untilShown();
  await page.goto('about:blank');
  return async () => {
    await page.goto('/');
    await untilShown();
    const tools = await page.context().newCDPSession(page);
    await tools.send('HeapProfiler.collectGarbage');
    return { 'MB of heap': (await tools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20 };
  };
}

export const SCREEN_JOBS = [
  ['open', [...SHEETS, ...ROUNDS, ...BOARDS], onScreen((page, path) => () => openDesign(page, path))],
  ['home', BACKUPS, onScreen(showLibrary)],
  ['verdict', SHEETS, inEditor(readVerdict)],
  [
    'improve',
    SHEETS,
    inEditor(async (page) => {
      await click(page, 'Improve this hole');
      await untilButton(page, 'Look again');
    }, readVerdict),
  ],
  [
    'generate holes',
    ['3', '18'],
    onScreen(async (page, path) => {
      await newCourse(page, 'Generate it');
      await untilButton(page, 'Use this course');
      return async () => {
        await page.getByLabel('Seed').fill('1');
        await page.getByRole('spinbutton', { name: 'Holes' }).fill(basename(path));
        await until(page, 'progress');
        await untilIdle(page);
      };
    }),
  ],
  [
    'import',
    MAPS,
    onScreen((page, path) => async () => {
      await chooseFile(page, path);
      await untilButton(page, 'Use this course');
    }),
  ],
  [
    'move a shape',
    BOARDS.slice(1),
    inEditor(
      async (page) => {
        await page.keyboard.press('ArrowLeft');
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await untilIdle(page);
      },
      async (page) => {
        await page.locator('ol li button').first().click();
        await page.locator('[role=application]').focus();
      },
    ),
  ],
  [
    'balance',
    BOARDS,
    inEditor(async (page) => {
      await click(page, 'Balance this board');
      await untilButton(page, 'Use these scores');
    }, openReport),
  ],
  ['share', [...SHEETS, ...ROUNDS], inEditor(share)],
  ['paste', RESULTS, onScreen(pasteResults)],
  ['first page of the preview', [...SHEETS, ...ROUNDS, ...BOARDS], inEditor(preview)],
  [
    'pdf',
    ROUNDS,
    inEditor(async (page) => {
      await goTo(page, 'Print');
      await download(page, 'Download PDF');
    }),
  ],
  ['png', SHEETS, inEditor((page) => download(page, 'Save PNG'), showPictureFields)],
];
