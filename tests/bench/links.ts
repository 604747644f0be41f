/** Measures the length of links, and the time to make and read them: `npx tsx tests/bench/links.ts`. */
import { readdirSync, readFileSync } from 'node:fs';
import { zlibSync } from 'fflate';
import { seededRandom } from '../../lib/core/dice/random';
import { unwrap } from '../../lib/core/file/problem';
import { casual } from '../../lib/golf/analysis/bots/casual';
import { situationOf } from '../../lib/golf/analysis/bots/situation';
import { setupFor } from '../../lib/golf/events/event';
import { resultOf, roundOf } from '../../lib/golf/events/result';
import { answerGame, needOf, startGame } from '../../lib/golf/rules/game';
import { RULEBOOK } from '../../lib/golf/rules/rulebook';
import { playerNamed } from '../../lib/golf/rules/setup';
import { resultLink } from '../../lib/golf/sharing/event-links';
import { withoutPictures } from '../../lib/work/pictures';
import { parseShareLink, shareLink } from '../../lib/work/share-link';
import { parseDesign, writeWork } from '../../lib/work/work';
import { eventOn } from '../unit/golf/events/support';

const designIn = (name) => withoutPictures(unwrap(parseDesign(readFileSync(`courses/${name}`, 'utf8'))));

function timed(work) {
  const start = performance.now();
  return [work(), Math.round(performance.now() - start)];
}

function measure(name, design) {
  const [link, makeMs] = timed(() => unwrap(shareLink(design, '')));
  const [, readMs] = timed(() => unwrap(parseShareLink(link)));
  const zipped = zlibSync(Buffer.from(JSON.stringify(JSON.parse(writeWork(design)))), { level: 9 });
  const [now, first] = [link.split('.')[2].length, Buffer.from(zipped).toString('base64url').length];
  return { name, 'version 1': first, 'version 2': now, share: (now / first).toFixed(2), makeMs, readMs };
}

const linden = designIn('linden-park.course.json');
const [sheet] = linden.sheets;
const wide = {
  ...sheet,
  cols: 128,
  rows: 128,
  tiles: Array.from({ length: 128 }, (_, row) =>
    Array.from({ length: 128 }, (_, col) => sheet.tiles[row % sheet.rows][col % sheet.cols]),
  ),
};
measure('warm-up', linden);
console.table([
  ...readdirSync('courses').map((name) => measure(name, designIn(name))),
  measure('six sheets of 128 × 128', { ...linden, sheets: Array(6).fill(wide) }),
  measure('190,000 characters of notes', { ...linden, notes: linden.notes.repeat(2000).slice(0, 190_000) }),
]);

for (const amount of [3, 9, 18]) {
  const event = eventOn({ holes: Array.from({ length: amount }, (_, index) => index + 1) }, linden);
  const [setup, random, answers] = [setupFor(event, playerNamed(RULEBOOK, 'Player')), seededRandom(amount), []];
  for (
    let game = startGame(event.course, setup);
    needOf(game).kind !== 'nothing';
    game = answerGame(game, answers.at(-1))
  ) {
    const need = needOf(game);
    answers.push(
      need.kind === 'roll'
        ? { kind: 'roll', dice: random.dice(need.dice) }
        : game.hole
          ? casual(situationOf(game))
          : need,
    );
  }
  console.log(
    `A result of ${amount} holes: ${resultLink(resultOf(event, 'Player', roundOf({ setup, answers }, 'k3m9q2')), '').length} characters`,
  );
}
