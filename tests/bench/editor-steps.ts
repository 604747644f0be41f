/** Times the steps of a drag in the built editor, from the browser's own trace. */
import { setTimeout } from 'node:timers/promises';
import { sum } from '../../lib/core/numbers';
import { goHome } from '../e2e/support/editor';
import { openFile, Stage } from '../e2e/support/test';

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const summary = (times) => [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(1)).join(' / ');

/**
 * The time of all main-thread tasks from each `step` mark to the next mark, in milliseconds: by the clock,
 * and on the processor, which leaves out the time that the thread had to wait for a core.
 */
function timesOfSteps({ traceEvents }) {
  const marks = traceEvents.filter(({ name }) => name === 'step' || name === 'rest').sort((a, b) => a.ts - b.ts);
  const tasks = traceEvents.filter(
    ({ name, pid, tid, dur }) => name === 'RunTask' && dur && pid === marks[0].pid && tid === marks[0].tid,
  );
  const overlap = ({ ts, dur }, from, to) => Math.max(0, Math.min(ts + dur, to) - Math.max(ts, from));
  const times = (busyShare) =>
    marks.flatMap(({ name, ts }, index) =>
      name === 'step' ? sum(tasks.map((task) => busyShare(task) * overlap(task, ts, marks[index + 1].ts))) / 1000 : [],
    );
  return { clock: times(() => 1), processor: times(({ dur, tdur = dur }) => tdur / dur) };
}

/** Every move of a pressed mouse is a step from here on. Returns a function that stops, and gives the steps' times. */
export async function startTiming(browser, page, name) {
  await page.evaluate(() => {
    if (globalThis.isMarking) return;
    globalThis.isMarking = true;
    addEventListener('pointermove', ({ buttons }) => buttons && performance.mark('step'), true);
    addEventListener('pointerup', () => performance.mark('rest'), true);
  });
  await browser.startTracing(page, {
    path: `test-results/${name}.trace.json`,
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  return async () => timesOfSteps(JSON.parse(await browser.stopTracing()));
}

export async function openSheet(browser, baseURL, text) {
  const page = await browser.newPage({ baseURL, viewport: { width: 1400, height: 860 } });
  await page.addInitScript('delete window.showOpenFilePicker');
  page.on('filechooser', () => undefined);
  await goHome(page);
  await openFile(page, 'benchmark.course.json', text);
  const stage = new Stage(page);
  await stage.ready();
  // The first sharp picture is painted over many frames.
  await setTimeout(3000);
  return { page, stage };
}
