/** The frozen store has games on two bundled courses, and an edited copy of one, from before both were redrawn. */

import { readFileSync } from 'node:fs';
import { rulesOf } from '../../lib/golf/rules/house-rules';
import { withTodaysVersion } from '../unit/support';
import { button, goHome, ownDesigns, press } from './support/editor';
import { loadFrozenStore } from './support/frozen-store';
import { expect, test } from './support/golf';
import { downloaded } from './support/test';

const library = (page) => page.getByRole('region', { name: 'Golf courses' });

for (const { id, name, version, ball } of [
  { id: 'duckling-dell', name: 'Duckling Dell', version: 1, ball: 'F13' },
  { id: 'heron-marsh', name: 'Heron Marsh', version: 2, ball: 'D27' },
]) {
  test(`a version ${version} game goes on in the old ${name}, and the next is in the new`, async ({ page, golfer }) => {
    const { attachments } = await loadFrozenStore(page, 'version-1-bundled');
    const stored = JSON.parse(attachments.find(({ key }) => key[0] === `bundled-${id}`).value);
    const current = JSON.parse(readFileSync(`courses/${id}.course.json`));
    expect(stored.version).toBe(version);
    expect(stored.course.sheets).not.toEqual(current.sheets);

    await goHome(page);
    await library(page)
      .getByRole('link', { name: `Play ${name}`, exact: true })
      .click();
    await expect(golfer.prompt).toContainText(`at ${ball}`);
    await expect(page.getByText('The course has been updated since this game began.')).toBeVisible();
    await golfer.playUntil(golfer.title.filter({ hasNotText: 'stroke 2' }));
    const resumed = await golfer.save();
    const { course, answers } = JSON.parse(resumed.file);
    expect(course).toEqual({ ...stored.course, version: 2 });
    expect(resumed.game.setup.rules).toEqual(rulesOf({}));
    // A game of version 1 gains the winds of the holes to come, after the rolls for focus and the first wind.
    const played = version === 1 ? answers.toSpliced(2, stored.setup.holes.length - 1) : answers;
    expect(played.slice(0, stored.answers.length)).toEqual(stored.answers);
    expect(played.length).toBeGreaterThan(stored.answers.length);

    await button(page, 'New game on the updated course').click();
    await button(page, 'Start the game').click();
    const next = await golfer.save();
    expect(JSON.parse(next.file).course).toEqual(current);
    expect(next.game.setup.rules).toEqual(rulesOf(current));
    await expect(page.getByText('since this game began')).toBeHidden();
  });
}

test('an edited copy stays as it was, and the redrawn course still leads to it', async ({ page }) => {
  const { designs } = await loadFrozenStore(page, 'version-1-bundled');
  await goHome(page);
  await expect(ownDesigns(page)).toHaveText(['Duckling Dell']);
  await library(page).getByRole('link', { name: 'Design Duckling Dell' }).click();
  await page.getByRole('link', { name: 'Go on with your copy' }).click();
  await expect(page.getByTestId('save-status')).toHaveText('Saved in this browser');
  expect(String(await downloaded(page, () => press(page, 'Control+s')))).toBe(withTodaysVersion(designs[0].text));
});
