import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { test as base, expect } from '@playwright/test';
import { parseHexName } from '../../../lib/core/hex/names';
import { centerOf } from '../../../lib/core/hex/positions';
import { adaptToFirefox } from './firefox';

/** Drives the picture of any screen. Places are hex names, or points in the picture's own units. */
export class Stage {
  constructor(page) {
    this.page = page;
    this.element = page.getByRole('application');
  }

  async ready() {
    await expect(this.element).toHaveAttribute('aria-busy', 'false');
  }

  async camera() {
    const [x, y, scale] = (await this.element.getAttribute('data-camera')).split(' ').map(Number);
    return { x, y, scale };
  }

  async pixel(place) {
    await this.ready();
    const point = typeof place === 'string' ? centerOf(parseHexName(place)) : place;
    const [{ x, y, scale }, box] = [await this.camera(), await this.element.boundingBox()];
    return [box.x + x + point.x * scale, box.y + y + point.y * scale];
  }

  async hover(place) {
    await this.page.mouse.move(...(await this.pixel(place)));
  }

  /** One pointer sample per place, like a very fast hand. With one place it is a click. */
  async drag(first, ...rest) {
    await this.hover(first);
    await this.page.mouse.down();
    for (const place of rest) await this.hover(place);
    await this.page.mouse.up();
  }
}

/** Chromium drops a page's eleventh download within a second, which a test on a fast machine can reach. */
const BURST = { downloads: 10, ms: 1100 };
const downloadTimes = new WeakMap();

/** Clicks a button or presses keys, and gives the bytes of the download that follows. */
export async function downloaded(page, act) {
  const times = downloadTimes.get(page) ?? [];
  if (times.length >= BURST.downloads)
    await setTimeout(Math.max(0, times.at(-BURST.downloads) + BURST.ms - Date.now()));
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  downloadTimes.set(page, [...times, Date.now()]);
  return readFileSync(await download.path());
}

export async function openFile(page, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press('Control+o')]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

export async function choosePicture(page, label, name, mimeType, content) {
  const choose = page.getByRole('button', { name: label, exact: true });
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose.click()]);
  await chooser.setFiles({ name, mimeType, buffer: Buffer.from(content) });
}

/** Drops or pastes a file, or some text, on the page. */
export const transfer = (page, type, content) =>
  page.evaluate(
    ([type, { file, name = 'sent.course.json', text }]) => {
      const data = new DataTransfer();
      if (file) data.items.add(new File([file], name));
      else data.setData('text/plain', text);
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, options));
    },
    [type, content],
  );

/** The open design, as its saved file has it. */
export const savedFile = async (page) => JSON.parse(await downloaded(page, () => page.keyboard.press('Control+s')));

/** Lends a browser profile to a test, which then fails if a page logs an error or asks another host for anything. */
export async function lendWatched(context, baseURL, use, { tapsFast = true, expectedError = null } = {}) {
  const faults = [];
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on(
    'request',
    (request) => /^http/.test(request.url()) && !request.url().startsWith(baseURL) && faults.push(request.url()),
  );
  // A test cannot answer the system's own file dialogs.
  await context.addInitScript(() => {
    delete window.showOpenFilePicker;
    delete window.showSaveFilePicker;
  });
  // A test taps far faster than anyone reads, so the guard against double taps would hold up every step.
  if (tapsFast) {
    await context.addInitScript(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('[data-testid=second-tap] { display: none }');
      document.adoptedStyleSheets = [sheet];
    });
  }
  // Playwright only catches a file dialog if it began to listen a while before.
  context.on('page', (page) => page.on('filechooser', () => undefined));
  await use();
  expect(faults.filter((fault) => !expectedError?.test(fault))).toEqual([]);
}

export const test = base.extend({
  browser: [
    async ({ browser, browserName }, use) => {
      if (browserName === 'firefox') await adaptToFirefox(browser);
      await use(browser);
    },
    { scope: 'worker' },
  ],
  tapsFast: [true, { option: true }],
  expectedError: [null, { option: true }],
  context: ({ context, baseURL, tapsFast, expectedError }, use) =>
    lendWatched(context, baseURL, () => use(context), { tapsFast, expectedError }),
  /** A page in a second profile, which shares no storage with the first. */
  stranger: async ({ browser, baseURL }, use) => {
    const context = await browser.newContext();
    await lendWatched(context, baseURL, async () => use(await context.newPage()));
    await context.close();
  },
  stage: ({ page }, use) => use(new Stage(page)),
});

export { expect };
