import { readFileSync } from 'node:fs';
import { courseOf } from '../../lib/golf/course/course';
import { writeCourse } from '../../lib/golf/course/write';
import { HOLES } from '../unit/golf/coach/holes';
import { courseText } from '../unit/support';
import { DIALOG, expectAccessible } from './support/accessibility';
import { hexlinks, jsonOf, scratchFile } from './support/cli';
import { button } from './support/editor';
import { expect, test } from './support/golf';
import { savedFile } from './support/test';

const fileOf = (...names) =>
  writeCourse(
    courseOf(
      'Plain',
      names.map((name) => HOLES[name].sheet),
    ),
  );

const region = (page, name) => page.getByRole('region', { name });

async function openReport(page, golfer, ...names) {
  await golfer.open('plain.course.json', fileOf(...names));
  await page.getByText('Report', { exact: true }).click();
  await expect(region(page, 'Verdict')).toBeVisible();
}

test.describe('the report', () => {
  test('leads with the verdict, and tells when all holes ask the same thing', async ({ page, golfer }) => {
    await openReport(page, golfer, 'lawn', 'shortLawn', 'idleCape');
    await expect(region(page, 'Verdict')).toContainText(/^Dull.*Try this: Add a second place/);
    await expect(region(page, 'The whole course')).toContainText('All holes ask the same thing: nothing but distance.');
  });

  test('shows both ways, and the price of each hazard', async ({ page, golfer }) => {
    await openReport(page, golfer, 'split');
    await expect(page.getByRole('row', { name: /^(Left|Right), by \w+ [NESW ]+ \d\.\d\d \d+% \d+%$/ })).toHaveCount(2);
    await expect(page.getByRole('figure', { name: 'Strokes that each hazard adds' })).toContainText(
      /left way, better in a wind to [NESW]/,
    );
    await page.getByText('What each hazard costs').click();
    const wood = page.getByRole('button', { name: /^Wood at / });
    await wood.click();
    await expect(page.getByTestId('readout')).toContainText((await wood.textContent()).replace('Wood at ', ''));
    await expectAccessible(page);
  });

  test('compares with the last edit, or with a pinned version', async ({ page, stage, golfer }) => {
    await openReport(page, golfer, 'lawn');
    const changes = region(page, 'Before and after');
    const bestPlay = changes.getByRole('row', { name: 'Best play' }).getByRole('cell');
    const paintAcross = async (from, to) => {
      const was = await page.getByTestId('expected').textContent();
      await stage.drag(from, to);
      await expect(page.getByTestId('expected')).not.toHaveText(was);
      await expect(bestPlay.nth(1)).toHaveText(await page.getByTestId('expected').textContent());
      return was;
    };
    await page.keyboard.press('5');
    await stage.drag('AB36');
    await expect(changes).toContainText('The last edit made no difference to this hole.');
    await expect(bestPlay).toHaveCount(0);
    await button(page, 'Pin this version').click();
    const first = await paintAcross('J14', 'N14');
    const second = await paintAcross('N14', 'R14');
    await expect(bestPlay.first()).toHaveText(first);
    await button(page, 'Unpin').click();
    await expect(bestPlay.first()).toHaveText(second);
  });

  test('shows where a hazard would bite, and paints nothing', async ({ page, stage, golfer }) => {
    await openReport(page, golfer, 'shortLawn');
    const [file, bare] = [await savedFile(page), await stage.element.screenshot()];
    await page.getByLabel('Show on the map').selectOption('bite');
    await expect(page.getByRole('figure', { name: 'Strokes that a small one would add' })).toBeVisible();
    await expect.poll(async () => bare.equals(await stage.element.screenshot())).toBe(false);
    expect(await savedFile(page)).toEqual(file);
  });
});

