/** The big button suggests what the casual bot would do. */
import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../../../lib/core/dice/random';
import { sum } from '../../../../lib/core/numbers';
import { casual } from '../../../../lib/golf/analysis/bots/casual';
import { playOut, simulateRounds } from '../../../../lib/golf/analysis/bots/simulate';
import { tileAt } from '../../../../lib/golf/course/course';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { parseCourse } from '../../../../lib/golf/course/read';
import { reassignAreas } from '../../../../lib/golf/edit/paint';
import { choicesFor } from '../../../../lib/golf/rules/answers';
import { forecast } from '../../../../lib/golf/rules/forecast';
import { answerShot, needOfShot } from '../../../../lib/golf/rules/shot';
import { readProjectText } from '../../support';
import { gameOn } from '../support';

vi.setConfig({ testTimeout: 60_000 });

const FILES = readdirSync(new URL('../../../../courses', import.meta.url)).filter((file) =>
  file.endsWith('.course.json'),
);
const courseIn = (file) => parseCourse(readProjectText(`courses/${file}`)).value;

/** Every hole that the bot played in so many rounds. */
function holesPlayed(course, rounds, bot = casual) {
  const start = gameOn(course);
  const random = seededRandom('suggestion');
  return Array.from({ length: rounds }, () => playOut(start, bot, random).played).flat();
}

test.each(FILES)('on every hole of %s, a landing that mostly loses the ball is only the last resort', (file) => {
  const risk = (shot, answer) =>
    sum(
      forecast(answerShot(shot, answer))
        .filter(({ value }) => value.ending === 'water' || value.ending === 'out')
        .map(({ chance }) => chance),
    );
  // A tree or the cup may stop a ball that was on its way into water.
  const isSane = (shot, answer) => answerShot(shot, answer).flight.obstacles.length === 0 && risk(shot, answer) <= 0.6;
  const traps = [];
  const played = holesPlayed(courseIn(file), 30, (situation) => {
    const { shot } = situation;
    const answer = casual(situation);
    const isRisky = ['aim', 'spin'].includes(answer.kind) && risk(shot, answer) > 0.6;
    if (isRisky && choicesFor(needOfShot(shot)).some((other) => isSane(shot, other))) traps.push(shot.ball);
    return answer;
  });
  expect(played).toHaveLength(30 * holesOf(courseIn(file)).length);
  expect(traps).toEqual([]);
});

test.each(FILES)(
  'even without its areas, hardly a ball on %s goes on putting across the green of another hole',
  (file) => {
    const course = courseIn(file);
    const bare = { ...course, sheets: course.sheets.map((sheet) => reassignAreas(sheet, () => null)) };
    const holes = holesOf(course);
    const strayPutts = holesPlayed(bare, 60).map(({ venue, balls }) => {
      const { sheet, holeIndex } = holes[venue.number - 1];
      return balls[0].shots.filter(
        ({ shot }) => shot.lie === 'green' && tileAt(sheet, shot.setup.from).area !== holeIndex,
      ).length;
    });
    expect(strayPutts.filter((putts) => putts > 2).length / strayPutts.length).toBeLessThan(0.01);
  },
);

test('the casual bot picks up on no hole of Duckling Dell in more than 1 round of 100', () => {
  const rounds = 5000;
  const tallies = simulateRounds(courseIn('duckling-dell.course.json'), {
    holes: [1, 2, 3, 4, 5, 6],
    rounds,
    seed: 'ducklings',
    bot: 'casual',
    difficulty: 'standard',
    focus: null,
  });
  expect(Math.max(...tallies.map(({ pickUps }) => pickUps))).toBeLessThanOrEqual(rounds / 100);
});
