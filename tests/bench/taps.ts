/** Counts the taps that a stroke takes on screen, for three players. Run with `npx tsx tests/bench/taps.ts`. */
import { sum } from '../../lib/core/numbers';
import { startGame } from '../../lib/golf/rules/game';
import { defaultSetup } from '../../lib/golf/rules/setup';
import { printTable } from '../../lib/node/cli/output';
import { strokesIn, tapThrough } from '../unit/app/golf-taps';
import { playersNamed } from '../unit/golf/support';
import { designIn } from '../unit/work/print/printing';

const ROUNDS = 200;

printTable([
  ['Course', 'By the big button', 'If every aim takes two taps'],
  ...['golf-school-1', 'duckling-dell', 'heron-marsh'].map((name) => {
    const course = designIn(`courses/${name}.course.json`);
    const usual = defaultSetup(course);
    const start = startGame(course, { ...usual, players: playersNamed('ABC', usual.rules) });
    const games = Array.from({ length: ROUNDS }, (_, round) => tapThrough(start, `bench ${round}`));
    const [taps, strokes] = [games.flatMap((each) => each.taps), sum(games.map(({ game }) => strokesIn(game)))];
    const aims = taps.filter((kind) => kind === 'aim').length;
    return [course.name, ...[taps.length, taps.length + aims].map((amount) => (amount / strokes).toFixed(2))];
  }),
]);
