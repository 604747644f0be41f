import { unwrap } from '../../../lib/core/file/problem';
import { answerGame, startGame } from '../../../lib/golf/rules/game';
import { parseSavedGame, writeSavedGame } from '../../../lib/work/saved-game';
import { answersIn, gameOn, ground } from '../../unit/golf/support';
import { courseText, courseWith } from '../../unit/support';
import { moreOptions } from './editor';
import { test as base, downloaded, expect, openFile } from './test';

/** Two short holes and a range, in a ring of sand that keeps most balls on the sheet. */
export const LINKS = {
  terrain: ground(13, 16, 'f', { g: 'G4 G6 F4 F5 H4 H5 G7 G3', t: 'E10', w: 'J9' }).map((row, index, rows) =>
    index === 0 || index === rows.length - 1 ? 's'.repeat(row.length) : `s${row.slice(1, -1)}s`,
  ),
  holes: [
    { par: 3, tees: ['G12', 'E12'], cup: 'G5' },
    { par: 3, tees: ['C4'], cup: 'H5' },
  ],
  range: {
    tees: ['G12'],
    zones: [
      { points: 2, hexes: ['G9'] },
      { points: 3, hexes: ['G7'] },
    ],
  },
};

/** Drives the play screen. */
export class Golfer {
  constructor(page) {
    this.page = page;
    this.prompt = page.getByRole('region', { name: 'What comes next' });
    this.title = this.prompt.getByRole('heading');
    this.result = page.getByTestId('result');
    this.log = page.getByRole('region', { name: 'Log' });
    this.reroll = this.button(/^Roll again/);
    this.next = this.prompt.locator('[data-look=primary]');
  }

  button(name) {
    // The big button may name a club too, and comes last.
    return this.prompt.getByRole('button', { name }).first();
  }

  async open(name, content) {
    await this.page.goto('/');
    await expect(this.page.getByRole('link', { name: 'Play Heron Marsh' })).toBeVisible();
    await openFile(this.page, name, content);
    await expect(this.page.getByRole('application')).toHaveAttribute('aria-busy', 'false');
  }

  edit(sheet = LINKS) {
    return this.open('test.course.json', courseText(sheet));
  }

  /** Opens the set-up, and chooses these options by their labels. */
  async setUp(options = {}) {
    await this.edit();
    await this.page.getByRole('link', { name: 'Play', exact: true }).click();
    await moreOptions(this.page);
    // A seed would also give the winds, which real dice are to roll.
    if (!options.Dice) await this.page.getByLabel('Seed').fill('test');
    for (const [label, option] of Object.entries(options))
      await this.page.getByLabel(label, { exact: true }).selectOption({ label: option });
  }

  async start(options) {
    await this.setUp(options);
    await this.page.getByRole('button', { name: 'Start the game' }).click();
  }

  /** Opens a saved game that has come as far as the script. */
  resume(script, { real = false, ...setup } = {}) {
    const game = gameOn(courseWith(LINKS), { holes: [1], ...setup });
    const record = {
      kind: 'golf-game',
      design: game.course,
      setup: game.setup,
      dice: { real, seed: 'test' },
      answers: answersIn(script),
    };
    return this.open('test.game.json', writeSavedGame(record));
  }

  /** Takes what the screen suggests, until it shows `goal`. */
  async playUntil(goal, act = (button) => button.click()) {
    for (;;) {
      await expect(this.next).toBeVisible();
      if (await goal.isVisible()) return;
      await act(this.next);
    }
  }

  async enterDice(...faces) {
    for (const face of faces) await this.button(`Die shows ${face}`).click();
  }

  async choose(command) {
    await this.page.getByRole('button', { name: 'Game', exact: true }).click();
    await this.page.getByRole('menuitem', { name: command }).click();
  }

  showTools() {
    return this.choose('Show the designer’s tools');
  }

  /** The file of the game on screen, and the state that it replays to. */
  async save() {
    const file = await downloaded(this.page, () => this.choose('Save the game'));
    const { design, setup, answers } = unwrap(parseSavedGame(String(file)));
    return { file, game: answers.reduce(answerGame, startGame(design, setup)) };
  }
}

export const test = base.extend({ golfer: ({ page }, use) => use(new Golfer(page)) });

export { expect };
