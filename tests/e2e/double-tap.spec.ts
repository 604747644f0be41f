import { playersNamed } from '../unit/golf/support';
import { expectLeft, keepScore, markThrow, ON, openClassic, prompt, scoreButton, startGame } from './support/darts';
import { button, choose, press } from './support/editor';
import { expect, test } from './support/golf';

test.use({ tapsFast: false, hasTouch: true });

/** The guard's time stands still from the first tap to the last, however slow the machine is. */
async function atOnce(page, taps) {
  const guard = page.getByTestId('second-tap');
  const session = await page.context().newCDPSession(page);
  await expect(guard).toHaveCount(0);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await taps(guard);
  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect(guard).toHaveCount(0);
}

const twice = (page, tap) =>
  atOnce(page, async (guard) => {
    await tap();
    await expect(guard).toHaveCount(1);
    await tap();
  });

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const [hand, act] of [
  ['click', (page, point) => page.mouse.click(...point)],
  ['tap', (page, point) => page.touchscreen.tap(...point)],
]) {
  const double = (page, point) => twice(page, () => act(page, point));

  test(`a double ${hand} removes one ring and makes one throw`, async ({ page, stage }) => {
    await openClassic(page);
    await double(page, await middleOf(button(page, 'Remove ring 1')));
    await expect(page.getByRole('group', { name: /^Ring \d/ })).toHaveCount(2);
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await startGame(page, stage);
    await double(page, await stage.pixel(ON[2]));
    await expect(prompt(page).getByRole('heading')).toHaveText('Player 2');
  });

  test(`a double ${hand} on a landing does not answer for the next player too`, async ({ page, golfer }) => {
    await golfer.resume('roll 1, tee G12, straight wedge, roll 1, roll 6', { players: playersNamed('AB') });
    await double(page, await middleOf(golfer.button(/^Land/)));
    await expect(golfer.title).toHaveText('B, stroke 1');
    await expect(golfer.next).toHaveText(/^Tee off/);
  });

  test(`quick ${hand}s on the dice of one roll, and on neighboring areas, all count`, async ({
    page,
    stage,
    golfer,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await golfer.resume('roll 1, tee G12, straight wood', { real: true });
    const [four, six] = await Promise.all([4, 6].map((face) => middleOf(button(page, `Die shows ${face}`))));
    await atOnce(page, async () => {
      for (const point of [four, four, six, six]) await act(page, point);
    });
    await expect(golfer.prompt).toContainText(/4 \+ 4 \+ 6 makes 14 hexes.*Roll 1 die for accuracy/);

    await keepScore(page);
    const [face, inner, outer] = [
      await middleOf(button(page, 'Die shows 3')),
      await stage.pixel(ON[6]),
      await stage.pixel(ON[2]),
    ];
    await atOnce(page, async () => {
      for (const point of [face, inner, outer, outer, outer]) await act(page, point);
    });
    await expect(scoreButton(page)).toHaveText('Score 3 × (6 + 2) = 24');
  });
}

test('Enter does not press the button or open the menu that was last clicked', async ({ page }) => {
  await keepScore(page);
  for (const face of [1, 2]) {
    await markThrow(page, face, 6);
    await scoreButton(page).click();
  }
  await button(page, 'Take back a step').click();
  await press(page, 'Space', 'Enter');
  await expectLeft(page, 94, 100);
  await choose(page, 'Game', 'Save the game');
  await expect(page.getByRole('menu')).toBeHidden();
  await press(page, 'Enter');
  await expect(prompt(page)).toContainText('Player 1: Off the board');
});

test('a held key answers once', async ({ page }) => {
  await keepScore(page);
  await scoreButton(page).focus();
  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(prompt(page).getByRole('heading')).toHaveText('Player 2');
});

test('a second Enter counts only once the first could have been seen', async ({ page }) => {
  await keepScore(page);
  const session = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const seconds of [0, 0.1, 1])
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', timestamp: now + seconds });
  await expect(prompt(page)).toContainText('Player 2: Off the board');
});
