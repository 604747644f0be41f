import { readFileSync } from 'node:fs';
import { button, goHome, moreOptions } from './editor';
import { goTo } from './printing';
import { expect, openFile, Stage } from './test';

export const at = (x, y) => ({ x, y });

/** Points in the areas of the classic board, by their scores. */
export const ON = { 6: at(0, 0), 2: at(38, 0), 4: at(0, 38), 3: at(-38, 0), 5: at(0, -38), 1: at(72, 0) };

export const prompt = (page) => page.getByRole('region', { name: 'What comes next' });

export const expectLeft = (page, ...left) =>
  expect(page.getByTestId('left').getByRole('cell')).toHaveText(left.map(String));

export async function openClassic(page, screen) {
  await goHome(page);
  await openFile(page, 'classic.darts.json', readFileSync('tests/fixtures/classic.darts.json'));
  await new Stage(page).ready();
  if (screen) await goTo(page, screen);
}

export async function startGame(page, stage) {
  await moreOptions(page);
  await page.getByLabel('Seed').fill('pub night');
  await button(page, 'Start the game').click();
  await stage.ready();
}

export async function keepScore(page) {
  await openClassic(page, 'Play');
  await page.getByLabel('Dice', { exact: true }).selectOption('true');
  await startGame(page, new Stage(page));
}

export const scoreButton = (page) => prompt(page).getByRole('button', { name: /^Score |It missed/ });

export async function markThrow(page, face, ...scores) {
  await button(page, `Die shows ${face}`).click();
  for (const score of scores) await new Stage(page).drag(ON[score]);
}

export async function enterThrow(page, face, ...scores) {
  await markThrow(page, face, ...scores);
  await scoreButton(page).click();
}
