/** Measures what an organizer does with a large tour: `npx tsx tests/bench/events.ts`. */
import { readFileSync } from 'node:fs';
import { unwrap } from '../../lib/core/file/problem';
import { mergeCopies } from '../../lib/golf/events/merge';
import { describeNews } from '../../lib/golf/events/merge-news';
import { countResult } from '../../lib/golf/events/result';
import { eventStandings, tourStandings } from '../../lib/golf/events/standings';
import { newTour } from '../../lib/golf/events/tour';
import { playableHoles } from '../../lib/golf/rules/setup';
import { standingsLink } from '../../lib/golf/sharing/standings-link';
import { parseAnyFile } from '../../lib/work/any-file';
import { writeWork } from '../../lib/work/work';
import { eventOn, playedAtRandom } from '../unit/golf/events/support';

const course = unwrap(parseAnyFile(readFileSync('courses/linden-park.course.json', 'utf8')));
const empty = eventOn({ holes: playableHoles(course) }, course);

function timed(work) {
  const start = performance.now();
  return [work(), Math.round(performance.now() - start)];
}

function measure(events, players) {
  const results = Array.from({ length: players }, (_, index) => playedAtRandom(empty, `Player ${index + 100}`).result);
  const event = results.slice(1).reduce((each, result) => countResult(each, result).event, empty);
  const [{ event: full }, countMs] = timed(() => countResult(event, results[0]));
  const tourOf = (each) =>
    newTour(
      'Year',
      Array.from({ length: events }, (_, index) => ({ ...each, key: `event${index}` })),
    );
  const [file, writeMs] = timed(() => writeWork(tourOf(full)));
  const [read, readMs] = timed(() => unwrap(parseAnyFile(file)));
  const [, mergeMs] = timed(() => describeNews(tourOf(event), unwrap(mergeCopies(tourOf(event), read))));
  const [, standingsMs] = timed(() => tourStandings(read));
  const [link, linkMs] = timed(() => unwrap(standingsLink(eventStandings(full))));
  const megabytes = (file.length / 2 ** 20).toFixed(1);
  return { events, players, megabytes, writeMs, readMs, mergeMs, countMs, standingsMs, link: link.length, linkMs };
}

measure(1, 30);
console.table([measure(1, 30), measure(24, 150), measure(24, 300)]);
