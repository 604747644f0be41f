import AxeBuilder from '@axe-core/playwright';
import { expect } from './test';

export const DIALOG = '[role=dialog]';

/** Checks the page as it stands, or a part of it, with axe in dark and in light. */
export async function expectAccessible(page, part = 'html') {
  await expect(page.locator(part)).toBeVisible();
  for (const theme of ['dark', 'light']) {
    await page.locator('html').evaluate((html, value) => html.setAttribute('data-theme', value), theme);
    const { violations } = await new AxeBuilder({ page })
      .include(part)
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
    expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme}, ${id}: ${html}`))).toEqual([]);
  }
}
