/**
 * Measures the built editor in Chromium on a small sheet, a landscape and a large sheet: `npx tsx tests/bench/editor.ts`.
 * The traces that it leaves in `test-results/` open in the Performance panel of the browser's developer tools.
 */
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { chromium, expect } from '@playwright/test';
import { unwrap } from '../../lib/core/file/problem';
import { hexesIn } from '../../lib/core/hex/grid';
import { colOf, hexAt, rowOf } from '../../lib/core/hex/hex';
import { blankSheet, courseOf, tileAt } from '../../lib/golf/course/course';
import { parseCourse } from '../../lib/golf/course/read';
import { writeCourse } from '../../lib/golf/course/write';
import { joinSheets } from '../../lib/golf/edit/join-sheets';
import { updateTiles } from '../../lib/golf/edit/paint';
import { findBrowser } from '../../scripts/support/browser.js';
import { press } from '../e2e/support/editor';
import { startServer } from '../e2e/support/server';
import { openSheet, percentile, startTiming, summary } from './editor-steps';
import { SIX_SHEETS } from './six-sheets';

const PORT = process.env.HEXLINKS_TEST_PORT ?? '4319';
const STROKES = 10;
const STEPS_PER_STROKE = 25;
/** Long enough for a step's frame to be drawn before the next step. */
const STEP_PAUSE_MS = 25;
const VIEW_FRAMES = 180;
const MEMORY_ROUNDS = 4;
const STROKES_PER_ROUND = 250;

/** The starter's ground, repeated, so that every size is equally dense. */
function courseOfSide(side) {
  const [starter] = unwrap(parseCourse(readFileSync('courses/heron-marsh.course.json', 'utf8'))).sheets;
  const size = { col: 0, row: 0, cols: side, rows: side };
  const sheet = updateTiles(blankSheet(size), hexesIn(size), (_tile, hex) =>
    tileAt(starter, hexAt(colOf(hex) % starter.cols, rowOf(hex) % starter.rows)),
  );
  return writeCourse(courseOf('Benchmark', [{ ...sheet, holes: starter.holes }]));
}

const SUBJECTS = {
  '36 × 36': courseOfSide(36),
  'six pages': writeCourse(joinSheets(SIX_SHEETS[0])),
  '128 × 128': courseOfSide(128),
};

/** A step is a real mouse move onto the next hex, with the frame that shows it. Every step changes the ground. */
async function measureBrush(browser, page, stage, name) {
  const { scale } = await stage.camera();
  const [x, y] = await stage.pixel('R4');
  const stopTiming = await startTiming(browser, page, `brush ${name}`);
  for (let stroke = 0; stroke < STROKES; stroke++) {
    await press(page, String((stroke % 6) + 1));
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (let step = 1; step <= STEPS_PER_STROKE; step++) {
      await setTimeout(STEP_PAUSE_MS);
      await page.mouse.move(x, y + step * scale);
    }
    await setTimeout(STEP_PAUSE_MS);
    await page.mouse.up();
  }
  const times = await stopTiming();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled();
  return times;
}

/** The time from frame to frame while the wheel turns once in each, back and forth. */
const measureView = (stage, wheel) =>
  stage.element.evaluate(
    async (element, [wheel, frames]) => {
      const times = [];
      for (let frame = 0; frame <= frames; frame++) {
        times.push(await new Promise(requestAnimationFrame));
        const deltaY = wheel.deltaY * (Math.floor(frame / 30) % 2 === 0 ? -1 : 1);
        element.dispatchEvent(new WheelEvent('wheel', { ...wheel, deltaY, clientX: 500, clientY: 400 }));
      }
      return times.slice(1).map((time, index) => time - times[index]);
    },
    [wheel, VIEW_FRAMES],
  );

/** The heap in megabytes, after garbage collection: at the start and after each round of strokes, each undone. */
async function measureHeap(page, stage) {
  const session = await page.context().newCDPSession(page);
  const heap = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return ((await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20).toFixed(1);
  };
  const [from, to] = [await stage.pixel('F6'), await stage.pixel('J9')];
  const sizes = [await heap()];
  for (let round = 0; round < MEMORY_ROUNDS; round++) {
    for (let stroke = 0; stroke < STROKES_PER_ROUND; stroke++) {
      // Sent without waiting for one another; the browser handles them in order.
      const mouse = (type, [x, y]) =>
        session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
      await Promise.all([mouse('mousePressed', from), mouse('mouseMoved', to), mouse('mouseReleased', to)]);
      await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'z', modifiers: 2 });
    }
    sizes.push(await heap());
  }
  await expect(page.getByRole('button', { name: 'Redo' })).toBeEnabled();
  return sizes;
}

const server = await startServer(PORT);
const browser = await chromium.launch({ executablePath: await findBrowser() });
try {
  console.log(`Chromium ${browser.version()}, load ${loadavg()[0].toFixed(2)}. Times are median / p95 / most, in ms.`);
  const brushP95 = [];
  for (const [name, text] of Object.entries(SUBJECTS)) {
    const { page, stage } = await openSheet(browser, server.url, text);
    const report = (what, figures) => console.log(`${name}, ${what}: ${figures}`);
    const steps = await measureBrush(browser, page, stage, name);
    brushP95.push(percentile(steps.clock, 0.95));
    report(
      `brush step (${steps.clock.length})`,
      `${summary(steps.clock)}; on the processor ${summary(steps.processor)}`,
    );
    report('pan frame', summary(await measureView(stage, { deltaY: 8 })));
    report('zoom frame', summary(await measureView(stage, { deltaY: 6, ctrlKey: true })));
    if (name === '128 × 128') {
      report(`heap in MB, every ${STROKES_PER_ROUND} strokes`, (await measureHeap(page, stage)).join(', '));
    }
    await page.close();
  }
  console.log(`Brush p95, large to small: ${(brushP95.at(-1) / brushP95[0]).toFixed(2)}`);
} finally {
  await browser.close();
  await server.stop();
}
