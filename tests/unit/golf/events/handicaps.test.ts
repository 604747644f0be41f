import { expect, test } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { withHandicap } from '../../../../lib/golf/events/entrants';
import { leaderboardOf, leaderboardTable, roundsOf } from '../../../../lib/golf/events/leaderboard';
import { mergeCopies } from '../../../../lib/golf/events/merge';
import { describeNews } from '../../../../lib/golf/events/merge-news';
import { entrantsOf } from '../../../../lib/golf/events/people';
import { eventStandings } from '../../../../lib/golf/events/standings';
import { newTour, withNextEvent } from '../../../../lib/golf/events/tour';
import { parseWork, writeWork } from '../../../../lib/work/work';
import { readProjectText } from '../../support';
import { printed } from '../../work/print/printing';
import { eventOn, handedIn, idOf, listed, withCards } from './support';

const given = (event, name, strokes) => withHandicap(event, idOf(event, name), strokes);
const played = (terms) => given(withCards(eventOn(terms), { Ann: [3, 3], Ben: [4, 4] }), 'Ben', 3);
const handicapsIn = (event) => entrantsOf(event).map(({ handicap }) => handicap?.strokes);

test.each([
  ['stroke', ['Ben 5', 'Ann 6']],
  ['stableford', ['Ben 5', 'Ann 4']],
  ['match', ['Ben 1', 'Ann 0']],
])('%s is decided on net scores', (competition, rows) =>
  expect(leaderboardOf(played({ competition })).map(({ name, total }) => `${name} ${total}`)).toEqual(rows),
);

test('the spreadsheet and the standings have the real scores, the handicap and the net result', () => {
  expect(leaderboardTable(played()).slice(0, 2)).toEqual([
    ['Place', 'Name', 'Group', 'Hole 1', 'Hole 2', 'Strokes', 'Handicap', 'Net to par', 'Played on'],
    [1, 'Ben', null, 4, 4, 8, 3, -1, 'paper'],
  ]);
  expect(eventStandings(played()).rows[0]).toMatchObject({ totals: ['5', '−1'], details: [4, 4], handicap: 3 });
  expect(roundsOf(played())[0]).toEqual({ name: 'Ben', holes: 2, overPar: 2 });
});

test('a round that is handed in leaves the handicap alone', () =>
  expect(leaderboardOf(handedIn(given(listed(eventOn(), 'Ann'), 'Ann', 1), 'Ann'))[0].total).toBe(1));

test('the later handicap wins in any order of merging, even if it is none', () => {
  const [earlier, later] = [played(), given(played(), 'Ben', 0)];
  const merged = [mergeCopies(earlier, later), mergeCopies(later, earlier)].map(unwrap);
  expect(merged.map(handicapsIn)).toEqual(Array(2).fill([undefined, 0]));
  expect(describeNews(earlier, merged[0])).toEqual(['It changes the handicap of Ben.']);
});

test('the next event of a tour scales the handicaps to its holes', () => {
  const tour = withNextEvent(newTour('Season', [played()]), { ...eventOn({ holes: [1] }), key: 'next' });
  expect(handicapsIn(tour.events[1])).toEqual([undefined, 2]);
});

test('the frozen event keeps its handicaps', () => {
  const text = readProjectText('tests/fixtures/frozen/handicaps.event.json');
  const event = unwrap(parseWork(text));
  expect([handicapsIn(event), writeWork(event)]).toEqual([[undefined, 3], text]);
});

test('the printed leaderboard and each player’s card have them', async () => {
  const event = given(listed(eventOn(), 'Ann', 'Ben'), 'Ben', 17);
  const textOf = async (what, of = event) => (await printed({ ...of, event: of, what })).text;
  expect(await textOf('leaderboard', played())).toMatch(/Total Handicap Net.*Ben 4 4 8 3 5/s);
  expect((await textOf('sheets')).match(/\b17\b/g)).toHaveLength(1);
});
