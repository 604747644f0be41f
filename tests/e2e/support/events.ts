import { createCanvas, loadImage } from '@napi-rs/canvas';
import { devices } from '@playwright/test';
import { decodeQR } from 'qr/decode.js';
import { resultLink } from '../../../lib/golf/sharing/event-links';
import { writeWork } from '../../../lib/work/work';
import { scripted } from '../../unit/golf/events/support';
import { test as base, expect, Golfer } from './golf';
import { lendWatched, openFile } from './test';

/** A name for the test server that is not this computer's, so that a page is as little trusted as on a home network. */
export const HOME_HOST = 'kitchen.test';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const tab = (page, name) => page.getByRole('navigation').getByRole('link', { name, exact: true });
export const linkOn = (page) => page.getByLabel('Link', { exact: true }).inputValue();
export const verdicts = (page) => page.getByTestId('verdict-line');

export const linkOf = (event, ...round) => resultLink(scripted(event, ...round), '');

export async function openEvent(page, event) {
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Play Heron Marsh' })).toBeVisible();
  await openFile(page, 'cup.event.json', writeWork(event));
  await expect(tab(page, 'Scores')).toBeVisible();
}

async function pixelsOf(png) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

export const photoOfCode = (page) => page.getByRole('img', { name: /^QR code/ }).screenshot({ scale: 'device' });

export const scanCode = async (page) => decodeQR(await pixelsOf(await photoOfCode(page)));

/** From the invitation on screen to the dialog with the result, whose link it gives. */
export async function playRound(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Play').click();
  await new Golfer(page).playUntil(button(page, 'Hand in the round'));
  await button(page, 'Hand in the round').click();
  return linkOn(page);
}

export const test = base.extend({
  /** Opens a page on a phone of its own. */
  newPhone: async ({ browser, baseURL }, use) => {
    const { defaultBrowserType: _type, ...phone } = devices['Pixel 7'];
    const contexts = await Promise.all([0, 1].map(() => browser.newContext({ ...phone, deviceScaleFactor: 1 })));
    const unused = [...contexts];
    await lendWatched(contexts[0], baseURL, () =>
      lendWatched(contexts[1], baseURL, () => use(() => unused.shift().newPage())),
    );
    for (const context of contexts) await context.close();
  },
});

export { expect };
