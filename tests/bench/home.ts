/**
 * Weighs the script that the home screen loads: `npx tsx tests/bench/home.ts`.
 * It also weighs each earlier release that `npm run test:upgrade` has built.
 */
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { sum } from '../../lib/core/numbers';
import { findBrowser } from '../../scripts/support/browser.js';
import { folderOfRelease, RELEASES } from '../../scripts/support/test-builds.js';
import { expectSaved, goHome } from '../e2e/support/editor';
import { startServer } from '../e2e/support/server';
import { openFile } from '../e2e/support/test';

const PORT = process.env.HEXLINKS_TEST_PORT ?? '4319';
/** Long enough for all that the page fetches when it is idle. */
const LINGER_MS = 4000;

const kilobytes = (files) => Math.round(sum(files.map(({ length }) => length)) / 1000);

/** Every script that the page or its workers ask for, from the top of the page to its end. */
async function weighHome(context) {
  const page = await context.newPage();
  const addresses = new Set();
  page.on('request', (request) => new URL(request.url()).pathname.endsWith('.js') && addresses.add(request.url()));
  await goHome(page);
  await page.keyboard.press('End');
  await setTimeout(LINGER_MS);
  await page.close();
  const scripts = await Promise.all(
    [...addresses].map(async (url) => Buffer.from(await (await fetch(url)).arrayBuffer())),
  );
  return `${kilobytes(scripts)} kB, ${kilobytes(scripts.map((script) => gzipSync(script)))} kB with gzip`;
}

async function keepDesign(context, path) {
  const page = await context.newPage();
  page.on('filechooser', () => undefined);
  await goHome(page);
  await openFile(page, 'own.json', readFileSync(path));
  await expectSaved(page);
  await page.close();
}

const builds = [['This build', '.'], ...RELEASES.map((commit) => [commit, folderOfRelease(commit)])];
const browser = await chromium.launch({ executablePath: await findBrowser() });
try {
  for (const [name, folder] of builds.filter(([, each]) => existsSync(`${each}/dist/cli.js`))) {
    const server = await startServer(PORT, {}, folder);
    try {
      const context = await browser.newContext({ baseURL: server.url, serviceWorkers: 'block' });
      await context.addInitScript('delete window.showOpenFilePicker');
      console.log(`${name}, on a first visit: ${await weighHome(context)}`);
      await keepDesign(context, `${folder}/courses/otter-lakes.course.json`);
      console.log(`${name}, with a course of one's own: ${await weighHome(context)}`);
      await keepDesign(context, `${folder}/courses/corner-pub.darts.json`);
      console.log(`${name}, with a board too: ${await weighHome(context)}`);
    } finally {
      await server.stop();
    }
  }
} finally {
  await browser.close();
}
