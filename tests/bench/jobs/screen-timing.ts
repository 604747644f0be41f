/** Times what a user does in the built app, and finds the longest that the page could not answer meanwhile. */
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 45_000;
/** Work that follows a job, such as saving, may block the page too. */
const LINGER_MS = 1500;

function longestTaskMs({ traceEvents }) {
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const pages = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  return traceEvents
    .filter((event) => event.name === 'ThreadControllerImpl::RunTask' && pages.has(threadOf(event)))
    .reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

/**
 * Makes a job that starts on the home screen of a new profile. `prepare` gets it ready, and returns the steps to time.
 * Those may return more figures.
 */
export const onScreen =
  (prepare) =>
  async ({ browser, server, inputs }, input) => {
    const context = await browser.newContext({
      baseURL: server.url,
      viewport: { width: 1400, height: 860 },
      serviceWorkers: 'block',
    });
    try {
      await context.addInitScript('delete window.showOpenFilePicker; delete window.showSaveFilePicker');
      const page = await context.newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      page.on('filechooser', () => undefined);
      await page.goto('/');
      await page.getByRole('heading', { name: 'Darts boards' }).waitFor();
      const steps = await prepare(page, join(inputs, input));
      await setTimeout(LINGER_MS);
      await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
      const start = performance.now();
      const [outcome] = await Promise.allSettled([steps()]);
      const seconds = (performance.now() - start) / 1000;
      await setTimeout(LINGER_MS);
      const trace = JSON.parse(await browser.stopTracing());
      if (outcome.status === 'rejected') throw outcome.reason;
      return { s: seconds, 'ms in the longest task': longestTaskMs(trace), ...outcome.value };
    } finally {
      await context.close();
    }
  };

/** Playwright's own locators run in the page, and on a large one they would make long tasks themselves. */
export const until = (page, selector, least = 1) =>
  page.waitForFunction(([all, amount]) => document.querySelectorAll(all).length >= amount, [selector, least], {
    polling: 25,
  });

export const untilIdle = (page) =>
  page.waitForFunction(() => !document.querySelector('progress, [aria-busy=true]'), null, { polling: 25 });

export const click = (page, text) => page.locator(`:is(button, a, label):has-text("${text}"):visible`).first().click();

/** The file goes by its path, as Playwright would decode its bytes on the page's own thread. */
export async function chooseFile(page, path) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press('Control+o')]);
  await chooser.setFiles(path);
}

export async function openDesign(page, path) {
  await chooseFile(page, path);
  await until(page, '[role=application] canvas');
  await untilIdle(page);
}
