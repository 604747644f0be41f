import { expect, test } from 'vitest';
import { seededRandom } from '../../../../lib/core/dice/random';
import { hexName } from '../../../../lib/core/hex/names';
import { mean } from '../../../../lib/core/numbers';
import { BestBot } from '../../../../lib/golf/analysis/bots/best';
import { casual } from '../../../../lib/golf/analysis/bots/casual';
import { situationOf } from '../../../../lib/golf/analysis/bots/situation';
import { playTrial } from '../../../../lib/golf/analysis/bots/trial';
import { designIn } from '../../work/print/printing';
import { gameOn, play } from '../support';

const ON_THE_TEE = play(gameOn(designIn('courses/heron-marsh.course.json'), { holes: [1] }), 'roll 3');

function trials(game, amount) {
  const start = situationOf(game);
  const best = new BestBot(start.field, start.rules, 0);
  const bots = { best: (situation) => best.choose(situation), casual };
  return {
    best,
    start,
    balls: Array.from({ length: amount }, (_, seed) => playTrial(start, bots, seededRandom(seed))),
  };
}

test('twenty balls start from the lie at hand, and go different ways', () => {
  const [balls] = trials(play(ON_THE_TEE, 'drop F20, straight iron'), 1).balls;
  expect(balls.map(({ shots }) => hexName(shots[0].way[0]))).toEqual(Array(20).fill('F20'));
  expect(new Set(balls.map(({ shots }) => shots[0].way.at(-1))).size).toBeGreaterThan(5);
});

test('the best bot’s balls score what the solver expects in that wind', () => {
  const { best, start, balls } = trials(ON_THE_TEE, 200);
  const scores = balls.flat().flatMap(({ bot, score }) => (bot === 'best' ? score : []));
  expect(Math.abs(mean(scores) - best.valueAfter(start, best.choose(start)))).toBeLessThan(0.1);
});
