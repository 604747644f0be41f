import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, say } from './run.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

const HELP = `The browser tests need Chromium or Chrome, and none could be found or installed. Do one of these:
  - install it with your package manager, such as "sudo apt-get install chromium";
  - run "npx playwright install --with-deps chromium";
  - set HEXLINKS_BROWSER to the full path of a Chromium or Chrome program.`;

/** @returns {Promise<string | undefined>} the setting, else a browser on PATH, else Playwright's own */
export async function findBrowser() {
  const setting = process.env.HEXLINKS_BROWSER;
  if (setting && !existsSync(setting)) throw new Error(`HEXLINKS_BROWSER is ${setting}, but there is no such file.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const { chromium } = await import('@playwright/test');
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return setting || [...onPath, chromium.executablePath()].find(existsSync);
}

const INSTALLERS = [
  () => process.getuid?.() === 0 && attempt('apt-get', ['update']) && attempt('apt-get', ['install', '-y', 'chromium']),
  () => attempt('npx', ['--no', '--', 'playwright', 'install', 'chromium']),
];

/** Makes sure that `findBrowser` will find one, or ends the script saying what to install. */
export async function ensureBrowser() {
  try {
    for (const installer of INSTALLERS) {
      if (await findBrowser()) return;
      say('Installing a browser for the tests');
      installer();
    }
    if (await findBrowser()) return;
    console.error(HELP);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
  process.exit(1);
}