test.describe('improving a hole', () => {
  const offers = (page) => page.getByRole('list', { name: 'Proposals' }).locator('> li');

  test('offers three, and applies one as one step, with the figures it promised', async ({ page, golfer }) => {
    await openReport(page, golfer, 'lawn');
    const before = await savedFile(page);
    await button(page, 'Improve this hole…').click();
    await expect(offers(page)).toHaveCount(3, { timeout: 60_000 });
    expect(new Set(await offers(page).getByRole('list').allTextContents()).size).toBe(3);
    await expectAccessible(page, DIALOG);
    const promised = await offers(page)
      .last()
      .getByRole('row', { name: 'Best play' })
      .getByRole('cell')
      .nth(1)
      .textContent();
    await offers(page).last().getByRole('button', { name: 'Apply' }).dblclick();
    await expect(page.getByTestId('expected')).toHaveText(promised);
    await expect(region(page, 'Verdict')).toContainText(/^Risk and rewardThe \w+ shot should go left/);
    await page.keyboard.press('Control+z');
    expect(await savedFile(page)).toEqual(before);
  });

  test('keeps what is locked, through a reload too, and marks a proposal that falls short', async ({
    page,
    golfer,
  }) => {
    await openReport(page, golfer, 'narrow');
    await button(page, 'Improve this hole…').click();
    await page.getByText('Lock what you want to keep').click();
    await page.getByRole('checkbox', { name: 'Green and cup' }).check();
    await expect(page.getByText(/^There is no room for a second way/)).toBeVisible({ timeout: 60_000 });
    await expect(offers(page).first()).toContainText('This falls short, as there is still only one way to play it.');
    await expectAccessible(page, DIALOG);
    await page.reload();
    await expect(button(page, 'Undo')).toBeVisible();
    expect((await savedFile(page)).sheets[0]).toMatchObject({ locked: ['E9'], holes: [{ cup: 'E9' }] });
  });

  test('can be stopped, given another goal, and left without a trace', async ({ page, golfer }) => {
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...message) {
        if (!window.isHeld) postMessage.apply(this, message);
      };
    });
    await openReport(page, golfer, 'lawn');
    const before = await savedFile(page);
    await page.evaluate(() => Object.assign(window, { isHeld: true }).isHeld);
    await button(page, 'Improve this hole…').click();
    await button(page, 'Stop').click();
    await expect(page.getByText('Stopped.')).toBeVisible();
    await page.evaluate(() => Object.assign(window, { isHeld: false }).isHeld);
    await page.getByLabel('Goal').selectOption('par');
    await page.getByRole('dialog').getByLabel('Par', { exact: true }).selectOption('3');
    await expect(offers(page).first()).toContainText('It becomes a par 3.');
    await page.keyboard.press('Escape');
    expect(await savedFile(page)).toEqual(before);
  });
});

test.describe('the command line', () => {
  test('coach prints prices and findings, in words and as JSON', () => {
    const file = scratchFile('plain.course.json', fileOf('lawn', 'island'));
    expect(jsonOf(`coach ${file}`).holes).toMatchObject([
      { number: 1, hazardCost: 0, hazards: [], findings: [{ code: 'dull', message: expect.any(String) }] },
      {
        number: 2,
        hazards: [{ terrain: 'water', hexes: expect.arrayContaining(['N5']), cost: expect.closeTo(0.57, 2) }],
      },
    ]);
    expect(hexlinks(`coach ${file} --hole 2`).stdout).toMatch(/^Hole 2 \(par 4, best play 3\.28\): A test of nerve\n/);
  });

  test('improve changes only the chosen hole, and says how', () => {
    const [file, output] = [
      scratchFile('plain.course.json', fileOf('lawn', 'shortLawn')),
      scratchFile('better.course.json'),
    ];
    const { status, stdout } = hexlinks(`improve ${file} --hole 2 --seed 1`, { output });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Hole 2.*Hazards cost: 0\.00 → /s)]);
    const [before, after] = [file, output].map((path) => JSON.parse(readFileSync(path, 'utf8')).sheets);
    expect(after[0]).toEqual(before[0]);
    const [hole] = jsonOf(`coach ${output} --hole 2`).holes;
    expect([hole.par, Math.round(hole.expected), hole.hazardCost >= 0.15]).toEqual([3, 3, true]);
  });

  test('improve keeps the hexes that it is told to, and refuses one that it cannot find', () => {
    const [file, output] = [scratchFile('plain.course.json', fileOf('lawn')), scratchFile('better.course.json')];
    const improve = (keep) => hexlinks(`improve ${file} --seed 1 --goal easier --keep ${keep}`, { output });
    expect(improve('n30,N9').status).toBe(0);
    expect(JSON.parse(readFileSync(output, 'utf8')).sheets[0].holes).toMatchObject([{ tees: ['N30'], cup: 'N9' }]);
    expect(improve('N30,pond')).toMatchObject({ status: 2, stderr: expect.stringContaining('not the name of a hex') });
    expect(improve('ZZ9')).toMatchObject({ status: 2, stderr: expect.stringContaining('ZZ9, which is off the sheet') });
  });

  test('both refuse a draft, a board and a wrong call, and improve spares its input', () => {
    const draft = scratchFile('draft.course.json', courseText({ terrain: ['ff'], holes: [{ par: 3, tees: ['A1'] }] }));
    const output = scratchFile('better.course.json');
    const statusOf = (call) => hexlinks(call).status;
    for (const [command, flags] of [
      ['coach', ''],
      ['improve', ` --seed 1 -o ${output}`],
    ])
      expect(
        [draft, 'courses/eclipse.darts.json', `${draft} --hole 9`].map((what) =>
          statusOf(`${command} ${what}${flags}`),
        ),
      ).toEqual([1, 2, 2]);
    expect(statusOf(`improve ${draft} --seed 1 -o ${draft}`)).toBe(2);
    expect(statusOf(`improve ${draft} --seed 1 --goal harder --par 4 -o ${output}`)).toBe(2);
  });
});
