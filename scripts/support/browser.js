import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, say } from './run.js';

/** The headless shell comes first, as the tests take a fifth less time in it. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

const HELP = `The browser tests need Chromium or Chrome, and none could be found or installed. Do one of these:
  - install it with your package manager, such as "sudo apt-get install chromium";
  - run "npx playwright install --with-deps chromium";
  - set HEXLINKS_BROWSER to the full path of a Chromium or Chrome program.`;

/** @type {(names: readonly string[]) => string[]} */
const onPath = (names) =>
  names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

const FIREFOX_ELSEWHERE = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:/Program Files/Mozilla Firefox/firefox.exe',
];

export function findFirefox() {
  const setting = process.env.HEXLINKS_FIREFOX;
  return (setting ? [setting] : [...onPath(['firefox', 'firefox-esr']), ...FIREFOX_ELSEWHERE]).find(existsSync);
}

/** @returns {Promise<string | undefined>} the setting, else a browser on PATH, else Playwright's own */
export async function findBrowser() {
  const setting = process.env.HEXLINKS_BROWSER;
  if (setting && !existsSync(setting)) throw new Error(`HEXLINKS_BROWSER is ${setting}, but there is no such file.`);
  const { chromium } = await import('@playwright/test');
  return setting || [...onPath(NAMES), chromium.executablePath()].find(existsSync);
}

const INSTALLERS = [
  () =>
    process.getuid?.() === 0 &&
    attempt('apt-get', ['update']) &&
    attempt('apt-get', ['install', '-y', 'chromium-headless-shell']),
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
