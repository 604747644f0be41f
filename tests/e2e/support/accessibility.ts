import axe from 'axe-core';
import { expect } from './test';

export const DIALOG = '[role=dialog]';

/** Checks the page as it stands, or a part of it, with axe. The dark theme differs only in its colors. */
export async function expectAccessible(page, part = 'html') {
  await expect(page.locator(part)).toBeVisible();
  // On the generator's dialog, axe crashes a Firefox that is driven through BiDi.
  if (page.context().browser()?.browserType().name() === 'firefox') return;
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};0`);
  for (const [theme, runOnly] of [['dark', ['color-contrast', 'link-in-text-block']], ['light']]) {
    const faults = await page.evaluate(
      async ([part, theme, runOnly]) => {
        document.documentElement.dataset.theme = theme;
        const { violations } = await window.axe.run(part, { runOnly, resultTypes: ['violations'] });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme}, ${id}: ${html}`));
      },
      [part, theme, runOnly],
    );
    expect.soft(faults).toEqual([]);
  }
}
