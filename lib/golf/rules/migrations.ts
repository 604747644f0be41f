/** These steps lead from each version of the saved golf game to the next. They run before a file's shape is checked. */
import * as z from 'zod';
import { seededRandom } from '../../core/dice/random';
import { oneOf } from '../../core/file/choice';
import type { Migration } from '../../core/file/format';
import { replayLines } from '../../core/file/saved-game';
import { isRecord } from '../../core/objects';
import type { Course } from '../course/course';
import type { Answer } from './answers';
import { answerGame, type Game, needOf, startGame, venueNeedingWind } from './game';
import { parseAnswer, writeAnswer } from './notation';
import type { GameSetup } from './setup';
import { hasWind } from './wind';

/** Version 1 knew no house rules, not even those that its course may hold, and rolled each wind at its tee. */
const toVersion2: Migration = ({ setup, ...fields }) => ({
  ...fields,
  setup: isRecord(setup) ? { ...setup, rules: {}, windRolls: 'at-each-tee' } : setup,
});

const version2Schema = z.object({
  setup: z.looseObject({
    firstOrder: oneOf(['listed', 'highest-chooses', 'dice']),
    windRolls: oneOf(['before-play', 'at-each-tee']),
  }),
  answers: z.array(z.string()),
});

/** Plays a game of version 2 on today's engine, and collects the answers that lead to the same game there. */
class Translation {
  readonly answers: Answer[] = [];
  private readonly hasLateWinds: boolean;
  /** The index of the answer that gives the first wind. */
  private firstWindAt = 0;

  constructor(
    private game: Game,
    private readonly old: z.output<typeof version2Schema>['setup'],
  ) {
    const { competition, rules, winds } = game.setup;
    this.hasLateWinds = old.windRolls === 'at-each-tee' && competition !== 'speed' && hasWind(rules) && !winds;
  }

  add(answer: Answer): void {
    const isBeforeFirstWind = this.game.winds.length === 0 && venueNeedingWind(this.game) !== null;
    if (this.hasLateWinds && isBeforeFirstWind) this.addFirstWind(answer);
    else if (this.hasLateWinds && needOf(this.game).kind === 'next') this.addLaterWind(answer);
    else this.play(answer);
    const need = needOf(this.game);
    // With `dice` the highest roll started, and the others followed as listed.
    if (need.kind === 'order' && this.old.firstOrder === 'dice')
      this.play({ kind: 'order', sides: [...need.sides.slice(need.chooser), ...need.sides.slice(0, need.chooser)] });
  }

  private play(answer: Answer): void {
    this.game = answerGame(this.game, answer);
    this.answers.push(answer);
  }

  /** All winds are now rolled before play. These rolls stay only for the holes that an unfinished game has not reached. */
  private addFirstWind(answer: Answer): void {
    this.firstWindAt = this.answers.length;
    this.play(answer);
    const random = seededRandom(this.game.course.name, ...this.answers.map(writeAnswer));
    while (venueNeedingWind(this.game)) this.play({ kind: 'roll', dice: random.dice(1) });
  }

  /** The wind that was rolled at a tee moves to the start of the game, and the players just walk on. */
  private addLaterWind(answer: Answer): void {
    const { game } = this;
    const hole = game.played.length;
    const { winds } = answerGame({ ...game, winds: game.winds.slice(0, hole) }, answer);
    this.game = { ...game, winds: game.winds.with(hole, winds[hole]) };
    this.answers[this.firstWindAt + hole] = answer;
    this.play({ kind: 'next' });
  }
}

/** Version 2 could still play as version 1 did, with `windRolls` and the `firstOrder` of `dice`. */
const toVersion3: Migration = (fields, diagnostics, readNext) => {
  const { data: old } = version2Schema.safeParse(fields);
  if (!old || (old.setup.firstOrder !== 'dice' && old.setup.windRolls === 'before-play')) return fields;
  const setup = { ...old.setup, firstOrder: old.setup.firstOrder === 'listed' ? 'listed' : 'highest-chooses' };
  const start = readNext({ ...fields, setup, answers: [] }, diagnostics) as { design: Course; setup: GameSetup } | null;
  if (!start) return fields;
  const translation = new Translation(startGame(start.design, start.setup), old.setup);
  replayLines(old.answers, parseAnswer, (answer) => translation.add(answer), diagnostics);
  return { ...fields, setup, answers: translation.answers.map(writeAnswer) };
};

export const GOLF_GAME_MIGRATIONS = [toVersion2, toVersion3];
