/**
 * Measures drags of a hole's and a patch's handles in Chromium, on a page and on a landscape: `npx tsx tests/bench/handles.ts`.
 * An argument is the seed of the course.
 */
import { loadavg } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { chromium, expect } from '@playwright/test';
import { between, plus, polar } from '../../lib/core/geometry/plane';
import { hexesIn } from '../../lib/core/hex/grid';
import { centerOf } from '../../lib/core/hex/positions';
import { terrainAt } from '../../lib/golf/course/course';
import { writeCourse } from '../../lib/golf/course/write';
import { joinSheets } from '../../lib/golf/edit/join-sheets';
import { liftHole } from '../../lib/golf/edit/reshape/lift-hole';
import { findBrowser } from '../../scripts/support/browser.js';
import { startServer } from '../e2e/support/server';
import { openSheet, startTiming, summary } from './editor-steps';
import { SIX_SHEETS } from './six-sheets';

const PORT = process.env.HEXLINKS_TEST_PORT ?? '4319';
/** The hand goes around a circle of this many hexes, in steps of about one hex, so nearly every step changes the ground. */
const RADIUS = 3;
const STEPS = 18;
/** This is the time from one frame to the next. */
const STEP_PAUSE_MS = 17;
const PAUSES = 4;

const [, course] = SIX_SHEETS;
const SUBJECTS = { 'one page': { ...course, sheets: course.sheets.slice(0, 1) }, 'six pages': joinSheets(course) };

/** Returns where to press for each kind of drag, on the first three holes. */
function pressesOn(sheet) {
  const lines = [0, 1, 2].map((index) => liftHole(sheet, index).shape.line);
  const patches = ['sand', 'water', 'trees'].flatMap((terrain) => {
    const hexes = hexesIn({ ...sheet, cols: 36, rows: 36 }).filter((hex) => terrainAt(sheet, hex) === terrain);
    return hexes.length > 0 ? [centerOf(hexes[hexes.length >> 1])] : [];
  });
  return {
    tee: sheet.holes.slice(0, 3).map(({ tees }) => [centerOf(tees[0])]),
    bend: lines.map((line, index) => [centerOf(sheet.holes[index].cup), between(line[0], line[1], 0.5)]),
    patch: patches.map((at) => [at]),
  };
}

/** Clicks the first place, takes the last, and hands the pixels of the circle to `move`. Escape then drops the drag. */
async function dragAround(page, stage, places, move) {
  const from = places.at(-1);
  const circle = Array.from({ length: STEPS }, (_, step) =>
    plus(plus(from, polar(RADIUS, 180)), polar(RADIUS, ((step + 1) * 360) / STEPS)),
  );
  const pixels = await Promise.all(circle.map((at) => stage.pixel(at)));
  await stage.drag(places[0]);
  await stage.hover(from);
  await page.mouse.down();
  await move(pixels);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await page.keyboard.press('Escape');
  await setTimeout(600);
}

/** Waits for fresh figures in the tag, and returns the time since the mouse last moved. It is null if the hole did not change. */
const timeToFigures = (page) =>
  page.evaluate(async () => {
    const tag = document.querySelector('[data-testid=drag-tag]');
    if (tag?.ariaBusy !== 'true') return null;
    await new Promise((done) => new MutationObserver(done).observe(tag, { attributeFilter: ['aria-busy'] }));
    return performance.now() - performance.getEntriesByName('step').at(-1).startTime;
  });

const server = await startServer(PORT);
const browser = await chromium.launch({ executablePath: await findBrowser() });
try {
  console.log(`Chromium ${browser.version()}, load ${loadavg()[0].toFixed(2)}. Times are median / p95 / most, in ms.`);
  for (const [name, subject] of Object.entries(SUBJECTS)) {
    const { page, stage } = await openSheet(browser, server.url, writeCourse(subject));
    const presses = pressesOn(subject.sheets[0]);
    for (const [kind, drags] of Object.entries(presses)) {
      const stopTiming = await startTiming(browser, page, `${kind} ${name}`);
      for (const places of drags) {
        await dragAround(page, stage, places, async (pixels) => {
          for (const pixel of [...pixels, ...pixels])
            await Promise.all([page.mouse.move(...pixel), setTimeout(STEP_PAUSE_MS)]);
          await page.evaluate(() => performance.mark('rest'));
          await expect(page.getByTestId('drag-tag')).toBeVisible();
        });
      }
      const { clock, processor } = await stopTiming();
      console.log(`${name}, ${kind} step (${clock.length}): ${summary(clock)}; on the processor ${summary(processor)}`);
    }
    const waits = [];
    for (const places of [...presses.tee, ...presses.bend]) {
      await dragAround(page, stage, places, async (pixels) => {
        for (const pixel of pixels.filter((_, step) => step % PAUSES === 1)) {
          await page.mouse.move(...pixel);
          waits.push(await timeToFigures(page));
          await setTimeout(300);
        }
      });
    }
    const timed = waits.filter((wait) => wait !== null);
    console.log(`${name}, from a pause to the figures (${timed.length}): ${summary(timed)}`);
    await page.close();
  }
} finally {
  await browser.close();
  await server.stop();
}
