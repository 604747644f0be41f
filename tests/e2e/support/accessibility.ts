import AxeBuilder from '@axe-core/playwright';
import { expect } from './test';

/** Checks the page as it stands with axe, in light and in dark. */
export async function expectAccessibleInBothThemes(page) {
  for (const theme of ['dark', 'light']) {
    await page.locator('html').evaluate((html, value) => html.setAttribute('data-theme', value), theme);
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect.soft(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme}, ${id}: ${html}`))).toEqual([]);
  }
}
